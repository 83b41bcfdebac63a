// The look of every PDF, after the `labels` of style.typ.j2. Black and white, since these pages get photocopied.
#set text(font: "New Computer Modern", size: 10.5pt, lang: "en")
#set par(leading: 0.58em, spacing: 0.95em)

// Typst searches every rule in force for each word that it sets, so the other looks are functions.
#let list = list.with(indent: 0.6em)
#let enum = enum.with(indent: 0.6em)
#let code(source, is-block) = {
  show raw: set text(size: 1em)
  show raw.where(block: true): set block(inset: (left: 1.5em), breakable: false)
  raw(source, block: is-block)
}
#let small = text.with(size: 0.81em)
#let heavy = text.with(weight: "bold")
// A box's layout is reused wherever it recurs, which that of text in a formula is not.
#let word(letters) = box(letters)
#let light-rule = table.hline(stroke: 0.4pt)
#let rule = table.hline(stroke: 0.8pt)
#let pieces(formula) = formula.body.at("children", default: (formula.body,))
// A long step breaks before an equals sign, and a side that is still too long breaks at its own signs.
// A fraction cannot break, so one wider than the page is shrunk to fit.
#let fitted(formula, room) = {
  let sides = ((),)
  for piece in pieces(formula) {
    if piece.at("text", default: none) in ("=", "≈") and sides.last() != () { sides.push(()) }
    sides.last().push(piece)
  }
  sides.map(pieces => {
    let side = math.equation(pieces.join())
    let width = measure(side).width
    if width <= room { return box(side) }
    let widest = calc.max(..pieces.map(piece => measure(math.equation(piece)).width))
    if widest + 2em.to-absolute() <= room { side } else { text(calc.max(0.98 * room / width, 0.4) * 1em, side) }
  }).join([ ])
}
// Typst lets an inline formula reach into the leading, where tall fractions on two lines would touch.
#let step(formula, length, longest-piece) = block(inset: (left: 1.5em), above: 0.85em, below: 0.95em, {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  layout(room => {
    // Measuring sets a formula twice. A short one can do without: it breaks at any sign if it must, and the line has
    // 1.25 em, more than a W takes, for each character of a piece that cannot break.
    let ems = room.width / 1em.to-absolute()
    let is-short = length <= 1.5 * ems and 1.25 * longest-piece <= ems
    if is-short or measure(formula).width <= room.width { formula } else { fitted(formula, room.width) }
  })
})
#let subheading(body) = block(sticky: true, above: 1.3em, text(1.15em, weight: "bold", body))
// A PDF holds a file once, however often its text names it.
#let attached(name, text, about) = {
  let names = state("attached", ())
  context if name not in names.get() { pdf.attach(name, bytes(text), mime-type: "text/csv", description: about) }
  names.update(earlier => (..earlier, name))
}

#let chart(source, alt) = align(center, image(bytes(source), alt: alt))

#let data-table(sides, header, ..cells) = block(breakable: cells.pos().len() > 14 * sides.len(), inset: (left: 1.5em), table(
  columns: sides.len(), align: sides, stroke: none, inset: (x: 7pt, y: 3.6pt),
  rule, table.header(..header), light-rule, ..cells, rule,
))

#let blank-table(sides, ..cells) = block(breakable: false, inset: (left: 1.5em), table(
  columns: sides.len(), align: sides.map(side => side + horizon), inset: (x: 7pt, y: 5pt), stroke: none,
  ..cells,
))
// Covers its container with a link, from which page_marks.py learns where a box has landed.
#let spot(kind, name) = place(top + left, link("quizgen:" + kind + ":" + name, box(width: 100%, height: 100%)))
// Nothing is printed inside a box or close to it, so any ink there is the student's.
#let frame(name, width) = block(width: width, height: 0.9cm, stroke: 0.7pt, spot("number", name))
#let cell-box(label, name) = grid(columns: (2.2em, auto), align: left + horizon, small[(#label)], frame(name, 2.7cm))

// Only the page that pads a paper to a whole sheet keeps this background.
#let pages(size, margin: 2.1cm, blank: labels.blank_side, body) = {
  set page(
    paper: if size == "a4" { "a4" } else { "us-letter" },
    margin: (x: margin, top: margin - 0.1cm, bottom: calc.max(margin + 0.1cm, 2.1cm)),
    background: small(blank),
  )
  body
}

// A set's own style.
#let styled(font, size, spacing, color, body) = {
  set text(font: (font, "New Computer Modern"), size: size)
  set par(leading: 0.58em * spacing, spacing: 0.95em * spacing)
  show heading: set text(fill: color)
  set line(stroke: color)
  body
}

// Each paper counts its own pages, up to the mark at its end. The footer looks the code up there: a footer of its own
// would give each paper other styles, and Typst could then reuse no layout from one paper in the next.
#let sheet(title, code, body) = page(
  background: none,
  footer: context {
    let end = query(<end>).find(end => end.location().page() >= here().page())
    // The corner is kept clear for the page's mark.
    let clear = h(calc.max(2.1cm - page.margin.right.length, 0pt))
    small[#title #h(1fr) #labels.paper #end.value #h(2em) #labels.page #counter(page).display() #labels.of #counter(page).at(end.location()).first()#clear]
  },
  [#counter(page).update(1)#body#metadata(code)<end>],
)

#let banner(logo: none, body, beside) = {
  let logos = if logo == none { () } else { (image(logo, height: 1.4cm, alt: labels.logo),) }
  block(sticky: true, grid(
    columns: (..logos.map(_ => auto), 1fr, auto), column-gutter: 1em, align: bottom, ..logos, body, align(right, beside),
  ))
  block(sticky: true, above: 0.7em, line(length: 100%, stroke: 1pt))
}
#let titles(title, course) = { if course != [] { block(below: 0.7em, smallcaps(course)) }; heading(text(1.22em, title)) }
#let title-block(title, course, code, worth, header: none, logo: none) = banner(
  logo: logo, if header == none { titles(title, course) } else { header }, [#labels.paper #strong(code) \ #worth],
)

// A name, an id or an answer as someone typed it. A long word, such as an email address, may break into pieces.
// Right-to-left text is isolated, or it would carry off the numbers beside it.
#let as-typed(words, piece: 14) = {
  let latin = "[\\p{Latin}\\d[:punct:]]"
  show regex(latin + "{" + str(calc.ceil(piece * 1.5)) + ",}"): word => {
    word.text.matches(regex("[^@.]{1," + str(piece) + "}[@.]?|.")).map(each => box(each.text)).join()
  }
  if words.contains(regex("[\u{590}-\u{8ff}\u{fb1d}-\u{fdff}\u{fe70}-\u{fefc}]")) { "\u{2068}" + words + "\u{2069}" } else { words }
}
#let person(name, id) = if name == "" or id == "" { as-typed(name + id) } else [#as-typed(name) (#as-typed(id))]

#let field(name, value, box-name: none) = grid(
  columns: (auto, 1fr), column-gutter: 0.5em, align: bottom,
  pad(bottom: 3pt, name), block(width: 100%, stroke: (bottom: 0.5pt), inset: (bottom: 3pt), {
    if box-name != none { place(bottom, dy: 3pt, block(width: 100%, height: 1.9em, spot("identity", box-name))) }
    value + sym.zws
  }),
)
#let identity(name, id) = block(sticky: true, above: 2em, below: 1.4em, grid(
  columns: (3fr, 2fr), column-gutter: 1.5em, align: bottom,
  field(labels.name, as-typed(name), box-name: "name"), field(labels.id, as-typed(id), box-name: "id"),
))
#let blanks(..names) = block(sticky: true, above: 1.8em, below: 1.4em, grid(
  columns: (1fr,) * calc.min(calc.max(names.pos().len(), 2), 3), gutter: 1.5em, ..names.pos().map(name => field(name, [])),
))

// A run of sticky blocks moves to the next page as one, and splits only if it is taller than a page.
#let kept = block.with(sticky: true, width: 100%)
#let problem-heading(title, worth) = kept(above: 1.7em, below: 0.9em, stroke: (bottom: 0.4pt), inset: (bottom: 4pt),
  heading(level: 2, text(1em / 1.2, title + h(1fr) + small(weight: "regular", worth))))

// Paragraphs and placed boxes lay out several times faster than grids do, and their text is reused if given as strings.
#let part(last, label, room: 0pt, beside: 0pt, body) = block(
  breakable: false, sticky: not last, above: 1.1em, width: 100%, inset: (left: 2em, right: beside, bottom: room),
  place(dx: -2em)[(#label)] + body,
)
// Room to work stays with the last part, so that it never makes an empty page of its own.
// The first question cannot move on, so the end of the page may cut its room short instead.
#let with-room(lines, is-first, body) = {
  let sure = if is-first { calc.min(lines, 2) } else { lines }
  block(breakable: false, above: 1.1em, width: 100%, inset: (bottom: sure * 0.78cm), body)
  if sure < lines { v((lines - sure) * 0.78cm + 1.7em, weak: true) }
}
#let worth-note(worth) = box(small[\[#worth\]])

#let answer-box(name, note) = {
  place(right, dx: 11.6em, frame(name, 10.5em))
  place(right, dx: 11.6em, dy: 0.9cm + 5pt, text(0.72em, note))
}
#let number-part(last, label, name, prompt, worth, note) = part(
  last, label, room: 0.9cm + 0.81em, beside: 11.6em, answer-box(name, note) + [#prompt #worth-note(worth)],
)

#let bubble(name) = box(width: 1.05em, height: 1.05em, radius: 50%, stroke: 0.7pt, spot("bubble", name))
#let choice-part(last, label, name, prompt, worth, note, across, ..options) = part(last, label, room: 0.25cm, {
  [#prompt #worth-note[#worth\; #note]]
  let cells = options.pos().map(((letter, body)) => (place(dy: -2pt, bubble(name + ":" + letter)), heavy(letter), body)).flatten()
  grid(columns: (1.6em, 1.35em, 1fr) * across, row-gutter: 0.9em, ..cells)
})

#let written-part(last, label, name, prompt, worth, lines) = part(last, label, {
  [#prompt #worth-note(worth)]
  block(spacing: 0pt, width: 100%, height: calc.max(lines * 0.78cm, 0.1pt), {
    spot("lines", name)
    for _ in range(lines) { block(spacing: 0pt, width: 100%, height: 0.78cm, stroke: (bottom: 0.3pt)) }
  })
})

#let grid-part(last, prompt, note, table) = block(
  breakable: false, sticky: not last, above: 1.1em, inset: (bottom: 0.7cm), [#prompt #worth-note(note)#table],
)

#let answers(number, ..parts) = block(width: 100%, spacing: 0pt, inset: (left: 2em, y: 4.5pt), stroke: (bottom: 0.3pt),
  place(dx: -2em, strong(number)) + parts.pos().map(((label, body)) => [(#label)~#strong(body)]).join(h(1.1em) + [ ]))

#let formula-sheet(body) = {
  pagebreak(weak: true)
  set text(size: 0.95em)
  subheading(labels.formula_sheet)
  show table.cell: set align(horizon)
  show table: it => { show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds"); it }
  body
}

// One paper's answers at a glance: a column for each question, and in it a line for each part.
#let marking-row(across, code, student, worth, ..questions) = block(
  breakable: questions.pos().len() > 4 * across, width: 100%, spacing: 0pt, inset: (top: 5pt, bottom: 6pt), stroke: (top: 0.8pt), {
  [#strong(code) #h(1em) #student #h(1fr) #box(small(worth))]
  set text(size: if across > 7 { 8pt } else { 9pt }, hyphenate: false)
  set par(leading: 0.5em)
  block(above: 0.8em, grid(
    columns: (1fr,) * across, row-gutter: 0.9em, inset: (left: 3pt), stroke: (left: 0.3pt),
    ..questions.pos().map(((number, lines)) => heavy(number) + lines),
  ))
})

// A table that may run over pages, with text that wraps in the columns given as 1fr.
#let listing(widths, sides, header, ..cells) = table(
  columns: widths, align: sides, stroke: none, inset: (x: 5pt, y: 3.6pt),
  rule, table.header(..header), light-rule, ..cells, rule,
)
#let bar(share) = box(width: 1.9cm, height: 0.7em, stroke: 0.4pt, align(left, rect(width: share, height: 100%, fill: luma(90))))
#let handwriting(address, width, height, alt) = image(alt: alt, width: calc.min(width * 0.75, 420) * 1pt, bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + str(width) + " " + str(height) + "'><image width='100%' height='100%' href='" + address + "'/></svg>",
))
#let remark(label, body) = block(width: 100%, inset: (left: 2em), place(dx: -2em, strong[(#label)]) + body)

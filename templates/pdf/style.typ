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
  columns: sides.len(), align: sides, stroke: none, inset: (x: 0.67em, y: 0.345em),
  rule, table.header(..header), light-rule, ..cells, rule,
))

#let blank-table(sides, ..cells) = block(breakable: false, inset: (left: 1.5em), table(
  columns: sides.len(), align: sides.map(side => side + horizon), inset: (x: 7pt, y: 5pt), stroke: none,
  ..cells,
))

// Only the page that pads a paper to a whole sheet keeps this background.
#let pages(sheet, size, margin: 2.1cm, blank: labels.blank_side, body) = {
  set page(
    paper: if sheet == "a4" { "a4" } else { "us-letter" },
    margin: (x: margin, top: calc.max(margin - 0.1cm, 1.6cm, 2.6 * size), bottom: calc.max(margin + 0.1cm, 2.1cm)),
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
#let sheet(title, code, body, header: none, ending: () => none) = page(
  background: none,
  header: header,
  header-ascent: 4pt + 0.5em,
  footer: context {
    let end = query(<end>).find(end => end.location().page() >= here().page())
    if end.location().page() == here().page() { ending() }
    set text(size: calc.min(text.size, 14pt))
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
// `called` is a paper's code, or its labels and values, such as ("Version", "A").
#let title-block(title, course, called, worth, header: none, logo: none) = banner(
  logo: logo, if header == none { titles(title, course) } else { header }, {
    for (label, value) in if type(called) == array { called } else { ((labels.paper, called),) } [#label #strong(value) \ ]
    worth
  },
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

// A run of sticky blocks moves to the next page as one, and splits only if it is taller than a page.
#let kept = block.with(sticky: true, width: 100%)
#let problem-heading(title, worth) = kept(above: 1.7em, below: 0.9em, stroke: (bottom: 0.4pt), inset: (bottom: 4pt),
  heading(level: 2, text(1em / 1.2, title + h(1fr) + small(weight: "regular", worth))))

#let answers(number, ..parts) = block(width: 100%, spacing: 0pt, inset: (left: 2em, y: 4.5pt), stroke: (bottom: 0.3pt),
  place(dx: -2em, strong(number)) + parts.pos().map(((label, body)) => [(#label)~#strong(body)]).join(h(1.1em) + [ ]))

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

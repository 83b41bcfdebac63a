// The look of every PDF. Black and white, since these pages get photocopied.
#set text(font: "New Computer Modern", size: 10.5pt, lang: "en")
#set par(leading: 0.58em, spacing: 0.95em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#show raw: set text(size: 8.5pt)
#show raw.where(block: true): set block(inset: (left: 1.5em), breakable: false)
#show heading: set text(size: 10.5pt)
#show heading.where(level: 1): set text(size: 18pt)

#let small = text.with(size: 8.5pt)
#let light-rule = table.hline(stroke: 0.4pt)
#let rule = table.hline(stroke: 0.8pt)
#let step = block.with(inset: (left: 1.5em), above: 1.15em, below: 1.25em)
#let subheading(body) = block(sticky: true, above: 1.3em, text(12pt, weight: "bold", body))
#let chart(source, alt) = align(center, image(bytes(source), alt: alt))

#let data-table(sides, header, ..cells) = block(breakable: cells.pos().len() > 25 * sides.len(), inset: (left: 1.5em), table(
  columns: sides.len(), align: sides, stroke: none, inset: (x: 7pt, y: 3.6pt),
  rule, table.header(..header), light-rule, ..cells, rule,
))

#let blank-table(sides, ..cells) = block(breakable: false, inset: (left: 1.5em), table(
  columns: sides.len(), align: sides.map(side => side + horizon), inset: (x: 7pt, y: 4pt),
  stroke: (x, y) => if x > 0 and y > 0 { 0.6pt },
  ..cells,
))
#let cell-box(label) = align(left, block(width: 2.4cm, height: 0.72cm, small[(#label)]))

// Each paper counts its own pages, up to the label at its end.
#let sheet(size, title, code, last, body) = page(
  paper: if size == "a4" { "a4" } else { "us-letter" },
  margin: (x: 2.1cm, top: 2cm, bottom: 2.2cm),
  footer: context small[#title #h(1fr) Paper #code #h(2em) Page #counter(page).display() of #counter(page).at(last).first()],
  [#counter(page).update(1)#body#metadata(none)#last],
)

#let title-block(title, course, code, worth) = {
  grid(
    columns: (1fr, auto), column-gutter: 1em, align: (left + bottom, right + bottom),
    { if course != [] { block(below: 0.7em, smallcaps(course)) }; heading(title) },
    [Paper #strong(code) \ #worth],
  )
  block(above: 0.7em, line(length: 100%, stroke: 1pt))
}

#let field(name, value) = grid(
  columns: (auto, 1fr), column-gutter: 0.5em, align: bottom,
  pad(bottom: 3pt, name), block(width: 100%, stroke: (bottom: 0.5pt), inset: (bottom: 3pt), value + sym.zws),
)
#let identity(name, id) = block(above: 2em, below: 1.4em, grid(
  columns: (3fr, 2fr), column-gutter: 1.5em, align: bottom, field([Name], name), field([ID], id),
))

// A run of sticky blocks moves to the next page as one, and splits only if it is taller than a page.
#let kept = block.with(sticky: true, width: 100%)
#let problem-heading(title, worth) = kept(above: 1.7em, below: 0.9em, stroke: (bottom: 0.4pt), inset: (bottom: 4pt),
  heading(level: 2, title + h(1fr) + small(weight: "regular", worth)))

#let labelled(label, body, ..beside) = grid(
  columns: (2em, 1fr, ..beside.pos().map(_ => auto)), column-gutter: (0pt, 1em), [(#label)], body, ..beside,
)
#let answer-box(note) = block(width: 3.9cm, {
  rect(width: 100%, height: 0.9cm, stroke: 0.7pt)
  place(right, dy: 3pt, text(7.5pt, note))
})
#let worth-note(worth) = box(small[\[#worth\]])

#let number-part(label, prompt, worth, note) = block(inset: (bottom: 0.62cm),
  labelled(label, [#prompt #worth-note(worth)], answer-box(note)))

#let bubble(letter) = box(width: 11pt, height: 11pt, radius: 50%, stroke: 0.5pt, align(center + horizon, text(7.5pt, letter)))
#let choice-part(label, prompt, worth, note, across, ..options) = labelled(label, pad(bottom: 0.25cm, {
  par[#prompt #worth-note[#worth\; #note]]
  let cells = options.pos().map(((letter, body)) => (place(dy: -2pt, bubble(letter)), body)).flatten()
  grid(columns: (1.6em, 1fr) * across, row-gutter: 0.75em, ..cells)
}))

#let written-part(label, prompt, worth, lines) = labelled(label, {
  [#prompt #worth-note(worth)]
  for _ in range(lines) { block(spacing: 0pt, width: 100%, height: 0.78cm, stroke: (bottom: 0.3pt)) }
})

#let answers(..rows) = table(
  columns: (auto, 1fr), stroke: (_, y) => (top: if y > 0 { 0.3pt }), inset: (x: 4pt, y: 4.5pt), ..rows, rule,
)
#let answer(label, body) = box[(#label)~#strong(body)] + h(1.4em, weak: true)

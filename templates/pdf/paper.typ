// The students' copy, after style.typ and the `look` of paper.typ.j2.
#let em = look.size * 1pt
// Above a box it leaves 4.5 pt clear of the letters' tails.
#let gap = calc.max(1.1 * em * look.gaps, 7.5pt)
#let line-height = look.line_height * 1cm
#let box-height = look.box_height * calc.max(1cm, 2.1 * em)
#let box-width = calc.min(10.5 * em, 5cm)
// Large print has no small print.
#let is-large = look.size >= 14
#let note = text.with(size: if is-large { 0.9em } else { 0.81em })

#let chart(source, alt) = {
  let picture = image(bytes(source), alt: alt)
  let zoom = if is-large { look.size / 10.5 } else { look.charts }
  if zoom == 1 { return align(center, picture) }
  block(sticky: true, width: 100%, layout(room => {
    let (width, height) = measure(picture)
    let zoom = calc.min(zoom, room.width / width, 0.6 * room.height / height)
    align(center, image(bytes(source), alt: alt, width: zoom * width))
  }))
}
// In large print a table may be wider than the page, and is then set smaller.
#let within-page(body) = if not is-large { body } else {
  layout(room => {
    let width = measure(body).width
    let share = 0.98 * room.width / width
    // Down to four fifths it is kept from wrapping, and past that it wraps a little.
    text(calc.clamp(calc.max(share, calc.min(1.3 * share, 0.8)), 0.6, 1) * 1em, body)
  })
}
#let data-table = (..arguments) => within-page(data-table(..arguments))

// A link from which page_marks.py learns where something has landed.
#let signal(words, body) = link("quizgen:" + words.join(":"), body)
#let spot(kind, name) = place(top + left, signal((kind, name), box(width: 100%, height: 100%)))
// Nothing is printed inside a box or close to it, so any ink there is the student's.
#let frame(name, width) = signal(("number", name), block(breakable: false, width: width, height: box-height, stroke: 0.7pt))
#let cell-box(label, name) = block(breakable: false, width: calc.max(2.2 * em, 23pt) + 2.7cm, height: box-height, {
  place(left + horizon, note[(#label)])
  place(right, frame(name, 2.7cm))
})
#let blank-table = (..arguments) => within-page(blank-table(..arguments))
// In a larger bubble, an ordinary tick would pass for a stray mark.
#let bubble-side = calc.clamp(1.05 * look.size, 10, 15) * 1pt
#let bubble(name) = box(
  width: bubble-side, height: bubble-side, radius: 50%, stroke: calc.max(0.7pt, bubble-side / 16), spot("bubble", name),
)
#let ruled(name, lines) = block(spacing: 0pt, width: 100%, height: calc.max(lines * line-height, 0.1pt), {
  spot("lines", name)
  for _ in range(lines) { block(spacing: 0pt, width: 100%, height: line-height, stroke: (bottom: 0.3pt)) }
})

// A question is marked with its heading where it starts, and with none where it ends.
#let question-mark(heading) = [#metadata(heading)<question>]
#let question-heading(title, worth) = kept(
  above: 1.7 * em * look.gaps, below: 0.9 * em * look.gaps, stroke: (bottom: 0.4pt), inset: (bottom: 4pt),
  question-mark(title) + heading(level: 2, text(1em / 1.2, title + h(1fr) + note(weight: "regular", worth))),
)
// A question's text stays whole, with its first part, except in large print, where it can fill a page by itself.
#let question-text(body) = if is-large { parbreak() + body + parbreak() } else { kept(body) }
#let continued = context {
  let open = query(selector(<question>).before(here())).at(-1, default: none)
  if open != none and open.value != none {
    block(width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 4pt), heavy(labels.continued.replace("{}", open.value)))
  }
}
// On a paper's last page: how many pages there are from the end of each of its questions to there.
#let ending() = {
  let first = here().page() - counter(page).get().first()
  let ends = query(selector(<question>).before(here())).filter(mark => mark.value == none and mark.location().page() > first)
  let distances = ends.map(mark => str(here().page() - mark.location().page()))
  place(signal(("end", ..distances), box(width: 1pt, height: 1pt)))
}
#let paper = sheet.with(header: continued, ending: ending)

#let field(name, value, box-name: none) = grid(
  columns: (auto, 1fr), column-gutter: 0.5em, align: bottom,
  pad(bottom: 3pt, name), block(width: 100%, stroke: (bottom: 0.5pt), inset: (bottom: 3pt), {
    if box-name != none { place(bottom, dy: 3pt, block(width: 100%, height: 1.9em, spot("identity", box-name))) }
    value + sym.zws
  }),
)
// `is-read` if this page comes back.
#let identity(name, id, section, is-read) = block(sticky: true, above: 2em, below: 1.4 * em * look.gaps, {
  let fields = (
    field(labels.name, as-typed(name), box-name: if is-read { "name" }),
    field(labels.id, as-typed(id), box-name: if is-read { "id" }),
  )
  let columns = (3fr, 2fr)
  if section != "" {
    let cell = field(labels.section, as-typed(section))
    if is-large or section.len() > 16 { cell = grid.cell(colspan: 2, cell) } else { columns.push(1.6fr) }
    fields.push(cell)
  }
  grid(columns: columns, column-gutter: 1.5em, row-gutter: 0.8em, align: bottom, ..fields)
})
#let blanks(..names) = block(sticky: true, above: 1.8em, below: 1.4 * em * look.gaps, grid(
  columns: (1fr,) * calc.min(calc.max(names.pos().len(), 2), 3), gutter: 1.5em, ..names.pos().map(name => field(name, [])),
))

// A page may end between two rows, unless the first `stays` with the next.
#let row(stays, is-last, body) = block(
  breakable: false, sticky: stays, above: gap, below: gap, width: 100%, if is-last { question-mark(none) } + body,
)
// Room to work stays with the last part, so that it never makes an empty page of its own.
// The end of the page may cut it short instead, in the first question, which cannot move on.
#let with-room(lines, is-first, body) = {
  let room = lines * line-height * look.room
  let sure = if is-first { calc.min(room, 2 * line-height) } else { room }
  block(breakable: false, above: gap, width: 100%, inset: (bottom: sure), body)
  if sure < room { v(room - sure + 1.7em, weak: true) }
}

// Paragraphs, stacks and placed boxes lay out several times faster than grids do, and text is reused if given as strings.
#let part(label, body, width: 100%, below: 0pt) = block(
  breakable: false, width: width, inset: (left: 2em, bottom: below), place(dx: -2em)[(#label)] + body,
)
#let asked(prompt, ..notes) = {
  let words = note("[" + notes.pos().join("; ") + "]")
  [#prompt #if notes.pos().len() == 1 or not (look.tight or is-large) { box(words) } else { words }]
}
#let plain-part(label, prompt, worth, instruction) = part(label, asked(prompt, worth, instruction))

#let number-part(label, name, prompt, worth, instruction, width: box-width) = {
  let is-below = not (look.tight or is-large)
  let words = asked(prompt, worth) + if not is-below { linebreak() + note(instruction) }
  // The instruction may be wider than the box, under which it ends.
  if is-below { place(top + right, dy: box-height + 5pt, text(0.72em, instruction)) }
  let answer = frame(name, width)
  if is-below { answer = pad(bottom: 5pt + 0.35em, answer) }
  stack(dir: ltr, spacing: 11.5pt, part(label, words, width: 100% - width - 11.5pt), answer)
}
#let pair(..parts) = grid(columns: (1fr, 1fr), column-gutter: 16pt, ..parts.pos().map(each => number-part(..each, width: 2.6cm)))

// With no `name`, the bubbles are on the answer sheet.
#let choice-part(label, name, prompt, worth, instruction, across, ..options) = part(label, below: 0.25cm * look.gaps, {
  asked(prompt, worth, instruction)
  let cells = options.pos().map(((letter, body)) => (
    if name != none { place(dy: 0.34em - bubble-side / 2, bubble(name + ":" + letter)) }, heavy(letter), body,
  ))
  let columns = (if name == none { 0pt } else { calc.max(1.6 * em, 15.5pt) }, 1.35em, 1fr)
  let across = if is-large and across > 1 { calc.ceil(across / 2) } else { across }
  // Bubbles stay 15 pt apart.
  let gutter = if name == none { 0.6em } else { calc.max(0.9 * em, 15.5pt - 0.64 * em) }
  block(above: calc.max(0.95 * em * look.gaps, 8pt), grid(columns: columns * across, row-gutter: gutter, ..cells.flatten()))
})
#let written-part(label, name, prompt, worth, lines) = part(label, asked(prompt, worth) + ruled(name, lines))
#let grid-part(prompt, instruction, table) = block(inset: (bottom: 0.3cm * look.gaps), asked(prompt, instruction) + table)

#let formula-sheet(body) = {
  if not look.tight { pagebreak(weak: true) }
  set text(size: 0.95em)
  subheading(labels.formula_sheet)
  show table.cell: set align(horizon)
  show table: it => { show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds"); it }
  body
}


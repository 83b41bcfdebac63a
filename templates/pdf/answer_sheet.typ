// The answer sheet, after paper.typ. Its boxes run on like words. Each is given a `label`, which has its own width.
#let cell-width = calc.max(10.9 * em, 108pt)
#let sheet-cell(label, width, height, body) = box(width: width, height: height, baseline: height / 2, {
  place(horizon + left, label.text)
  place(horizon + left, dx: label.width, body)
})
#let sheet-box(label, name, cells) = sheet-cell(
  label, cells * cell-width, box-height, frame(name, cells * cell-width - label.width - 10pt),
)
#let sheet-bubbles(label, name, letters) = for some in letters.chunks(if is-large { 5 } else { 12 }) {
  let pitch = calc.max(3.4 * em, 32pt)
  let width = label.width + some.len() * pitch
  sheet-cell(
    label,
    calc.ceil(width / cell-width) * cell-width,
    if label.is-dense { 1.6 * em } else { box-height },
    stack(dir: ltr, ..some.map(letter => block(width: pitch, height: 1em, {
      place(horizon + left, bubble(name + ":" + letter))
      place(horizon + left, dx: bubble-side + 3pt, heavy(letter))
    }))),
  )
}
#let sheet-lines(label, name, lines) = block(breakable: false, above: gap, below: gap, width: 100%, inset: (left: label.width), {
  place(dx: -label.width, dy: if lines > 0 { 0.9em } else { 0pt }, label.text)
  if lines > 0 { ruled(name, lines) } else { note(labels.beside_question) }
})

// A band for each question, or, if that would take a second page, all boxes in one run.
// A question is its number and its parts. A part is its label, one of the functions above, and what that takes.
#let answer-sheet(top, ..questions) = {
  let boxes(number, parts, is-dense) = for (label, draw, detail) in parts {
    let name = number + label
    let words = if is-dense { heavy(name) } else { "(" + label + ")" }
    let letters = if is-dense { str(questions.pos().len()).len() } else { 1 } + label.len()
    draw((text: words, width: 12pt + 0.65 * em * letters, is-dense: is-dense), name, detail)
  }
  let runs(body) = { set par(leading: 7pt, spacing: 7pt); body }
  let bands = for (number, parts) in questions.pos() {
    block(breakable: false, width: 100%, spacing: 0pt, inset: (left: 2em, y: 6.5pt), stroke: (top: 0.4pt), {
      place(dx: -2em, dy: box-height / 2 - 0.35em, heavy(number))
      runs(boxes(number, parts, false))
    })
  }
  pagebreak(weak: true)
  layout(room => {
    top
    if measure(top + bands, width: room.width).height <= room.height { bands } else {
      runs(for (number, parts) in questions.pos() { boxes(number, parts, true) })
    }
  })
}

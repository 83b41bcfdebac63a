// Which numbers count as a given answer, as in quizgen/marking/ranges.py and meaning.py.
// `part` is a table from quizgen/export/web/lookup.py.

const HUNDRED = [100n, 1n];

const rangeHolding = (ranges, value) =>
  ranges.find(([low, high]) => atMost(parseFraction(low), value) && atMost(value, parseFraction(high)));

function accepts(part, { value, word }) {
  return word ? part.key === null && (part.unbounded || word === "undefined") : Boolean(rangeHolding(part.right, value));
}

function readFor(part, answers) {
  const typed = answers[part.label]?.[0] ?? "";
  // Where the comma is the decimal mark, 7,407 has only one meaning.
  const text = part.decimalComma && part.places ? typed.replace(/(?<![\d.,])(\d+),(\d{3})(?![\d.,])/g, "$1.$2") : typed;
  return readAnswer(text, !part.places);
}

// The values that the student may have meant, on the scale of the key, and the likeliest first.
function meanings(part, { value, places, percent }) {
  if (percent) return part.takesPercentSign ? [times(value, HUNDRED), value] : [value];
  if (part.unit !== "percent") return [value];
  return places === undefined ? [value, over(value, HUNDRED)] : [over(value, HUNDRED), value];
}

function whyImpossible(part, value) {
  if (part.low !== null && !atMost(parseFraction(part.low), value)) return part.impossible.low;
  if (part.high !== null && !atMost(value, parseFraction(part.high))) return part.impossible.high;
  return part.places === null && value[0] % value[1] ? part.impossible.whole : "";
}

// What one unit of the last significant figure is worth.
function lastFigure(number, figures) {
  const size = number.map(sizeOf);
  const power = String(size[0]).length - String(size[1]).length;
  return powerOfTen((atMost(powerOfTen(power), size) ? power + 1 : power) - figures);
}

const isWithin = (value, middle, distance) => atMost(plus(value, negated(middle)).map(sizeOf), distance);

// Whether `value` rounds as `exact` does, or is its other rounding at a tie.
function roundsAs(value, exact, unit) {
  const [middle, half] = [roundedTo(exact, unit), over(unit, [2n, 1n])];
  const otherWay = plus(plus(exact, exact), negated(middle));
  const isTie = equal(plus(exact, negated(middle)).map(sizeOf), half);
  return isWithin(value, middle, half) || (isTie && equal(value, otherWay));
}

// Whether `value` would be right if the part's exact answer were `exact`.
function isRightFor(part, exact, value) {
  if (part.tolerance !== null) {
    const key = parseFraction(part.key);
    const scale = part.relative && key[0] ? over(exact, key).map(sizeOf) : [1n, 1n];
    if (isWithin(value, exact, times(parseFraction(part.tolerance), scale))) return true;
  }
  if (part.places === null || (part.significant && !exact[0])) return equal(value, exact);
  if (part.significant) return roundsAs(value, exact, lastFigure(exact, part.significant));
  const unit = powerOfTen(-part.places);
  const vanishes = part.places && exact[0] && !inUnits(exact, unit);
  return roundsAs(value, exact, vanishes ? lastFigure(exact, 1) : unit);
}

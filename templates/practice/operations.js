// Exact arithmetic, as quizgen/exact/operations.py does it. A value is a `value` that may be `inexact`, or a `word`.

const SCALE = 10n ** 70n;
const EXACT_BITS = 4096;
const TRUSTED_SCALE = 10n ** 30n;

const sizeOf = (whole) => (whole < 0n ? -whole : whole);
const bitsOf = (whole) => sizeOf(whole).toString(2).length;
const floorOf = ([top, bottom]) => (top >= 0n ? top : top - bottom + 1n) / bottom;
const plus = ([a, b], [c, d]) => [a * d + c * b, b * d];
const negated = ([top, bottom]) => [-top, bottom];
const times = ([a, b], [c, d]) => [a * c, b * d];
const over = ([a, b], [c, d]) => fraction(a * d, b * c);
const shifted = ([top, bottom], bits) => (bits < 0n ? [top, bottom << -bits] : [top << bits, bottom]);

function lowestTerms([top, bottom]) {
  let [a, b] = [sizeOf(top), bottom];
  while (b) [a, b] = [b, a % b];
  return [top / a, bottom / a];
}

// Drop an inexact number's last digits, so that sqrt(2) * sqrt(2) compares as 2.
function settled({ value: [top, bottom], inexact }) {
  if (!inexact) return [top, bottom];
  const units = (2n * sizeOf(top) * TRUSTED_SCALE + bottom) / (2n * bottom);
  return lowestTerms([top < 0n ? -units : units, TRUSTED_SCALE]);
}

// The number as `units` of 1/SCALE, from a half to 2 in size, times 2 to the power of `twos`.
function scientific(number) {
  const twos = BigInt(bitsOf(number[0]) - bitsOf(number[1]));
  const [top, bottom] = shifted(number, -twos);
  return { units: (top * SCALE) / bottom, twos };
}

// The series for ln x in odd powers of (x - 1)/(x + 1). Both x and the result are in units of 1/SCALE.
function logarithmNearOne(units) {
  const ratio = ((units - SCALE) * SCALE) / (units + SCALE);
  let total = 0n;
  for (let [term, odd] = [ratio, 1n]; term; odd += 2n) {
    total += term / odd;
    term = (term * ratio * ratio) / (SCALE * SCALE);
  }
  return 2n * total;
}

const LN_2 = logarithmNearOne(2n * SCALE);

function naturalLogarithm(number) {
  const { units, twos } = scientific(number);
  return [logarithmNearOne(units) + twos * LN_2, SCALE];
}

function exponential([top, bottom]) {
  const units = (top * SCALE) / bottom;
  if (units > 800n * SCALE) throw new RangeError("too large");
  if (units < -800n * SCALE) return [0n, 1n];
  const [twos, rest] = [units / LN_2, units % LN_2];
  let total = 0n;
  for (let [term, count] = [SCALE, 1n]; term; count += 1n) {
    total += term;
    term = (term * rest) / (SCALE * count);
  }
  return shifted([total, SCALE], twos);
}

function wholeRoot(square) {
  if (square < 2n) return square;
  let root = 1n << BigInt(Math.ceil(bitsOf(square) / 2));
  while (root * root > square) root = (root + square / root) / 2n;
  return root;
}

function divided(top, bottom) {
  if (settled(bottom)[0]) return { value: over(top.value, bottom.value) };
  return { word: settled(top)[0] > 0n ? "infinite" : "undefined" };
}

function squareRoot(number) {
  if (settled(number)[0] < 0n) return { word: "undefined" };
  const [top, bottom] = lowestTerms(number.value).map(sizeOf);
  const root = wholeRoot(top * bottom * SCALE * SCALE);
  return { value: [root, bottom * SCALE], inexact: root * root !== top * bottom * SCALE * SCALE };
}

function raised(base, exponent) {
  const [top, bottom] = lowestTerms(base.value);
  const [power, root] = lowestTerms(exponent.value);
  if (!top) return power < 0n ? { word: "infinite" } : { value: [power ? 0n : 1n, 1n] };
  if (root === 1n && BigInt(Math.max(bitsOf(top), bitsOf(bottom))) * sizeOf(power) <= EXACT_BITS) {
    const [above, below] = [top ** sizeOf(power), bottom ** sizeOf(power)];
    return { value: power < 0n ? fraction(below, above) : [above, below] };
  }
  if (root !== 1n && top < 0n) return { word: "undefined" };
  if (power === 1n && root === 2n) return squareRoot(base);
  const size = exponential(times(naturalLogarithm([sizeOf(top), bottom]), [power, root]));
  return { value: top < 0n && power % 2n ? negated(size) : size, inexact: true };
}

const logarithmTo = (base) => (number) => {
  if (number.value[0] <= 0n) return { word: "undefined" };
  const natural = naturalLogarithm(number.value);
  const result = { value: base ? over(natural, naturalLogarithm([base, 1n])) : natural, inexact: true };
  return settled(result)[1] === 1n ? { value: settled(result) } : result;
};

const OPERATIONS = {
  "+": (...all) => ({ value: all.map((each) => each.value).reduce(plus) }),
  "-": (a, b) => ({ value: plus(a.value, negated(b.value)) }),
  "*": (a, b) => ({ value: times(a.value, b.value) }),
  "/": divided,
  "**": raised,
  neg: (a) => ({ value: negated(a.value) }),
  abs: (a) => ({ value: a.value.map(sizeOf) }),
  sqrt: squareRoot,
  exp: (a) => ({ value: exponential(a.value), inexact: a.value[0] !== 0n }),
  ln: logarithmTo(null),
  log2: logarithmTo(2n),
  log10: logarithmTo(10n),
  min: (...all) => all.reduce((a, b) => (atMost(a.value, b.value) ? a : b)),
  max: (...all) => all.reduce((a, b) => (atMost(a.value, b.value) ? b : a)),
  floor: (a) => ({ value: [floorOf(settled(a)), 1n] }),
  ceil: (a) => ({ value: [-floorOf(negated(settled(a))), 1n] }),
};
const RESTORE_EXACTNESS = ["floor", "ceil"];

// Only sums, and scaling by a positive number, keep growing without bound.
function inherited(operation, values) {
  const positive = values.every((each) => each.word || each.value[0] > 0n);
  const grows = { "+": true, "*": positive, "/": positive && !values[1]?.word }[operation];
  return { word: grows && values.every((each) => each.word !== "undefined") ? "infinite" : "undefined" };
}

const isTooLarge = ([top, bottom]) => sizeOf(top) >= bottom * 10n ** BigInt(DATA.vocabulary.digits);

// Throws a RangeError when the result is too large.
function calculate(operation, values) {
  if (values.some((each) => each.word)) return inherited(operation, values);
  const result = OPERATIONS[operation](...values);
  if (result.word) return result;
  if (isTooLarge(result.value)) throw new RangeError("too large");
  const value = lowestTerms(result.value);
  const spoiled = values.some((each) => each.inexact) && !RESTORE_EXACTNESS.includes(operation);
  if (!result.inexact && !spoiled && bitsOf(value[1]) <= EXACT_BITS) return { value };
  const { units, twos } = scientific(value);
  return { value: shifted([units, SCALE], twos), inexact: true };
}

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

// The number in units of `unit`, rounded half away from zero.
function inUnits(number, unit) {
  const [top, bottom] = over(number, unit);
  return (top < 0n ? -1n : 1n) * ((2n * sizeOf(top) + bottom) / (2n * bottom));
}

const powerOfTen = (power) => (power < 0 ? [1n, 10n ** BigInt(-power)] : [10n ** BigInt(power), 1n]);
const roundedTo = (number, unit) => times([inUnits(number, unit), 1n], unit);
const equal = (a, b) => atMost(a, b) && atMost(b, a);
const truth = (holds) => ({ value: [holds ? 1n : 0n, 1n] });
const comparison = (holds) => (a, b) => truth(holds(settled(a), settled(b)));

const wholeDivision = (result) => (top, bottom) => {
  const [a, b] = [settled(top), settled(bottom)];
  return b[0] ? { value: result(a, b, [floorOf(over(a, b)), 1n]) } : { word: "undefined" };
};

const asFloat = (number) => Number(inUnits(number, powerOfTen(-30))) / 1e30;
const fromFloat = (float) => ({ value: [BigInt(Math.round(float * 1e14)), 10n ** 14n], inexact: true });

// The series z + z^3/3 + z^5/(3 * 5) + ..., times the density, is the area from 0 to z.
function normalCdf(z) {
  if (Math.abs(z) > 9) return z > 0 ? 1 : 0;
  let total = 0;
  for (let [term, odd] = [z, 3]; total + term !== total; odd += 2) [total, term] = [total + term, (term * z * z) / odd];
  return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

function normalQuantile(probability) {
  if (probability <= 0 || probability >= 1) return { word: "undefined" };
  let z = 0;
  for (let step = 8; step > 1e-15; step /= 2) z += normalCdf(z) < probability ? step : -step;
  return fromFloat(z);
}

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
  round: (a, places) => ({ value: roundedTo(settled(a), powerOfTen(-Number(floorOf(places.value)))) }),
  "//": wholeDivision((a, b, quotient) => quotient),
  "%": wholeDivision((a, b, quotient) => plus(a, negated(times(b, quotient)))),
  normal_cdf: (z) => fromFloat(normalCdf(asFloat(z.value))),
  normal_quantile: (probability) => normalQuantile(asFloat(probability.value)),
  eq: comparison(equal),
  ne: comparison((a, b) => !equal(a, b)),
  le: comparison(atMost),
  gt: comparison((a, b) => !atMost(a, b)),
  ge: comparison((a, b) => atMost(b, a)),
  lt: comparison((a, b) => !atMost(b, a)),
  and: (...all) => truth(all.every((each) => each.value[0])),
  or: (...all) => truth(all.some((each) => each.value[0])),
  not: (a) => truth(!a.value[0]),
};
const RESTORE_EXACTNESS = ["floor", "ceil", "round", "//"];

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

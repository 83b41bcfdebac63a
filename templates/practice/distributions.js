// The operations of quizgen/exact/distributions.py, to about 12 significant digits. A pair of `tails` holds the
// chances of at most a value and of more; whichever is small keeps all its digits.

const NO_DISTRIBUTION = { word: "undefined" };

// Stirling's series, once the argument is large enough for it.
function logGamma(x) {
  if (x < 20) return logGamma(x + 1) - Math.log(x);
  const series = [1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12].reduce((sum, term) => sum / (x * x) + term);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series / x;
}

// first + a1 / (b1 + a2 / (b2 + ...)), by Lentz's method. `terms(k)` gives ak and bk.
function continuedFraction(first, terms) {
  let [result, above, below] = [first, first, 0];
  for (let [k, change] = [1, 0]; Math.abs(change - 1) > 1e-15; k += 1) {
    const [a, b] = terms(k);
    [above, below] = [b + a / above || 1e-300, 1 / (b + a * below || 1e-300)];
    change = above * below;
    result *= change;
  }
  return result;
}

// The beta distribution at odds / (1 + odds).
function betaTails(a, b, odds) {
  const lower = (a, b, odds) => {
    const x = odds / (1 + odds);
    const front = logGamma(a + b) - logGamma(a) - logGamma(b) - a * Math.log1p(1 / odds) - b * Math.log1p(odds);
    const below = Math.exp(front) / a / continuedFraction(1, (k) => {
      const m = Math.floor(k / 2);
      const top = k % 2 ? -(a + m) * (a + b + m) : m * (b - m);
      return [(top * x) / ((a + k - 1) * (a + k)), 1];
    });
    return [below, 1 - below];
  };
  return odds * (b + 1) > a + 1 ? lower(b, a, 1 / odds).reverse() : lower(a, b, odds);
}

function gammaTails(shape, x) {
  const front = Math.exp(shape * Math.log(x) - x - logGamma(shape));
  if (x > shape + 1) {
    const above = front / continuedFraction(x + 1 - shape, (k) => [k * (shape - k), x + 2 * k + 1 - shape]);
    return [1 - above, above];
  }
  let total = 0;
  for (let [term, k] = [1 / shape, 1]; total + term !== total; k += 1) [total, term] = [total + term, (term * x) / (shape + k)];
  return [front * total, 1 - front * total];
}

const chi2Tails = (x, df) => gammaTails(df / 2, x / 2);
const fTails = (x, df1, df2) => betaTails(df1 / 2, df2 / 2, (x * df1) / df2);

function withAllDigits(float) {
  const [digits, power] = float.toExponential(14).replace(".", "").split("e");
  return { value: times([BigInt(digits), 1n], powerOfTen(Number(power) - 14)), inexact: true };
}

const complementOf = (number) => ({ ...number, value: plus([1n, 1n], negated(number.value)) });
const probabilityOf = ([below, above]) => (below < above ? withAllDigits(below) : complementOf(withAllDigits(above)));
const floatOf = (number) => asFloat(number.value);

function checkSize(...parameters) {
  if (Math.max(...parameters) > DATA.vocabulary.distributionSize) throw new RangeError("too large");
}

// An operation on a value and some degrees of freedom, which arrive as floats.
const withFreedom = (operation) => (first, ...rest) => {
  const freedom = rest.map(floatOf);
  if (Math.min(...freedom) <= 0) return NO_DISTRIBUTION;
  checkSize(...freedom);
  return operation(first, ...freedom);
};

const cdfOf = (tails) => (x, ...freedom) => (floatOf(x) > 0 ? probabilityOf(tails(floatOf(x), ...freedom)) : truth(false));

const quantileOf = (tails) => (p, ...freedom) => {
  if (!p.value[0]) return truth(false);
  const wanted = [floatOf(p), floatOf(complementOf(p))];
  if (Math.min(...wanted) <= 0) return NO_DISTRIBUTION;
  let logarithm = 0;
  for (let step = 256; step > 1e-15; step /= 2) {
    const [below, above] = tails(Math.exp(logarithm), ...freedom);
    logarithm += (wanted[0] < 0.5 ? below < wanted[0] : above > wanted[1]) ? step : -step;
  }
  return withAllDigits(Math.exp(logarithm));
};

// The square of t has an F distribution.
function tCdf(x, df) {
  if (!floatOf(x)) return { value: [1n, 2n] };
  const tail = withAllDigits(fTails(floatOf(x) ** 2, 1, df)[1] / 2);
  return floatOf(x) < 0 ? tail : complementOf(tail);
}

function tQuantile({ value: [top, bottom] }, df) {
  const square = quantileOf(fTails)({ value: [sizeOf(2n * top - bottom), bottom] }, 1, df);
  if (square.word) return square;
  const size = squareRoot({ value: square.value });
  return { value: 2n * top < bottom ? negated(size.value) : size.value, inexact: true };
}

// The number as a count, or null.
function countOf(number) {
  const [top, bottom] = lowestTerms(settled(number));
  return top >= 0n && bottom === 1n ? top : null;
}

function waysToChoose(n, k) {
  if (k > n) return 0n;
  let ways = 1n;
  for (let taken = 0n; taken < k && taken < n - k; taken += 1n) ways = (ways * (n - taken)) / (taken + 1n);
  return ways;
}

function choose(...both) {
  const [n, k] = both.map(countOf);
  if (n === null || k === null) return NO_DISTRIBUTION;
  if (Math.min(Number(k), Number(n - k)) > 4 * DATA.vocabulary.digits) throw new RangeError("too large");
  return { value: [waysToChoose(n, k), 1n] };
}

// The chance of from `least` to `most` successes, or null if the fraction would be too long.
function exactBinomial(least, most, trials, [top, bottom]) {
  if (Number(trials) * bitsOf(bottom) > EXACT_BITS) return null;
  let ways = 0n;
  for (let k = least; k <= most; k += 1n) ways += waysToChoose(trials, k) * top ** k * (bottom - top) ** (trials - k);
  return { value: [ways, bottom ** trials] };
}

const binomial = (operation) => (k, n, p) => {
  const [trials, chance] = [countOf(n), lowestTerms(p.value)];
  if (trials === null || chance[0] < 0n || chance[0] > chance[1]) return NO_DISTRIBUTION;
  checkSize(Number(trials));
  return operation(k, trials, chance);
};

function binomialPmf(number, trials, chance) {
  const successes = countOf(number);
  if (successes === null || successes > trials) return truth(false);
  if (chance[1] === 1n) return truth(successes === trials * chance[0]);
  const [k, n, p] = [Number(successes), Number(trials), asFloat(chance)];
  const logarithm = logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1) + k * Math.log(p) + (n - k) * Math.log1p(-p);
  return exactBinomial(successes, successes, trials, chance) ?? withAllDigits(Math.exp(logarithm));
}

function binomialCdf(number, trials, chance) {
  const [most, p] = [floorOf(settled(number)), asFloat(chance)];
  if (most < 0n || most >= trials) return truth(most >= trials);
  if (chance[1] === 1n) return truth(!chance[0]);
  return exactBinomial(0n, most, trials, chance) ?? probabilityOf(betaTails(Number(trials - most), Number(most) + 1, (1 - p) / p));
}

const poisson = (operation) => (k, mean) => {
  if (mean.value[0] < 0n) return NO_DISTRIBUTION;
  checkSize(floatOf(mean));
  return operation(k, floatOf(mean));
};

function poissonPmf(number, mean) {
  const events = countOf(number);
  if (events === null || !mean) return truth(events === 0n);
  return withAllDigits(Math.exp(Number(events) * Math.log(mean) - mean - logGamma(Number(events) + 1)));
}

function poissonCdf(number, mean) {
  const most = Number(floorOf(settled(number)));
  return most < 0 || !mean ? truth(most >= 0) : probabilityOf(gammaTails(most + 1, mean).reverse());
}

Object.assign(OPERATIONS, {
  choose,
  t_cdf: withFreedom(tCdf),
  t_quantile: withFreedom(tQuantile),
  chi2_cdf: withFreedom(cdfOf(chi2Tails)),
  chi2_quantile: withFreedom(quantileOf(chi2Tails)),
  f_cdf: withFreedom(cdfOf(fTails)),
  f_quantile: withFreedom(quantileOf(fTails)),
  binomial_pmf: binomial(binomialPmf),
  binomial_cdf: binomial(binomialCdf),
  poisson_pmf: poisson(poissonPmf),
  poisson_cdf: poisson(poissonCdf),
});

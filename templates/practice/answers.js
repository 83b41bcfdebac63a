// Read an answer with any working, name or unit around it, as quizgen/marking/answers.py does.

const REWRITES = [
  [/[×·⋅∗]/g, "*"],
  [/[≈~]/g, "="],
  [/\{/g, "("],
  [/\}/g, ")"],
  [/^(?:about|approx\.?|approximately|roughly) /g, ""],
  [/(?<=[0-9])\.\.\.|\.$/g, ""],
  [/log ([0-9]) ?(?=[0-9]?\()/g, "log$1"],
  [/ ?(?:per ?cent|pct)(?![a-z])/g, "%"],
  [/(?<=[0-9]) (?:out of|in) (?=[0-9])/g, "/"],
  [/(?<![^ =])([0-9]+) to (?=[0-9]+(?![0-9.,%]))/g, "$1:"],
];
const LETTER = "a-zß-öø-ÿα-ω";
const WORD = new RegExp(`[${LETTER}]+`, "g");
const WORDS_ONLY = new RegExp(`^[${LETTER}]{2,}(?:[- ][${LETTER}]{2,})*$`);
const UNIT = new RegExp(`^(.*?[0-9%)])(?: ?[$€£x]|((?: [${LETTER}][-${LETTER}]+){1,4}))$`);
const REMARK = /^(.+) \((.+)\)$/;
const NAME = new RegExp(`^(?=.*[${LETTER}])[-${LETTER}0-9 _()+*/^.,|'√]+$`);
const VALUE_BESIDE_WORD = new RegExp(`(?<![${LETTER}0-9_])[0-9]+,? [${LETTER}]|[${LETTER}],? \\.?[0-9]`);
const ONLY_LOOKS_LIKE_ARITHMETIC = [
  /^[0-9]{1,2}\/[0-9]{1,2}\/[0-9]{1,4}$|^(?:19|20)[0-9]{2}([-/])[0-9]{1,2}\1[0-9]{1,2}$/,
  /(?<![0-9.,' e])(?<!e[-+])0[0-9]|\+-|^\([$€£][0-9.,]+\)$/,
];

function normalized(typed) {
  const text = typed
    .replace(/[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, (power) => `^(${tidy(power).replaceAll(" ", "")})`)
    .replace(/(?<![0-9])(?<![0-9] )[¼-¾⅐-⅞]/g, "($&)");
  return REWRITES.reduce((sofar, rewrite) => sofar.replace(...rewrite), tidy(text));
}

const hasAny = (text, words) => (text.match(WORD) ?? []).some((word) => words.includes(word));
const isUnit = (text) => WORDS_ONLY.test(text) && !hasAny(text, DATA.vocabulary.notUnits);
const isName = (text) => NAME.test(text) && !VALUE_BESIDE_WORD.test(text);

// A number or some arithmetic, with any unit. Null if it is neither.
function readValue(side, whole) {
  const unit = UNIT.exec(side);
  const text = unit && (!unit[2] || isUnit(unit[2].trim())) ? unit[1] : side;
  const reading = readNumber(text, whole);
  if (!reading.advice || reading.ambiguous) return reading;
  if (ONLY_LOOKS_LIKE_ARITHMETIC.some((pattern) => pattern.test(text))) return null;
  try {
    const result = workOut(text);
    return result.word ? result : { value: settled(result), percent: text.includes("%") };
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    if (error instanceof RangeError) return { advice: DATA.vocabulary.tooLarge };
    throw error;
  }
}

// One side of an equation. It may be said again in brackets, as in undefined (0/0).
function readSide(side, whole) {
  const [value, remark] = [readValue(side, whole), REMARK.exec(side)];
  if (value || !remark) return [value];
  const [first, again] = [readValue(remark[1], whole), readValue(remark[2], whole)];
  return !again && isUnit(remark[2]) ? [first] : [first, again];
}

function agrees(reading, exact) {
  if (reading.word || exact.word) return Boolean(reading.word && exact.word);
  const slack = reading.places === undefined ? [0n, 1n] : [1n, 2n * 10n ** BigInt(reading.places)];
  return atMost(plus(reading.value, negated(exact.value)).map(sizeOf), slack);
}

const mostExact = (readings) => readings.reduce((a, b) => ((a.places ?? Infinity) > (b.places ?? Infinity) ? a : b));

// The most exact of several values, if the others are roundings of it. For a whole number, the last one.
function agreed(typed, whole) {
  const last = typed.at(-1);
  const hundredth = (each) => (each.value && each.places === undefined ? { value: over(each.value, [100n, 1n]) } : each);
  const readings = last.percent && !agrees(last, mostExact(typed)) ? [...typed.slice(0, -1).map(hundredth), last] : typed;
  const exact = mostExact(readings);
  if (!readings.every((each) => agrees(each, exact))) return { advice: DATA.vocabulary.disagrees };
  if (whole && last.places === 0) return last;
  return exact.word ? exact : { ...exact, percent: readings.some((each) => each.percent) };
}

// As readNumber, but also arithmetic, odds, a unit, and an equation whose sides agree.
function readAnswer(typed, whole) {
  const [words, plain] = [DATA.vocabulary, readNumber(typed, whole)];
  if (!plain.advice || plain.ambiguous || typed.trim().length > words.longestWorking) return plain;
  const text = normalized(typed);
  if (/^(?:#[a-z]|err:[0-9])/.test(text)) return { advice: words.spreadsheetError };
  if (hasAny(text.replace(/^or/, ""), words.hedges)) {
    return /[0-9]/.test(text) ? { advice: words.hedged } : plain;
  }
  if (/log ?\(/.test(text)) return { advice: words.whichLogarithm };
  const sides = text.split("=").map((side) => side.trim()).filter(Boolean);
  while (sides.length > 1 && isName(sides[0]) && (sides[0] === "u" || !readSide(sides[0], whole)[0])) sides.shift();
  const readings = sides.flatMap((side) => readSide(side, whole));
  const failed = readings.findIndex((each) => !each || each.advice);
  if (failed >= 0) return readings[failed] ?? plain;
  return readings.length ? agreed(readings, whole) : plain;
}

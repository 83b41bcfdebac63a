// Follow-through, as quizgen/marking/following.py has it. `answers` holds a list of what was given for each label.

const NO_VALUE = { word: "undefined" };

const sameValue = (a, b) => (a.word || b.word ? a.word === b.word : equal(a.value, b.value));
const keyOf = (part) => (part.key === null ? NO_VALUE : { value: parseFraction(part.key) });
const isZeroOrOne = (number) => [0n, 1n].some((whole) => sameValue(number, { value: [whole, 1n] }));

function isFeasible(part, { value, word }) {
  return word || part.key === null ? Boolean(word) && part.key === null : !whyImpossible(part, value);
}

// The student's answer to a number part. The key stands in for one that is missing or unreadable.
function givenNumber(part, answers) {
  const reading = readFor(part, answers);
  if (reading.advice) return keyOf(part);
  if (reading.word) return reading;
  const values = meanings(part, reading).map((value) => ({ value }));
  return values.find((each) => accepts(part, each)) ?? values[0];
}

function follow(steps, answer) {
  if (Array.isArray(steps)) return calculate(steps[0], steps.slice(1).map((each) => follow(each, answer)));
  if (steps === "undefined") return NO_VALUE;
  return /^[a-z]+$/.test(steps) ? answer(steps) : { value: parseFraction(steps) };
}

// One way to work recipes out from a student's answers, which notes the answers that it uses.
class Route {
  constructor(parts, answers, unrounded) {
    Object.assign(this, { parts, answers, unrounded, numbers: [], slips: [], mispicked: false, feasible: true });
  }

  workOut(steps) {
    try {
      const result = follow(steps, (label) => this.answer(label));
      return this.feasible && !result.word ? { value: settled(result) } : NO_VALUE;
    } catch (error) {
      if (error instanceof RangeError) return NO_VALUE;
      throw error;
    }
  }

  answer(label) {
    const part = this.parts.find((each) => each.label === label);
    if (part.kind === "choice") {
      const letter = this.answers[label]?.[0] ?? part.key[0];
      this.mispicked ||= letter !== part.key[0];
      return follow(part.passedOn[letter], (earlier) => this.answer(earlier));
    }
    const number = givenNumber(part, this.answers);
    this.numbers.push(number);
    if (accepts(part, number)) return this.unrounded ? keyOf(part) : number;
    this.slips.push(number);
    this.feasible &&= isFeasible(part, number);
    return number;
  }

  repeatsASlip(part) {
    const soFar = this.parts.slice(0, this.parts.indexOf(part) + 1).filter((each) => each.kind === "number");
    const wrong = soFar.map((each) => givenNumber(each, this.answers)).filter((number, at) => !accepts(soFar[at], number));
    return this.slips.some((slip) => wrong.filter((number) => sameValue(number, slip)).length > 1);
  }
}

// The verdict if one of the `values` follows. A slip that leaves nothing to work out carries nothing.
function followsAsNumber(parts, part, values, answers) {
  for (const unrounded of [false, true]) {
    const route = new Route(parts, answers, unrounded);
    const expected = route.workOut(part.follows);
    if (expected.word || !isFeasible(part, expected)) continue;
    if (!values.some((value) => isRightFor(part, expected.value, value))) continue;
    if (!route.slips.length && !route.mispicked) return { status: "right", said: part.roundedEarly };
    const isExtreme = part.places === null ? !expected.value[0] : isZeroOrOne(expected);
    const isCopy = route.numbers.some((number) => sameValue(number, expected));
    if (!(route.slips.length && (isExtreme || isCopy || route.repeatsASlip(part)))) {
      return { status: "follow-through", said: DATA.remarks.follows };
    }
  }
  return null;
}

// Whether these are the options that the student's own numbers make right. A wrong 0 or 1 settles nothing.
function followsAsChoice(parts, part, letters, answers) {
  const route = new Route(parts, answers, false);
  const results = Object.entries(part.conditions).map(([letter, steps]) => [letter, route.workOut(steps)]);
  if (!part.uses.length || results.some(([, holds]) => holds.word)) return false;
  const right = results.filter(([, holds]) => holds.value[0]).map(([letter]) => letter);
  const isSame = letters.every((letter) => right.includes(letter)) && (!part.several || letters.length === right.length);
  return isSame && letters.length > 0 && !route.slips.some(isZeroOrOne) && !route.repeatsASlip(part);
}

// Judge an answer, as quizgen/marking/judging.py does. A verdict has a `status` and the HTML that is `said`.
// A wrong one may have `credit`, a share of the points, and the ids of the mistakes that it proves were `made`.

function rightNumber(part, reading) {
  for (const value of meanings(part, reading)) {
    const range = rangeHolding(part.right, value);
    if (range) return { status: "right", said: range[2] ? part.roundedEarly : "" };
    // A bare 0 is a guess, but 0.0000 is what the instruction asks for.
    if (!value[0] && part.isTiny && reading.places >= part.places) return { status: "right" };
  }
  return null;
}

// The right number in the wrong form gets a question back.
function queryOf(part, { value: typed, places, percent }, value, isNamed) {
  if (!part.places || places === undefined || !value[0]) return null;
  if (!percent && !part.unit && !part.takesPercentSign && rangeHolding(part.right, over(value, HUNDRED))) {
    const number = String(Number((Number(value[0]) / Number(value[1])).toPrecision(6)));
    return `Did you mean ${part.decimalComma ? number.replace(".", ",") : number}%?`;
  }
  // A percentage has two decimals fewer than its rate.
  const short = part.short[equal(value, typed) ? places : places + (percent ? -2 : 2)];
  return short && !isNamed && equal(parseFraction(short), value) && part.morePlaces;
}

function wrongNumber(part, reading) {
  const values = meanings(part, reading);
  const value = values.find((each) => rangeHolding(part.wrong, each)) ?? values[0];
  const mistake = rangeHolding(part.wrong, value)?.[2];
  const query = queryOf(part, reading, value, Boolean(mistake));
  if (query) return { status: "query", said: query, credit: mistake?.credit };
  const verdict = (said) => ({ ...mistake, status: "wrong", said });
  const said = mistake?.said ?? "";
  if (part.key === null) return verdict(said || part.reason);
  if (!said && !value[0] && part.isTiny) return verdict(DATA.remarks.notZero);
  return verdict(`${said} ${whyImpossible(part, value)}`.trim());
}

function markWord(part, reading) {
  if (accepts(part, reading)) return { status: "right" };
  const mistake = reading.word === "undefined" ? part.wrongUndefined : null;
  return { ...mistake, status: "wrong", said: mistake?.said || part.reason };
}

function markNumber(parts, part, answers) {
  const reading = readFor(part, answers);
  if (reading.advice) return { status: "unreadable", said: reading.advice };
  if (reading.word) return markWord(part, reading);
  const followed = () => part.follows && followsAsNumber(parts, part, meanings(part, reading), answers);
  return rightNumber(part, reading) || followed() || wrongNumber(part, reading);
}

// Ticking every option earns nothing, unless all are right.
function shareEarned(part, letters, wrong) {
  if (!part.several) return part.wrong[wrong[0]]?.credit ?? 0;
  const wrongOptions = Math.max(part.options.length - part.key.length, 1);
  return part.partCredit ? Math.max(0, (letters.length - wrong.length) / part.key.length - wrong.length / wrongOptions) : 0;
}

function markChoice(parts, part, answers) {
  const letters = answers[part.label] ?? [];
  const wrong = letters.filter((letter) => !part.key.includes(letter));
  if (!wrong.length && letters.length === part.key.length) return { status: "right" };
  if (followsAsChoice(parts, part, letters, answers)) return { status: "follow-through", said: DATA.remarks.follows };
  const said = wrong.length ? wrong.map((letter) => part.wrong[letter]?.said).join(" ").trim() : DATA.remarks.incomplete;
  const made = wrong.flatMap((letter) => part.wrong[letter]?.made ?? []);
  return { status: "wrong", said, credit: shareEarned(part, letters, wrong), made };
}

function markText(parts, part, answers) {
  const typed = tidy(answers[part.label]?.[0] ?? "");
  if (!typed) return { status: "unreadable", said: DATA.remarks.noWords };
  if (part.right.includes(typed)) return { status: "right" };
  return { ...part.wrong.find(([text]) => text === typed)?.[1], status: "wrong" };
}

// Each point in place earns its share, and each stray one takes a share away.
function markPlot(parts, part, answers) {
  const points = answers[part.label] ?? [];
  const stray = points.filter((point) => !part.key.includes(point)).length;
  const missing = part.key.filter((point) => !points.includes(point)).length;
  if (!stray && !missing) return { status: "right" };
  const credit = Math.max(0, 1 - (stray + missing) / part.key.length);
  return { status: "wrong", said: stray ? DATA.remarks.strayPoints : DATA.remarks.missingPoints, credit };
}

const MARKERS = { number: markNumber, choice: markChoice, text: markText, plot: markPlot };

// `answers` holds a list of what was given for each label.
const mark = (parts, part, answers) => MARKERS[part.kind](parts, part, answers);

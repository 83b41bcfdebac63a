// Judge an answer, as quizgen/marking/judging.py does. A verdict is [status, HTML].

function rightNumber(part, reading) {
  for (const value of meanings(part, reading)) {
    const range = rangeHolding(part.right, value);
    if (range) return ["right", range[2] ? part.roundedEarly : ""];
    // A bare 0 is a guess, but 0.0000 is what the instruction asks for.
    if (!value[0] && part.isTiny && reading.places >= part.places) return ["right", ""];
  }
  return null;
}

// The right number in the wrong form gets a question back.
function queryOf(part, { value: typed, places, percent }, value, isNamed) {
  if (!part.places || places === undefined || !value[0]) return null;
  if (!percent && !part.unit && !part.takesPercentSign && rangeHolding(part.right, over(value, HUNDRED))) {
    return `Did you mean ${Number((Number(value[0]) / Number(value[1])).toPrecision(6))}%?`;
  }
  // A percentage has two decimals fewer than its rate.
  const short = part.short[equal(value, typed) ? places : places + (percent ? -2 : 2)];
  return short && !isNamed && equal(parseFraction(short), value) && part.morePlaces;
}

function wrongNumber(part, reading) {
  const values = meanings(part, reading);
  const value = values.find((each) => rangeHolding(part.wrong, each)) ?? values[0];
  const mistake = rangeHolding(part.wrong, value);
  const query = queryOf(part, reading, value, Boolean(mistake));
  if (query) return ["query", query];
  const said = mistake?.[2] ?? "";
  if (part.key === null) return ["wrong", said || part.otherwise];
  if (!said && !value[0] && part.isTiny) return ["wrong", DATA.remarks.notZero];
  return ["wrong", `${said} ${whyImpossible(part, value)}`.trim()];
}

function markNumber(parts, part, answers) {
  const reading = readAnswer(answers[part.label]?.[0] ?? "", !part.places);
  if (reading.advice) return ["unreadable", reading.advice];
  if (reading.word) return part[reading.word];
  const followed = () => part.follows && followsAsNumber(parts, part, meanings(part, reading), answers);
  return rightNumber(part, reading) || followed() || wrongNumber(part, reading);
}

function markChoice(parts, part, answers) {
  const letters = answers[part.label] ?? [];
  const wrong = letters.filter((letter) => !part.key.includes(letter));
  if (!wrong.length && letters.length === part.key.length) return ["right", ""];
  if (followsAsChoice(parts, part, letters, answers)) return ["follow-through", DATA.remarks.follows];
  return ["wrong", wrong.length ? wrong.map((letter) => part.says[letter]).join(" ").trim() : DATA.remarks.incomplete];
}

// `answers` holds a list of what was given for each label.
const mark = (parts, part, answers) => (part.kind === "number" ? markNumber : markChoice)(parts, part, answers);

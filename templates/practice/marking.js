// Look an answer up in its part's table, which quizgen/export/lookup.py wrote. A verdict is [status, HTML].

const rangeHolding = (ranges, value) =>
  ranges.find(([low, high]) => atMost(parseFraction(low), value) && atMost(value, parseFraction(high)));

// The right number in the wrong form gets a question back.
function queryOf(part, { value, places, percent }) {
  if (!part.places || places === undefined || value[0] === 0n) return null;
  if (!percent && rangeHolding(part.right, fraction(value[0], value[1] * 100n))) {
    return `Did you mean ${Number(value[0]) / Number(value[1])}%?`;
  }
  const short = part.short[places - 1];
  return short && rangeHolding([[short, short]], value) && `Close. Can you give ${part.places} decimal places?`;
}

function markNumber(part, typed) {
  const reading = readNumber(typed, !part.places);
  if (reading.advice) return ["unreadable", reading.advice];
  if (reading.word) return part[reading.word];
  const right = rangeHolding(part.right, reading.value);
  if (right) return ["right", right[2]];
  const query = queryOf(part, reading);
  return query ? ["query", query] : ["wrong", rangeHolding(part.wrong, reading.value)?.[2] ?? part.otherwise];
}

function markChoice(part, letters) {
  const wrong = letters.filter((letter) => !part.key.includes(letter));
  if (wrong.length) return ["wrong", wrong.map((letter) => part.says[letter]).join(" ").trim()];
  return letters.length === part.key.length ? ["right", ""] : ["wrong", "That is only part of the answer."];
}

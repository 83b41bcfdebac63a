// What a student's attempts add up to: how each problem stands, when it comes back, and which mistakes recur.

const DAYS_BETWEEN_REVIEWS = [1, 3, 7, 21, 60];
const DAY = 86_400_000;

// Days are the student's own, so what is due on Tuesday is due for all of it.
const dayOf = (time) => Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY);
const today = () => dayOf(Date.now());

const attemptsAt = (id) => store.get(`problem/${id}`)?.attempts ?? [];
const hasAnswers = (work) => Object.values(work.answers).flat().length > 0;
const isBlank = (work) => !work.result && !work.revealed && !hasAnswers(work);

// A missed problem is due at once, or tomorrow after two misses in a day. Each success on a due day widens the gap.
function dueDay(results) {
  let [due, step, missedOn] = [-Infinity, 1, null];
  for (const { at, rating } of results) {
    const day = dayOf(at);
    if (rating === "again") [due, step, missedOn] = [missedOn === day ? day + 1 : day, 0, day];
    else if (rating === "hard") [due, step] = [day + 1, 1];
    else if (day >= due) due = day + DAYS_BETWEEN_REVIEWS[Math.min(step++, DAYS_BETWEEN_REVIEWS.length - 1)];
  }
  return due;
}

// `state` is "new", "started", "solved" or "missed". A title can give the answer away, until one `isMet`.
function standingOf(problem) {
  const attempts = attemptsAt(problem.id);
  const results = attempts.map((work) => work.result).filter((result) => result?.rating);
  if (!results.length) return { problem, results, state: attempts.some(hasAnswers) ? "started" : "new" };
  const due = dueDay(results);
  const state = results.at(-1).solved ? "solved" : "missed";
  return { problem, results, state, due, isDue: due <= today(), isMet: results.some((result) => result.done) };
}

// As in the drill: made in two of the last six problems that invited it, and not avoided in all of the last three.
function recurringMistakes(standings) {
  const results = standings.flatMap((each) => each.results).sort((a, b) => b.at - a.at);
  const found = [];
  for (const id of new Set(results.flatMap((result) => result.made))) {
    const chances = results.filter((result) => result.made.includes(id) || result.avoided.includes(id)).slice(0, 6);
    const made = chances.map((result) => result.made.includes(id));
    const problems = DATA.problems.filter((problem) => problem.invites.includes(id));
    if (sum(made) >= 2 && made.slice(0, 3).includes(true) && problems.length) {
      found.push({ id, times: sum(made), chances: made.length, problems });
    }
  }
  return found.sort((a, b) => b.times - a.times);
}

// The variant that the student has gone longest without seeing.
function freshVariant(variants, attempts) {
  const lastSeen = (variant) => attempts.findLastIndex((work) => work.variant === variant.id);
  return variants.reduce((best, variant) => (lastSeen(variant) < lastSeen(best) ? variant : best));
}

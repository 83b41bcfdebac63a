// A round is problems in order, with positions and an end: some practice, the set, a topic to browse, or a mock exam.
// Each of its `items` names a problem and, once opened, one of the attempts at it.

const ROUND_LENGTH = 5;
const RULE = "The first try at each part counts.";

const problemCalled = (id) => DATA.problems.find((problem) => problem.id === id);
const workOn = (item) => attemptsAt(item.problem)[item.attempt];
const resultOf = (item) => workOn(item)?.result;
const isDone = (item) => Boolean(resultOf(item)?.done);

// An updated page may have lost some of a round's problems.
function roundCalled(key) {
  const round = store.get(`round/${key}`);
  const items = round?.items.filter((item) => problemCalled(item.problem));
  return items?.length ? { ...round, key, items } : undefined;
}

const keepRound = ({ key, ...round }) => store.set(`round/${key}`, round);
const firstUnfinished = (round) => round.items.findIndex((item) => !isDone(item)) + 1;

function startRound(key, title, ids, { position = 1, ...more } = {}) {
  keepRound({ key, title, items: ids.map((problem) => ({ problem })), ...more });
  goTo(address("round", key, position));
}

const practise = (title, problems) => startRound("practice", title, problems.slice(0, ROUND_LENGTH).map((each) => each.id));

// The first time through, a problem that is already solved need not be done again.
function startSet() {
  const number = (roundCalled("set")?.number ?? 0) + 1;
  const { papers } = DATA.lineups[0];
  const items = papers[(number - 1) % papers.length].map((problem, index, paper) => {
    const attempt = attemptsAt(problem).findLastIndex((work) => work.result?.solved && !work.exam);
    return number === 1 && attempt >= 0 && paper.indexOf(problem) === index ? { problem, attempt } : { problem };
  });
  const round = { key: "set", title: DATA.title, items, number };
  keepRound(round);
  goTo(address("round", "set", firstUnfinished(round)));
}

function keepWork(id, index, work) {
  const attempts = attemptsAt(id);
  const at = Math.min(index, attempts.length);
  attempts[at] = work;
  store.set(`problem/${id}`, { attempts });
  return at;
}

// Start on numbers that are as new as can be. Earlier attempts are kept.
function addAttempt(id, variants, more = {}) {
  const attempts = attemptsAt(id);
  return keepWork(id, attempts.length, { ...newWork(freshVariant(variants, attempts).id), ...more });
}

// Unfinished work is taken up again, unless it was missed on an earlier day. In a topic, so is finished work that is not due.
function attemptFor(round, problem, variants) {
  const attempts = attemptsAt(problem.id);
  const [last, index] = [attempts.at(-1), attempts.length - 1];
  const isTaken = round.items.some((item) => item.problem === problem.id && item.attempt === index);
  if (!last || last.exam || isTaken) return addAttempt(problem.id, variants);
  const { isDue, state } = standingOf(problem);
  const isOver = last.result ? last.result.done : state === "solved";
  const isStale = last.result?.rating && dayOf(last.result.at) < today();
  const resumes = isOver ? round.topic && !isDue : !isStale;
  return resumes ? index : addAttempt(problem.id, variants);
}

function roundHeader(round, position) {
  const count = round.items.length;
  const pip = (item, index) => html`<i class="${itemState(item)} ${index + 1 === position && "here"}"></i>`;
  return html`<header class="top">${round.topic ? backLink(round.title, address("topic", round.topic)) : backLink()}
      ${isRunning(round) && html`<span id="clock" role="timer">${timeLeft(round)}</span>`}
      ${!round.topic && html`<a href="${address("round", round.key)}">${round.handedIn ? "Results" : "Overview"}</a>`}</header>
    <div class="pips" aria-hidden="true">${round.items.map(pip)}</div>
    <h1 tabindex="-1" class="position"><span>Problem ${position} of ${count}</span>
      ${!round.topic && html`<small>${round.title}</small>`}</h1>`;
}

function onwardLink(round, position) {
  const isLast = position === round.items.length;
  const end = round.topic ? address("topic", round.topic) : address("round", round.key);
  const to = isLast ? end : address("round", round.key, position + 1);
  return html`<a id="onward" class="button" href="${to}">${isLast ? "Finish" : "Next problem"}</a>`;
}

// An export with another seed has other numbers. What the student wrote is still theirs to read.
function withdrawnMarkup(work) {
  const answers = Object.entries(work.answers).filter(([name, given]) => given.length && !name.endsWith("-met"));
  return html`<p>This page has been updated, and no longer has the numbers that you worked on. Your progress is kept.</p>
    ${answers.map(([label, given]) => html`<p class="typed"><strong>(${label})</strong> ${given.join(", ")}</p>`)}`;
}

async function showProblem(round, position) {
  const item = round.items[position - 1];
  const problem = problemCalled(item.problem);
  const variants = await unpack(problem.packed);
  const point = (index) => {
    item.attempt = index;
    keepRound(round);
  };
  const turnTo = (index) => {
    point(index);
    return showAddress();
  };
  if (!workOn(item)) point(attemptFor(round, problem, variants));
  const work = workOn(item);
  const isKnown = variants.some((each) => each.id === work.variant);
  if (!isKnown && isBlank(work)) work.variant = freshVariant(variants, attemptsAt(problem.id)).id;
  const variant = variants.find((each) => each.id === work.variant);

  const earlier = attemptsAt(problem.id).findLastIndex((each, index) => index < item.attempt && each.variant && !isBlank(each));
  const later = attemptsAt(problem.id).findIndex((each, index) => index > item.attempt && !isBlank(each));
  const more = !round.deadline && [
    button(variants.length > 1 ? "New numbers" : "Try again", "again"),
    earlier >= 0 && button("Earlier work", "earlier"),
    later >= 0 && button("Later work", "later"),
  ];
  const sheet = DATA.formulas && button("Formula sheet", "formulas");
  const itsActions = {
    again: () => turnTo(addAttempt(problem.id, variants)),
    earlier: () => turnTo(earlier),
    later: () => turnTo(later),
    formulas: () => openDialog("Formula sheet", raw(DATA.formulas)),
  };
  const [title, header, onward] = [`Problem ${position}`, roundHeader(round, position), onwardLink(round, position)];
  if (!variant) {
    const card = html`<div class="card">${withdrawnMarkup(work)}<div class="actions extras">${more}${onward}</div></div>`;
    return show(title, html`${header}${card}`, itsActions);
  }
  const attempt = new Attempt(variant, work, () => keepWork(problem.id, item.attempt, work));
  const takesArithmetic = attempt.parts.some((part) => part.kind === "number" && !part.isCount);
  const rule = !work.exam && html`<p class="note">${RULE} ${takesArithmetic && "Fractions and arithmetic are fine."}</p>`;
  show(title, html`${header}<div class="card">${rule}${problemMarkup(attempt, onward, [more, sheet])}</div>`, itsActions);
  new ProblemForm(attempt, { topic: problem.topic, scored: true });
}

function itemState(item) {
  const work = workOn(item);
  if (work?.result?.done) return work.result.solved ? "solved" : "missed";
  return !work || isBlank(work) ? "new" : "started";
}

function scoreOf(round) {
  const results = round.items.map(resultOf).filter(Boolean);
  const [points, worth] = [sum(results.map((each) => each.points)), sum(results.map((each) => each.worth))];
  return { text: pointsOutOf({ points, worth }), percent: worth ? Math.round((100 * points) / worth) : 0 };
}

function itemRows(round) {
  const row = (item, index) => {
    const [state, result, problem] = [itemState(item), resultOf(item), problemCalled(item.problem)];
    const waiting = round.handedIn ? "Mark your written answer" : state === "new" ? "Not answered" : "Started";
    const note = result?.done ? result.worth > 0 && pointsOutOf(result) : waiting;
    const name = result?.done ? `${index + 1}. ${problem.title}` : `Problem ${index + 1}`;
    return html`<li><a class="row ${state}" href="${address("round", round.key, index + 1)}">
      <span><b>${name}</b><small>${note}</small></span></a></li>`;
  };
  return html`<ol class="rows marked">${round.items.map(row)}</ol>`;
}

const missedIn = (round) => round.items.filter((item) => itemState(item) === "missed").map((item) => item.problem);
const retry = (round) => startRound("practice", "Missed problems", missedIn(round));
const retryButton = (round, style) =>
  missedIn(round).length > 0 && button(`Retry the ${missedIn(round).length} missed, with new numbers`, "retry", { style });

function tally(round) {
  const count = (state) => round.items.filter((item) => itemState(item) === state).length;
  const left = count("new") + count("started");
  const rest = [count("missed") && `${count("missed")} missed`, left && `${left} left to do`].filter(Boolean).join(", ");
  return { solved: `${count("solved")} of ${round.items.length} solved`, rest };
}

function showRoundEnd(round) {
  const [{ solved, rest }, unfinished] = [tally(round), firstUnfinished(round)];
  if (round.items.at(-1).attempt !== undefined) keepRound({ ...round, ended: true });
  const markup = html`<header class="top">${backLink()}</header><h1 tabindex="-1">${round.title}</h1>
    <div class="card result"><p class="headline">${solved}</p><p>${rest || "Every one on the first try. Well done."}</p>
      <div class="actions stacked">
      ${unfinished > 0 && html`<a class="button main" href="${address("round", round.key, unfinished)}">Go on with problem ${unfinished}</a>`}
      ${retryButton(round, unfinished ? "" : "main")}
      <a class="button ${!rest && "main"}" href="#">Back to home</a></div></div>
    <div class="card flush">${itemRows(round)}</div>`;
  show(round.title, markup, { retry: () => retry(round) });
}

function showRound(key, position) {
  // An exam's problems must not be opened with feedback elsewhere.
  const round = runningExam() ?? roundCalled(key);
  if (!round) return showHome();
  if (round.key === key && round.items[position - 1]) return showProblem(round, Number(position));
  return round.deadline ? showExamOverview(round) : showRoundEnd(round);
}

// The home screen and a topic's screen: how it is going, and what to do next.

const DIFFICULTIES = { 1: "Easy", 2: "Medium", 3: "Hard" };

const topicCalled = (id) => DATA.topics.find((topic) => topic.id === id);
const problemsOn = (topic) => DATA.problems.filter((problem) => problem.topic === topic);
const inState = (standings, ...states) => standings.filter((each) => states.includes(each.state));
const soonestFirst = (standings) => standings.filter((each) => each.results.length).sort((a, b) => a.due - b.due);
const problemsOf = (standings) => standings.map((each) => each.problem);

// What is due, then what is new, then what will be due soonest.
function byNeed(problems) {
  const standings = problems.map(standingOf);
  const met = soonestFirst(standings);
  return problemsOf([...met.filter((each) => each.isDue), ...inState(standings, "new", "started"), ...met.filter((each) => !each.isDue)]);
}

const practiseTopic = (topic) => practise(topicCalled(topic).name, byNeed(problemsOn(topic)));

function stepBackInto(round) {
  const position = firstUnfinished(round);
  const take = () => goTo(address("round", round.key, position));
  return { heading: round.title, why: `You are on problem ${position} of ${round.items.length}.`, name: "Continue", take };
}

function lessonComesFirst(topic, standings) {
  const isUntouched = standings.every((each) => each.problem.topic !== topic || each.state === "new");
  return Boolean(lessonOn(topic)) && isUntouched && !lessonProgress(topic).isRead;
}

// A track's order mixes, by weight, the topics that the student has begun. Otherwise new problems come a topic at a time.
function stepToNew(unmet, standings) {
  const topic = topicCalled(unmet[0].topic);
  if (lessonComesFirst(topic.id, standings)) {
    const take = () => goTo(lessonAddress(topic.id));
    return { heading: topic.lesson.title, why: "A short lesson, and then problems on it.", name: "Read the lesson", take };
  }
  const problems = unmet.filter((problem) => (DATA.isTrack ? !lessonComesFirst(problem.topic, standings) : problem.topic === topic.id));
  const heading = DATA.isTrack ? "New problems" : topic.name;
  const why = `${counted(Math.min(problems.length, ROUND_LENGTH), "problem")} that you have not done yet.`;
  return { heading, why, name: "Practice", take: () => practise(heading, problems) };
}

function nextStep(standings, mistakes) {
  const exam = runningExam();
  if (exam) {
    const take = () => goTo(address("round", exam.key));
    return { heading: exam.title, why: "The clock is running.", name: "Return to the exam", take };
  }
  const open = ["practice", "set"].map(roundCalled).find((round) => round && !round.ended && firstUnfinished(round));
  if (open) return stepBackInto(open);
  if (DATA.isSet && !roundCalled("set")) {
    return { heading: "Work through the set", why: `${counted(DATA.lineups[0].count, "problem")}. ${RULE}`, name: "Start", take: startSet };
  }
  const due = problemsOf(soonestFirst(standings).filter((each) => each.isDue));
  if (due.length) {
    const why = `${counted(due.length, "problem")} to try again, with new numbers.`;
    return { heading: "Review", why, name: "Start the review", take: () => practise("Review", due) };
  }
  const unmet = problemsOf(inState(standings, "new", "started"));
  if (unmet.length) return stepToNew(unmet, standings);
  if (mistakes.length) {
    const [mistake] = mistakes;
    return { heading: DATA.mistakes[mistake.id], why: "This mistake keeps coming up.", name: "Work on it", take: () => workOnMistake(mistake) };
  }
  const why = `Nothing is due until ${whenDue(soonestFirst(standings)[0])}. See how you do against the clock.`;
  return { heading: "You are up to date", why, name: "Take a mock exam", take: () => goTo(address("exam")) };
}

const workOnMistake = (mistake) => practise("A recurring mistake", byNeed(mistake.problems));
const whenDue = ({ due }) => (due - today() === 1 ? "tomorrow" : showDate(Date.now() + (due - today()) * DAY));

function progressBar(standings) {
  const piece = (state) => html`<i class="${state}" style="width: ${(100 * inState(standings, state).length) / standings.length}%"></i>`;
  return html`<span class="bar" aria-hidden="true">${piece("solved")}${piece("missed")}</span>`;
}

function progressText(standings) {
  const [missed, due] = [inState(standings, "missed").length, inState(standings, "solved").filter((each) => each.isDue).length];
  const solved = `${inState(standings, "solved").length} of ${standings.length} solved`;
  return [solved, missed && `${missed} missed`, due && `${due} to review`].filter(Boolean).join(" · ");
}

const card = (heading, content) => html`<section class="card"><h2>${heading}</h2>${content}</section>`;

function topicsCard(standings) {
  const row = (topic) => {
    const own = standings.filter((each) => each.problem.topic === topic.id);
    return html`<li><a class="row" href="${address("topic", topic.id)}">
      <span><b>${topic.name}</b><small>${progressText(own)}</small></span>${progressBar(own)}</a></li>`;
  };
  return html`<section class="card flush"><h2>Topics <small id="tally">${progressText(standings)}</small></h2>
    <ul class="rows">${DATA.topics.map(row)}</ul>
    <p class="note">A problem is solved when every part is right on the first try. A missed one comes back with new numbers.</p></section>`;
}

function setCard() {
  const round = DATA.isSet && roundCalled("set");
  if (!round) return false;
  const { solved, rest } = tally(round);
  return card("The set", html`<p>${solved}${rest && `, ${rest}`}.</p><div class="actions">
    <a class="button" href="${address("round", "set")}">Overview</a>${!firstUnfinished(round) && button("Do it again", "set")}</div>`);
}

function mistakesCard(mistakes) {
  const row = (mistake, index) => html`<li><button type="button" class="row" data-action="mistake" data-for="${index}"><span>
    <b>${DATA.mistakes[mistake.id]}</b><small>${mistake.times} of your last ${mistake.chances} chances</small></span></button></li>`;
  const none = html`<p class="note">None so far. A mistake that you make twice is named here, with problems to put it right.</p>`;
  return html`<section class="card flush" id="mistakes"><h2>Recurring mistakes</h2>
    ${mistakes.length ? html`<ul class="rows">${mistakes.slice(0, 4).map(row)}</ul>` : none}</section>`;
}

function examsCard() {
  const row = (exam) => html`<li><a class="row" href="${address("round", exam.key)}"><span><b>${exam.title}</b>
    <small>${showDate(exam.handedIn)} · ${scoreOf(exam).text}</small></span><strong>${scoreOf(exam).percent}%</strong></a></li>`;
  const taken = exams().filter((exam) => exam.handedIn).reverse().slice(0, 5);
  const none = html`<p class="note">A timed paper, marked when you hand it in.</p>`;
  return html`<section class="card flush"><h2>Mock exams</h2>${taken.length ? html`<ul class="rows">${taken.map(row)}</ul>` : none}
    <div class="actions"><a class="button" href="#exam">New mock exam</a></div></section>`;
}

const savingCard = () =>
  card("Your progress", html`<p class="note">It is kept in this browser, and sent nowhere. Browsers can clear it, so save a copy
    now and then.</p><div class="actions extras">${button("Save to a file", "save")}${button("Restore", "restore")}${button("Start over", "erase")}</div>
    <input type="file" id="saved-file" accept=".json,application/json" hidden>`);

function showHome() {
  const standings = DATA.problems.map(standingOf);
  const mistakes = recurringMistakes(standings);
  const step = nextStep(standings, mistakes);
  const markup = html`<div class="home"><header class="masthead"><div>${DATA.course && html`<p class="eyebrow">${DATA.course}</p>`}
      <h1 tabindex="-1">${DATA.title}</h1></div>${DATA.terms.length > 0 && html`<a class="button quiet" href="#glossary">Glossary</a>`}</header>
    <div class="about">${raw(DATA.about)}</div>
    <section class="card next"><div><p class="eyebrow">Up next</p><h2>${step.heading}</h2><p>${step.why}</p></div>
      ${button(step.name, "step")}</section>
    <div class="columns"><div>${setCard()}${topicsCard(standings)}</div>
      <div>${mistakesCard(mistakes)}${examsCard()}${savingCard()}${DATA.leavesOut && card("What this leaves out", raw(DATA.leavesOut))}</div></div></div>`;
  show("", markup, {
    step: step.take,
    set: startSet,
    mistake: (index) => workOnMistake(mistakes[index]),
    restore: () => byId("saved-file").click(),
    erase: eraseProgress,
  });
  byId("saved-file").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (file) await restoreProgress(file);
    target.value = "";
  });
}

function problemRow(standing, index) {
  const { problem, state, isDue, isMet } = standing;
  const back = standing.results.length > 0 && (isDue ? "due now" : `back ${whenDue(standing)}`);
  const notes = [DIFFICULTIES[problem.difficulty], state !== "new" && state, back].filter(Boolean);
  return html`<li><button type="button" class="row ${state}" data-action="open" data-for="${index + 1}"><span>
    <b>${isMet ? `${index + 1}. ${problem.title}` : `Problem ${index + 1}`}</b><small>${notes.join(" · ")}</small></span></button></li>`;
}

function showTopic(id) {
  const topic = topicCalled(id);
  if (!topic) return showHome();
  const problems = problemsOn(id);
  const standings = problems.map(standingOf);
  const { isRead } = lessonProgress(id);
  const readsFirst = lessonComesFirst(id, standings);
  const lesson = topic.lesson && html`<a class="button ${readsFirst && "main"}" href="${lessonAddress(id)}">Read the lesson${isRead && " again"}</a>`;
  const markup = html`<header class="top">${backLink()}</header><h1 tabindex="-1">${topic.name}</h1>
    <div class="card"><p>${progressText(standings)}</p>${progressBar(standings)}
      <div class="actions extras">${lesson}${button("Practice", "practise", { style: readsFirst ? "" : "main" })}</div></div>
    <section class="card flush"><h2>Problems</h2><ol class="rows marked">${standings.map(problemRow)}</ol>
      <p class="note">A title can give the answer away, so it appears once you have done the problem.</p></section>`;
  show(topic.name, markup, {
    practise: () => practiseTopic(id),
    open: (position) => startRound(`topic-${id}`, topic.name, problems.map((problem) => problem.id), { position, topic: id }),
  });
}

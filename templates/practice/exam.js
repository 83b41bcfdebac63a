// A mock exam: a round with a deadline, in which nothing is marked until it is handed in.

const MINUTES_FOR_A_PROBLEM = 5;
const MOST_MINUTES = 1440;

const examKeys = () => store.names.filter((name) => name.startsWith("round/exam-")).map((name) => name.slice("round/".length));
const exams = () => examKeys().map(roundCalled).filter(Boolean).sort((a, b) => a.started - b.started);
const isRunning = (round) => Boolean(round.deadline) && !round.handedIn;
const runningExam = () => exams().find(isRunning);

function timeLeft(exam) {
  const seconds = Math.max(0, Math.ceil((exam.deadline - Date.now()) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}

async function startExam({ papers }, minutes) {
  const number = examKeys().length + 1;
  const items = [];
  for (const id of papers[number % papers.length]) {
    items.push({ problem: id, attempt: addAttempt(id, await unpack(problemCalled(id).packed), { exam: "open" }) });
  }
  const [key, started] = [`exam-${number}`, Date.now()];
  keepRound({ key, title: `Mock exam ${number}`, items, started, deadline: started + minutes * 60_000 });
  goTo(address("round", key, 1));
}

async function handIn(exam) {
  const variants = await Promise.all(exam.items.map((item) => unpack(problemCalled(item.problem).packed)));
  exam.items.forEach((item, index) => {
    const work = { ...(workOn(item) ?? newWork("")), exam: "closed" };
    const variant = variants[index].find((each) => each.id === work.variant);
    // If an updated page has lost these numbers, the problem is left out of the score.
    if (!variant) return keepWork(item.problem, item.attempt ?? Infinity, work);
    const attempt = new Attempt(variant, work, () => keepWork(item.problem, item.attempt, work));
    attempt.reveal();
    attempt.save();
  });
  keepRound({ ...exam, handedIn: Math.min(Date.now(), exam.deadline) });
  byId("dialog").close();
  goTo(address("round", exam.key));
}

// The deadline is stored, so the time runs on while the page is closed.
async function watchTheClock() {
  const exam = runningExam();
  if (exam && Date.now() >= exam.deadline) await handIn(exam);
  else if (exam && byId("clock")) {
    byId("clock").textContent = timeLeft(exam);
    byId("clock").classList.toggle("late", exam.deadline - Date.now() < 60_000);
  }
  setTimeout(watchTheClock, 1000);
}

function showExamSetup() {
  if (runningExam()) return showExamOverview(runningExam());
  const usual = DATA.lineups.find((each) => each.isUsual);
  const size = (each, index) => html`<option value="${index}" ${each === usual && "selected"}>${each.count}</option>`;
  const minutesFor = (lineup) => Math.min(MOST_MINUTES, lineup.count * MINUTES_FOR_A_PROBLEM);
  show("Mock exam", html`<header class="top">${backLink()}</header><h1 tabindex="-1">Mock exam</h1>
    <form class="card" id="setup">
      <p>Work against the clock, with no hints and no marks until you hand in. You can go back to any problem. Then you get
        your score, with feedback and a solution for each.</p>${raw(DATA.instructions)}
      <div class="fields"><label>Problems <select id="size">${DATA.lineups.map(size)}</select></label>
        <label>Minutes <input id="minutes" type="number" min="1" max="${MOST_MINUTES}" value="${minutesFor(usual)}" required></label></div>
      <p class="note">The clock keeps running if you close the page. When the time is up, your answers are handed in.</p>
      <div class="actions"><button class="main">Start the exam</button></div>
    </form>`);
  const chosen = () => DATA.lineups[byId("size").value];
  byId("size").addEventListener("change", () => (byId("minutes").value = minutesFor(chosen())));
  byId("setup").addEventListener("submit", (event) => {
    event.preventDefault();
    all("button")[0].disabled = true;
    startExam(chosen(), byId("minutes").valueAsNumber);
  });
}

function examResult(exam) {
  const { text, percent } = scoreOf(exam);
  const minutes = Math.max(1, Math.round((exam.handedIn - exam.started) / 60_000));
  const unmarked = exam.items.filter((item) => resultOf(item) && !isDone(item)).length;
  return html`<p class="headline">${percent}%</p>
    <p>${text}, in ${counted(minutes, "minute")}.${exam.handedIn === exam.deadline && " The time ran out."}</p>
    ${unmarked > 0 && html`<p>That will rise once you mark your own writing, in ${counted(unmarked, "problem")}.</p>`}
    <div class="actions stacked"><a class="button main" href="${address("round", exam.key, 1)}">Review your answers</a>
      ${retryButton(exam)}</div>`;
}

function showExamOverview(exam) {
  const blank = exam.items.filter((item) => itemState(item) === "new").length;
  const status = blank ? `You have not started ${counted(blank, "problem")}.` : "You have started every problem.";
  const running = html`<p class="headline" id="clock" role="timer">${timeLeft(exam)}</p><p>${status}</p>
    <div class="actions stacked">${button("Hand in", "handIn", { style: "main" })}</div>`;
  const markup = html`<header class="top">${backLink()}</header><h1 tabindex="-1">${exam.title}</h1>
    <div class="card result">${isRunning(exam) ? running : examResult(exam)}</div><div class="card flush">${itemRows(exam)}</div>`;
  show(exam.title, markup, {
    retry: () => retry(exam),
    async handIn() {
      if (await openDialog("Hand in?", html`<p>${status} You cannot change your answers afterward.</p>`, "Hand in")) handIn(exam);
    },
  });
}

// The page around a problem: which one is shown, the buttons, and the overview of progress.

const progress = new Progress(DATA.id);
const form = byId("problem");
let current; // { problem, variants, attempt }

// A problem is unpacked only when it is opened, so a page with many opens as quickly as a page with one.
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

const selected = () => DATA.problems.filter((problem) => [problem.topic, ""].includes(byId("topic").value));
const numberOf = (problem) => DATA.problems.indexOf(problem) + 1;

function showOverview() {
  const entries = selected().map((problem) => [problem, progress.get(problem.id)]);
  const solved = entries.filter(([, entry]) => entry.solved).length;
  byId("tally").textContent = `${byId("topic").value || "All problems"}: ${solved} of ${entries.length} solved`;
  Object.assign(byId("meter"), { max: entries.length, value: solved });
  byId("tiles").replaceChildren(...entries.map(([problem, entry]) => tile(problem, entry)));
  if (!progress.lasts) byId("kept").textContent = "This browser will not keep your progress once the page is closed.";
}

function tile(problem, entry) {
  const link = Object.assign(document.createElement("a"), { href: `#${numberOf(problem)}`, text: numberOf(problem) });
  link.className = entry.solved ? "solved" : entry.tried ? "tried" : "";
  link.setAttribute("aria-label", `Problem ${link.text} ${link.className}`.trim());
  if (problem === current.problem) link.setAttribute("aria-current", "true");
  const item = document.createElement("li");
  item.append(link);
  return item;
}

function outcome({ variant, work, unfinished }) {
  if (!work.checked.length) return "";
  if (unfinished.length) return `${variant.parts.length - unfinished.length} of ${variant.parts.length} right so far.`;
  return work.revealed ? "All right. To solve it unaided, try new numbers." : "All right. Solved!";
}

// Store the work, and bring the screen up to date with it.
function refresh() {
  const { problem, attempt } = current;
  const { work } = attempt;
  const finished = !attempt.unfinished.length;
  const earned = { ...(finished && !work.revealed && { solved: true }), ...(work.checked.length && { tried: true }) };
  progress.update(problem.id, { variant: attempt.variant.id, work, ...earned });
  attempt.show();
  byId("outcome").textContent = outcome(attempt);
  byId("outcome").classList.toggle("solved", finished);
  const onward = finished || work.revealed ? (progress.get(problem.id).solved ? "next" : "again") : "check";
  for (const id of ["check", "again", "next"]) byId(id).classList.toggle("main", id === onward);
  showOverview();
}

function showSolution(shown) {
  byId("solution").hidden = !shown;
  byId("reveal").setAttribute("aria-expanded", shown);
  // The title can give the answer away, so it appears only with the solution.
  byId("title").textContent = shown ? `Solution: ${current.problem.title}` : "Solution";
  fitToScreen();
}

function present(problem, variants, index, work) {
  form.hidden = document.querySelector("nav").hidden = false;
  byId("fault").hidden = true;
  current = { problem, variants, attempt: new Attempt(variants[index], work) };
  byId("position").textContent = `Problem ${numberOf(problem)}`;
  byId("variant").textContent = `Variant ${index + 1} of ${variants.length}`;
  byId("again").textContent = variants.length > 1 ? "New numbers" : "Try again";
  byId("next").hidden = DATA.problems.length === 1;
  showSolution(false);
  refresh();
}

function toTheTop() {
  form.querySelector("h2").focus({ preventScroll: true });
  form.scrollIntoView();
}

async function openProblem(problem) {
  const variants = await unpack(problem.packed);
  const { variant, work } = progress.get(problem.id);
  const index = variants.findIndex((each) => each.id === variant);
  progress.update("page", { problem: problem.id });
  present(problem, variants, Math.max(index, 0), index < 0 ? {} : work);
}

const inTheAddress = () => DATA.problems[location.hash.slice(1) - 1];

async function goTo(problem) {
  history.pushState(null, "", `#${numberOf(problem)}`);
  await openProblem(problem);
}

function announce(text) {
  byId("spoken").textContent = text;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { attempt } = current;
  const from = attempt.variant.parts.find((part) => part.label === document.activeElement.name);
  attempt.check();
  refresh();
  const [first] = attempt.unfinished;
  const said = (part) => `(${part.label}) ${byId(`feedback-${part.label}`).textContent}`;
  if (!attempt.work.checked.length) byId("outcome").textContent = "Give an answer first, or take a hint.";
  if (!first) return byId("outcome").focus();
  announce([from && said(from), byId("outcome").textContent].filter(Boolean).join(" "));
  if (from) {
    // Enter moves on from a right answer, and stays on any other.
    const later = attempt.variant.parts.slice(attempt.variant.parts.indexOf(from));
    const next = later.find((part) => attempt.unfinished.includes(part)) ?? first;
    if (next !== from) attempt.fields(next.label)[0].focus();
  } else {
    // Focusing the box itself would bring a phone's keyboard up over the feedback.
    const feedback = byId(`feedback-${first.label}`);
    if (feedback.textContent) Object.assign(feedback, { tabIndex: -1 }).focus();
  }
});

form.addEventListener("input", ({ target }) => {
  current.attempt.edited(target.name);
  refresh();
});

byId("content").addEventListener("click", ({ target }) => {
  const { attempt } = current;
  const { hint: hinted, undefined: answered, compare } = target.dataset ?? {};
  if (hinted) {
    const hint = attempt.nextHint(hinted);
    refresh();
    hint.focus();
  } else if (compare) {
    // The answer may be on paper, so the box can be empty.
    attempt.check([compare]);
    refresh();
    byId(`model-${compare}`).focus();
  } else if (answered) {
    attempt.fields(answered)[0].value = "undefined";
    attempt.edited(answered);
    refresh();
    announce(`(${answered}) undefined`);
  }
});

byId("reveal").addEventListener("click", () => {
  const shown = byId("solution").hidden;
  // A written answer is judged by its model answer, so only the other parts must be right beforehand.
  if (current.attempt.unfinished.some((part) => current.attempt.verdict(part)[0] !== "written")) {
    current.attempt.work.revealed = true;
  }
  showSolution(shown);
  refresh();
  if (!shown) return;
  byId("title").focus({ preventScroll: true });
  byId("solution").scrollIntoView();
});

byId("again").addEventListener("click", () => {
  const { problem, variants, attempt } = current;
  present(problem, variants, (variants.indexOf(attempt.variant) + 1) % variants.length, {});
  toTheTop();
});

byId("next").addEventListener("click", async () => {
  const problems = selected();
  await goTo(problems[(problems.indexOf(current.problem) + 1) % problems.length]);
  toTheTop();
});

byId("topic").addEventListener("change", async () => {
  progress.update("page", { topic: byId("topic").value });
  const problems = selected();
  if (problems.includes(current.problem)) showOverview();
  else await goTo(problems.find((problem) => !progress.get(problem.id).solved) ?? problems[0]);
});

byId("reset").addEventListener("click", async () => {
  if (!confirm("Erase your answers and progress on this page?")) return;
  progress.clear();
  byId("topic").value = "";
  await goTo(DATA.problems[0]);
});

addEventListener("hashchange", async () => {
  if (!inTheAddress()) return;
  byId("overview").open = false;
  await openProblem(inTheAddress());
  toTheTop();
});
addEventListener("resize", fitToScreen);

function start() {
  const topics = [...new Set(DATA.problems.map((problem) => problem.topic))].sort();
  const last = progress.get("page");
  byId("topic").append(...topics.map((topic) => new Option(topic, topic, false, topic === last.topic)));
  byId("topics").hidden = topics.length < 2;
  const problem = inTheAddress() ?? DATA.problems.find((each) => each.id === last.problem) ?? DATA.problems[0];
  openProblem(problem);
  history.replaceState(null, "", `#${numberOf(problem)}`);
}

start();

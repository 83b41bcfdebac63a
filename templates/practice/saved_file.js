// Save progress to a file, restore it, or erase it.

const SAVED_KIND = "quizgen progress";
const LARGEST_SAVED_BYTES = 20_000_000;

function saveProgress() {
  const entries = Object.fromEntries(store.names.map((name) => [name, store.get(name)]));
  const saved = { kind: SAVED_KIND, format: PROGRESS_FORMAT, page: DATA.id, title: DATA.title, at: Date.now(), entries };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(saved)], { type: "application/json" }));
  link.download = `${DATA.title.replace(/[^\p{L}\p{N}]+/gu, " ").trim().slice(0, 60)} progress.json`.trim();
  link.click();
}

const problemsIn = (saved) => DATA.problems.filter((problem) => saved.entries[`problem/${problem.id}`]);

function whyUnusable(saved) {
  if (saved?.kind !== SAVED_KIND) return "This is not a whole file of saved progress. Choose one that “Save to a file” made.";
  if (saved.format > PROGRESS_FORMAT) return "This file comes from a newer version of the page. Restore it there.";
  const isWhole = isObject(saved.entries) && Object.entries(saved.entries).every((entry) => isEntry(...entry));
  if (saved.format !== PROGRESS_FORMAT || !isWhole) return "This file is damaged.";
  if (saved.page !== DATA.id && !problemsIn(saved).length) return `This file is from another page, “${saved.title}”.`;
  return "";
}

async function restoreProgress(file) {
  const saved = file.size > LARGEST_SAVED_BYTES ? null : parsed(await file.text());
  const fault = whyUnusable(saved);
  if (fault) return openDialog("Nothing was restored", html`<p>${fault}</p>`);
  const source = saved.page === DATA.id ? "" : ` from another page, “${saved.title}”,`;
  const question = html`<p>The file was saved${source} on ${showDate(saved.at)}, with work on
    ${counted(problemsIn(saved).length, "problem")}. It will replace this page's progress in this browser.</p>`;
  if (!(await openDialog("Restore your progress?", question, "Restore"))) return;
  const { page, ...entries } = saved.entries;
  store.replaceAll(entries);
  await showAddress();
  announce("Your progress is restored.");
}

async function eraseProgress() {
  const warning = html`<p>This erases your answers, results and progress on this page. Other pages keep theirs.</p>`;
  if (!(await openDialog("Start over?", warning, "Erase"))) return;
  store.replaceAll({});
  await showAddress();
}

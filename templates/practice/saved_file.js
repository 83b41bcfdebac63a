// Save progress to a file, restore it, or erase it.

const SAVED_KIND = "quizgen progress";
const LARGEST_SAVED_BYTES = 20_000_000;

const storedEntries = () => Object.fromEntries(store.names.map((name) => [name, store.get(name)]));

function saveProgress() {
  const page = { page: DATA.id, title: DATA.title, problems: DATA.problems.map((problem) => problem.id) };
  const saved = { kind: SAVED_KIND, format: PROGRESS_FORMAT, at: Date.now(), ...page, entries: storedEntries() };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(saved)], { type: "application/json" }));
  link.download = `${DATA.title.replace(/[^\p{L}\p{N}]+/gu, " ").trim().slice(0, 60)} progress.json`.trim();
  link.click();
}

const areEntries = (entries) => isObject(entries) && Object.entries(entries).every((entry) => isEntry(...entry));
const isSavedFile = shape({ at: isNumber, page: isText, title: isText, problems: listOf(isText), entries: areEntries });

function whyUnusable(saved) {
  if (saved?.kind !== SAVED_KIND) return "This is not a whole file of saved progress. Choose one that “Save to a file” made.";
  if (saved.format > PROGRESS_FORMAT) return "This file comes from a newer version of the page. Restore it there.";
  if (saved.format !== PROGRESS_FORMAT || !isSavedFile(saved)) return "This file is damaged.";
  if (saved.page !== DATA.id || !isEdition(saved.problems)) return `This file is from another page, “${saved.title}”. Restore it there.`;
  return "";
}

function workIn(entries) {
  const worked = DATA.problems.filter((problem) => entries[`problem/${problem.id}`]?.attempts.some((work) => !isBlank(work)));
  return `work on ${counted(worked.length, "problem")}`;
}

async function restoreProgress(file) {
  const saved = file.size > LARGEST_SAVED_BYTES ? null : parsed(await file.text());
  const fault = whyUnusable(saved);
  if (fault) return openDialog("Nothing was restored", html`<p>${fault}</p>`);
  const question = html`<p>The file was saved on ${showDate(saved.at)}, with ${workIn(saved.entries)}.
    It will replace what this browser has, which is ${workIn(storedEntries())}.</p>`;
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

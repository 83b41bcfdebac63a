// Keep progress in the browser. Each problem, round and lesson has an entry of its own, so two tabs keep each other's work.

const PROGRESS_FORMAT = 2;

// Storage is shared with other pages, and a saved file may have been edited, so each entry's shape is checked.
const isObject = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
const isText = (value) => typeof value === "string";
const isNumber = Number.isFinite;
const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);
const tableOf = (fits) => (value) => isObject(value) && Object.values(value).every(fits);
const optional = (fits) => (value) => value === undefined || fits(value);
const shape = (fields) => (value) => isObject(value) && Object.entries(fields).every(([key, fits]) => fits(value[key]));

const isCount = (value) => Number.isInteger(value) && value >= 0;
const oneOf = (...values) => (value) => values.includes(value);
const isFlag = oneOf(true, false, undefined);

const isResult = shape({
  at: isNumber,
  rating: oneOf("again", "hard", "good", null),
  done: isFlag,
  solved: isFlag,
  points: isNumber,
  worth: isNumber,
  made: listOf(isText),
  avoided: listOf(isText),
});
const isWork = shape({
  variant: isText,
  answers: tableOf(listOf(isText)),
  checked: listOf(isText),
  hints: tableOf(isCount),
  first: tableOf(shape({ status: oneOf("right", "follow-through", "wrong", "skipped", "self-marked"), credit: isNumber, made: listOf(isText) })),
  revealed: isFlag,
  exam: oneOf("open", "closed", undefined),
  result: optional(isResult),
});
const isRound = shape({
  title: isText,
  items: listOf(shape({ problem: isText, attempt: optional(isCount) })),
  topic: optional(isText),
  number: optional(isCount),
  started: optional(isNumber),
  deadline: optional(isNumber),
  handedIn: optional(isNumber),
});
const SHAPES = new Map([
  ["problem", shape({ attempts: listOf(isWork) })],
  ["lesson", shape({ section: optional(isCount), examples: optional(tableOf(isWork)) })],
  ["round", isRound],
  ["page", shape({ problems: listOf(isText) })],
]);
const isEntry = (name, value) => SHAPES.get(name.split("/")[0])?.(value) ?? false;

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function browserStorage() {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
}

class Store {
  constructor(prefix) {
    this.prefix = prefix;
    // Where storage is blocked or full, progress lasts until the page is closed.
    this.unsaved = new Map();
  }

  get(name) {
    const value = parsed(this.unsaved.get(name) ?? browserStorage()[this.prefix + name]);
    return isEntry(name, value) ? value : undefined;
  }

  set(name, value) {
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, JSON.stringify(value));
    }
    byId("unsaved").hidden = this.unsaved.size === 0;
  }

  // The names of the student's own entries, which are all but "page".
  get names() {
    const keys = Object.keys(browserStorage()).filter((key) => key.startsWith(this.prefix));
    const names = new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()]);
    return [...names].filter((name) => name !== "page");
  }

  replaceAll(entries) {
    for (const name of this.names) {
      this.unsaved.delete(name);
      delete browserStorage()[this.prefix + name];
    }
    for (const [name, value] of Object.entries(entries)) this.set(name, value);
  }
}

// How much two lists of problems have in common, as a share of the shorter.
function overlap(problems) {
  const shared = DATA.problems.filter((problem) => problems.includes(problem.id));
  return shared.length / Math.max(1, Math.min(problems.length, DATA.problems.length));
}

// Pages with one name are editions of one page if most of their problems are the same.
const isEdition = (problems) => overlap(problems) > 0.5;

function openStore() {
  const numbered = (number) => new Store(`quizgen/${PROGRESS_FORMAT}/${DATA.id}/${number}/`);
  const known = [];
  while (numbered(known.length).get("page")) known.push(numbered(known.length));
  const likeness = (each) => overlap(each.get("page").problems);
  const [same] = known.filter((each) => isEdition(each.get("page").problems)).sort((a, b) => likeness(b) - likeness(a));
  const opened = same ?? numbered(known.length);
  if (!known.length) for (const [name, value] of fromFormat1()) opened.set(name, value);
  opened.set("page", { problems: DATA.problems.map((problem) => problem.id) });
  return opened;
}

const newWork = (variant) => ({ variant, answers: {}, checked: [], hints: {}, first: {} });

// Format 1 had one store for all pages with a title. Each page copies its own problems, and leaves the store as it is.
function* fromFormat1() {
  for (const problem of DATA.problems) {
    const old = parsed(browserStorage()[`quizgen/1/${DATA.format1Id}/${problem.format1Id}`]);
    const work = { ...newWork(old?.variant), ...old?.work };
    if (!isWork(work)) continue;
    const result = { at: Date.now(), points: 0, worth: 0, made: [], avoided: [] };
    const solved = { ...newWork(""), result: { ...result, rating: "good", done: true, solved: true } };
    if (old.solved && work.checked.length && !work.revealed) work.result = solved.result;
    if (!old.solved && (old.tried || work.revealed)) work.result = { ...result, rating: "again", done: work.revealed };
    yield [`problem/${problem.id}`, { attempts: old.solved ? [solved, work] : [work] }];
  }
}

const store = openStore();

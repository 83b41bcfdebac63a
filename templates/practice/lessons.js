// Lessons, a section at a time, and the glossary.

const lessonOn = (topic) => DATA.topics.find((each) => each.id === topic)?.lesson;
const lessonProgress = (topic) => store.get(`lesson/${topic}`) ?? {};
const keepLesson = (topic, changes) => store.set(`lesson/${topic}`, { ...lessonProgress(topic), ...changes });

function lessonAddress(topic) {
  const { isRead, section } = lessonProgress(topic);
  return address("lesson", topic, isRead ? 1 : (section ?? 1));
}

// The address of the problem from which the student came to a lesson.
let cameFrom = "";

function exampleIn(topic, number, variant) {
  const stored = lessonProgress(topic).examples?.[number];
  const keep = (work) => keepLesson(topic, { examples: { ...lessonProgress(topic).examples, [number]: work } });
  return new Attempt(variant, stored?.variant === variant.id ? stored : newWork(variant.id), keep);
}

async function showLesson(topic, position) {
  const lesson = lessonOn(topic);
  const sections = lesson ? await unpack(lesson.packed) : [];
  const number = Number(position);
  const section = sections[number - 1];
  if (!section) return showHome();
  const isLast = number === sections.length;
  keepLesson(topic, { section: number, ...(isLast && { isRead: true }) });
  const back = number > 1 && html`<a class="button" href="${address("lesson", topic, number - 1)}">Back</a>`;
  const next = html`<a id="onward" class="button main" href="${address("lesson", topic, number + 1)}">Next</a>`;
  const end = cameFrom
    ? html`<a id="onward" class="button main" href="${cameFrom}">Back to the problem</a>`
    : html`<button type="button" id="onward" class="main" data-action="practise">Practice this topic</button>`;
  const onward = isLast ? end : next;
  const attempt = section.example && exampleIn(topic, number, section.example);
  const [{ name }, heading] = [topicCalled(topic), section.heading || lesson.title];
  const markup = html`<header class="top">${cameFrom ? backLink("The problem", cameFrom) : backLink(name, address("topic", topic))}
      <span class="note">${number} of ${sections.length}</span></header>
    <div class="pips" aria-hidden="true">${sections.map((_, index) => html`<i class="${index < number && "read"}"></i>`)}</div>
    <article class="card"><p class="eyebrow">${lesson.title}</p><h1 tabindex="-1">${heading}</h1>
      <div id="reading" class="prose">${raw(section.text)}</div>
      ${attempt ? problemMarkup(attempt, onward, back) : html`<div class="dock"><div class="actions">${back}${onward}</div></div>`}
    </article>`;
  show(heading, markup, { practise: () => practiseTopic(topic) });
  linkTerms(topic, byId("reading"));
  if (attempt) new ProblemForm(attempt, { topic, scored: false });
}

const TERM_NAMED = new Map(DATA.terms.flatMap((term, index) => term.linked.map((name) => [name.toLowerCase(), index])));
const TERM_NAMES = [...TERM_NAMED.keys()].sort((a, b) => b.length - a.length).map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
const TERM = new RegExp(`(?<![\\w-])(${TERM_NAMES.join("|") || "(?!)"})s?(?![\\w-])`, "gi");

// A single word is a term only in the topics that teach it or build on it: a "safety score" is no classifier's score.
const isMeant = (name, term, topic) => /[ -]|^[A-Z]+$/.test(name) || !lessonOn(topic) || DATA.terms[term].topicsUsing.includes(topic);

// Make the first mention of each term a link to its entry.
function linkTerms(topic, ...roots) {
  const seen = new Set();
  for (const root of roots) {
    const [walker, nodes] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((each) => !each.parentElement.closest("a, small, math, svg, table, pre, code"))) {
      const mentions = [...node.data.matchAll(TERM)].filter((match) => {
        const term = TERM_NAMED.get(match[1].toLowerCase());
        return term !== undefined && isMeant(match[1], term, topic) && !seen.has(term) && seen.add(term);
      });
      for (const match of mentions.reverse()) {
        const [range, link] = [new Range(), document.createElement("a")];
        Object.assign(link, { className: "term", href: "#glossary" });
        Object.assign(link.dataset, { action: "term", for: TERM_NAMED.get(match[1].toLowerCase()) });
        range.setStart(node, match.index);
        range.setEnd(node, match.index + match[0].length);
        range.surroundContents(link);
      }
    }
  }
}

function explainTerm(index) {
  const term = DATA.terms[index];
  const lesson = lessonOn(term.topic);
  const link = lesson && html`<p>Lesson: <a href="${address("lesson", term.topic, 1)}">${lesson.title}</a></p>`;
  openDialog(term.name, html`<div class="entry">${raw(term.entry)}</div>${link}`);
}

function showGlossary() {
  const row = (term, index) => html`<li><button type="button" class="row" data-action="term" data-for="${index}">
    <span><b>${term.name}</b><small>${term.otherNames.join(", ")}</small></span></button></li>`;
  show("Glossary", html`<header class="top">${backLink()}</header><h1 tabindex="-1">Glossary</h1>
    <input type="search" id="search" aria-label="Find a term" placeholder="Find a term" autocomplete="off">
    <div class="card flush"><ul class="rows">${DATA.terms.map(row)}</ul><p id="no-term" hidden>No term has that name.</p></div>`);
  byId("search").addEventListener("input", ({ target }) => {
    for (const item of all("li")) item.hidden = !item.textContent.toLowerCase().includes(target.value.trim().toLowerCase());
    byId("no-term").hidden = all("li").some((item) => !item.hidden);
  });
}

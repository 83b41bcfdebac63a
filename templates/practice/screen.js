// What every screen uses: safe markup, showing it, the dialog, and fitting wide things on a phone.

const byId = (id) => document.getElementById(id);
const all = (selector, root = byId("screen")) => [...root.querySelectorAll(selector)];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const pointsOutOf = ({ points, worth }) => `${Number(points.toFixed(2))} of ${counted(Number(worth.toFixed(2)), "point")}`;
const showDate = (time) => new Date(time).toLocaleDateString("en", { day: "numeric", month: "short" });
const address = (...steps) => `#${steps.map(encodeURIComponent).join("/")}`;

// HTML that is already safe: what the export wrote, or what `html` made.
class Markup {
  constructor(text) {
    this.text = text ?? "";
  }
}
const raw = (text) => new Markup(text);

function written(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(written).join("");
  if (value === false || value === null || value === undefined) return "";
  return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

// A template whose values are escaped. A list is joined, and false leaves nothing.
const html = (pieces, ...values) => raw(pieces.map((piece, index) => piece + written(values[index])).join(""));

// Problems and lessons are unpacked only when opened, so a large page opens as quickly as a small one.
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

// What the buttons on the screen do, by their `data-action`. Each is given the button's `data-for`.
let actions = {};

function show(title, markup, itsActions = {}) {
  actions = itsActions;
  document.title = title ? `${title} · ${DATA.title}` : DATA.title;
  byId("screen").innerHTML = markup.text;
  fitToScreen();
  scrollTo(0, 0);
  all("h1")[0].focus({ preventScroll: true });
}

// Leaves unchanged content alone, so that focus inside it stays. Says whether it changed.
function setContent(element, markup) {
  if (element.shown === markup.text) return false;
  element.innerHTML = element.shown = markup.text;
  return true;
}

function bringIntoView(element, block = "center") {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}

function announce(text) {
  byId("spoken").textContent = text;
}

const button = (name, action, { style = "", subject = "", label = name } = {}) =>
  html`<button type="button" class="${style}" data-action="${action}" data-for="${subject}" aria-label="${label}">${name}</button>`;

const backLink = (name = "Home", to = "#") => html`<a class="back" href="${to}">${name}</a>`;

// With `yes`, a question. Resolves to whether the student agreed.
function openDialog(heading, body, yes) {
  const dialog = byId("dialog");
  dialog.innerHTML = html`<form method="dialog"><h2 id="dialog-heading" tabindex="-1" autofocus>${heading}</h2><div>${body}</div>
    <div class="actions"><button>${yes ? "Cancel" : "Close"}</button>${yes && html`<button class="main" value="yes">${yes}</button>`}</div>
    </form>`.text;
  dialog.returnValue = "";
  dialog.showModal();
  fitToScreen();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

const SMALLEST_PERCENT = 82;
const SMALLEST_LABEL_PIXELS = 11.5;
const LARGEST_LABEL_PIXELS = 15;

// What is too wide shrinks a little. If it still does not fit it scrolls, by keyboard too, and says so.
function fitToScreen() {
  for (const chart of all(".figure > svg", document)) {
    const widthInLetters = chart.viewBox.baseVal.width / chart.getAttribute("font-size");
    chart.style.minWidth = `${widthInLetters * SMALLEST_LABEL_PIXELS}px`;
    chart.style.maxWidth = `${widthInLetters * LARGEST_LABEL_PIXELS}px`;
  }
  for (const wide of all(".wide, .step, .figure", document)) {
    const overflows = () => wide.scrollWidth > wide.clientWidth + 1;
    wide.style.fontSize = "";
    wide.classList.remove("scrolls");
    if (overflows()) wide.style.fontSize = `${Math.max(SMALLEST_PERCENT, (96 * wide.clientWidth) / wide.scrollWidth)}%`;
    wide.classList.toggle("scrolls", overflows());
    if (overflows()) wide.tabIndex = 0;
    else wide.removeAttribute("tabindex");
  }
}

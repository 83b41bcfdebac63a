// Keys, the checklist's sum and the search. The server does the rest, through ordinary forms and links.
"use strict";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const TEXT_FIELD = "input:not([type=checkbox])";

function press(control) {
  if (control.matches(TEXT_FIELD)) {
    control.focus();
    control.select();
  } else {
    control.click();
    if (control.matches("summary") && control.parentElement.open) {
      (control.parentElement.querySelector(".ring") ?? control).scrollIntoView({ block: "nearest" });
      control.parentElement.querySelector("input:not([type=hidden])")?.focus();
    }
  }
}

const controlFor = (key) => all("[data-key]").find((each) => each.dataset.key.toLowerCase() === key.toLowerCase());
const found = () => all("[data-words]:not([hidden]) :is(a, button)");

// The arrows go through what the search found, and Enter takes it if there is only one.
function moveInSearch(event) {
  const stops = [one("#search"), ...found()];
  const at = stops.indexOf(event.target);
  if (at < 0) return false;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[at + step]?.focus();
  else if (event.key !== "Enter" || at > 0) return false;
  else if (stops.length === 2 && event.target.value.trim()) stops[1].click();
  else stops[1]?.focus();
  return true;
}

// True if the key was dealt with.
function handle(event) {
  const { key, target } = event;
  const isTyping = target.matches(TEXT_FIELD);
  if (event.altKey || event.isComposing) return false;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" || (isTyping && target.value)) return false;
  } else if (key === "Enter" && event.repeat) {
    return true;
  } else if (moveInSearch(event)) {
    return true;
  } else if (isTyping) {
    if (key === "Escape") target.blur();
    return false;
  } else if (key === "Enter" && target.matches("a, button, summary")) {
    return false;
  }
  const control = controlFor(key);
  if (control) {
    // A key that is held down must not decide screens that nobody has seen.
    if (!event.repeat) press(control);
    return true;
  }
  if (/^[\d.,]$/.test(key)) one("[data-typing]")?.focus();
  else if (/^\S$/.test(key)) one("[data-typing=any]")?.focus();
  return false;
}

document.addEventListener("keydown", (event) => {
  if (handle(event)) event.preventDefault();
});

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

document.addEventListener("input", ({ target }) => {
  if (target.name === "tick") {
    one("#points").value = one("[data-sums]").dataset.sums.split(" ")[all("[name=tick]:checked").length];
  } else if (target.id === "search") {
    const words = plain(target.value).split(/[\s,]+/);
    for (const row of all("[data-words]")) row.hidden = !words.every((word) => plain(row.dataset.words).includes(word));
    one("#found").textContent = found().length === 1 ? "One found. Enter takes it." : `${found().length} found.`;
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#turn")) one(".scan").dataset.turns = (Number(one(".scan").dataset.turns ?? 0) + 1) % 4;
  const button = target.closest("[data-points]");
  if (!button) return;
  for (const tick of all("[name=tick]")) tick.checked = "all" in button.dataset;
  one("#points").value = button.dataset.points;
  // So that Enter saves, and does not press this button again.
  button.form.querySelector(".primary").focus();
});

// A second key press before the next screen comes would otherwise decide this one twice.
let isSent = false;
document.addEventListener("submit", (event) => {
  if (isSent) event.preventDefault();
  isSent = true;
});
window.addEventListener("pageshow", () => (isSent = false));

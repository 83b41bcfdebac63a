// Show the screen that the address names, and pass on clicks.

const SCREENS = new Map(Object.entries({ topic: showTopic, lesson: showLesson, glossary: showGlossary, round: showRound, exam: showExamSetup }));
const ACTIONS_EVERYWHERE = { term: explainTerm, save: saveProgress };

function stepsOfAddress() {
  try {
    return location.hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

// Screens take a moment to unpack, so each waits for the one before, and the last one asked for is what stays.
let showing = Promise.resolve();

function showAddress() {
  showing = showing.catch(reportError).then(() => {
    const [name, ...rest] = stepsOfAddress();
    if (name !== "lesson") cameFrom = name === "round" ? location.hash : "";
    return (SCREENS.get(name) ?? showHome)(...rest);
  });
  return showing;
}

function goTo(hash) {
  if (location.hash === hash) showAddress();
  else location.hash = hash;
}

let lastClicked;

function onClick(event) {
  const control = event.target.closest("a, button");
  // The second tap of a double tap would land on whatever has taken the place of the first.
  const isStray = event.detail > 1 && lastClicked && control !== lastClicked;
  if (isStray) return event.preventDefault();
  lastClicked = control;
  if (event.target === byId("dialog")) return byId("dialog").close();
  const action = control?.dataset.action;
  if (!action) return;
  event.preventDefault();
  (actions[action] ?? ACTIONS_EVERYWHERE[action])(control.dataset.for);
}

// Another tab may have worked on what this one shows.
let isOutOfDate = false;
addEventListener("storage", ({ key }) => (isOutOfDate ||= Boolean(key?.startsWith(store.prefix))));
addEventListener("focus", () => {
  if (isOutOfDate) showAddress();
  isOutOfDate = false;
});

document.addEventListener("click", onClick);
addEventListener("resize", fitToScreen);
addEventListener("hashchange", () => {
  byId("dialog").close();
  showAddress();
});
showAddress().then(watchTheClock);

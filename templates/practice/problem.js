// An attempt on the screen: its boxes, its feedback and its solution.

const VERDICTS = { right: "Right.", "follow-through": "Right method.", wrong: "Not yet." };
const isOff = (status) => status === "wrong" || status === "follow-through";

// `onward` is the link that leads on, and `more` any other buttons.
function problemMarkup(attempt, onward, more) {
  const { variant } = attempt;
  return html`<form id="problem" data-exam="${attempt.work.exam}" autocomplete="off" novalidate>
    <div id="content"><div class="prose">${raw(variant.question)}</div>${variant.blocks.map((block) => blockMarkup(block, attempt))}</div>
    <div id="outcome" tabindex="-1"></div>
    <section id="solution" aria-labelledby="solution-heading" hidden>
      <h2 id="solution-heading" tabindex="-1">Solution: ${variant.title}</h2><div class="prose">${raw(variant.solution)}</div>
    </section>
    <div class="actions extras">${button("Solution", "solution", { style: "help" })}${more}</div>
    <div class="dock"><p id="so-far"></p><div class="actions"><button id="check" class="help">Check answers</button>${onward}</div></div>
  </form>`;
}

class ProblemForm {
  // The markup must be on the screen. An attempt that is not `scored` belongs to a lesson.
  constructor(attempt, { topic, scored }) {
    Object.assign(this, { attempt, topic, scored, work: attempt.work, form: byId("problem") });
    for (const field of all("[name]", this.form)) {
      const given = attempt.given(field.name);
      if (field.type === "radio" || field.type === "checkbox") field.checked = given.includes(field.value);
      else field.value = given[0] ?? "";
      field.disabled = this.work.exam === "closed" && !field.name.endsWith("-met");
    }
    this.form.addEventListener("input", ({ target }) => this.edited(target.name));
    this.form.addEventListener("change", () => this.work.exam === "open" && this.update());
    this.form.addEventListener("keydown", moveOnGrid);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.work.exam === "open") this.nextBox();
      else this.check();
    });
    for (const name of ["hint", "undefined", "compare", "noneMet"]) actions[name] = (label) => this[name](attempt.part(label));
    actions.solution = () => this.solution();
    if (this.work.exam !== "open") linkTerms(topic, ...all("#content .prose"));
    this.showSolution(this.work.exam === "closed");
    this.update();
  }

  fields(name) {
    return all(`[name="${name}"]`, this.form);
  }

  changed() {
    this.attempt.save();
    this.update();
  }

  edited(name) {
    this.attempt.edit(name, new FormData(this.form).getAll(name));
    if (name.endsWith("-met")) this.attempt.selfMark(this.attempt.part(name.split("-")[0]));
    this.attempt.save();
    this.update(name);
  }

  hint(part) {
    this.work.hints[part.label] = (this.work.hints[part.label] ?? 0) + 1;
    this.changed();
    bringIntoView(byId(`hints-${part.label}`).lastElementChild, "nearest");
  }

  undefined(part) {
    this.fields(part.label)[0].value = "undefined";
    this.edited(part.label);
    announce(`(${part.label}) undefined`);
  }

  // A part with no lines is answered on paper, so its box may be empty.
  async compare(part) {
    if (part.lines && !this.attempt.given(part.label).length && !this.work.first[part.label]) {
      const warning = html`<p>Your box is empty. If you look first, this part scores 0.</p>`;
      if (this.scored && !(await openDialog("See the model answer?", warning, "Show it"))) return;
      this.attempt.skip(part);
    }
    this.attempt.check([part]);
    this.changed();
    bringIntoView(byId(`model-${part.label}`), "start");
  }

  noneMet(part) {
    for (const box of this.fields(`${part.label}-met`)) box.checked = false;
    this.edited(`${part.label}-met`);
  }

  async solution() {
    const { attempt } = this;
    const isEarly = attempt.untried.some((part) => attempt.verdict(part).status !== "written");
    const warning = html`<p>Your answers are marked as they stand, and a part with no answer scores 0.</p>`;
    if (this.scored && isEarly && !(await openDialog("See the solution?", warning, "Show it"))) return;
    attempt.reveal();
    this.showSolution(byId("solution").hidden);
    this.changed();
    if (!byId("solution").hidden) bringIntoView(byId("solution-heading"), "start");
  }

  showSolution(shown) {
    byId("solution").hidden = !shown;
    const [toggle] = all("[data-action=solution]");
    toggle.textContent = toggle.ariaLabel = shown ? "Hide solution" : "Solution";
  }

  nextBox() {
    const boxes = all("[type=text], #onward", this.form);
    boxes[boxes.indexOf(document.activeElement) + 1].focus();
  }

  // Check, and then go to the first thing that needs attention.
  check() {
    const { attempt } = this;
    const from = attempt.parts.find((part) => part.label === document.activeElement.name);
    // Checking an essay shows its model answer and locks it, which Enter in some other box must not do.
    attempt.check(attempt.answered.filter((part) => !from || part.kind !== "written"));
    this.changed();
    if (!this.work.checked.length) byId("so-far").textContent = "Give an answer first.";
    const waiting = attempt.parts.filter((part) => attempt.needsAttention(part));
    const marked = waiting.filter((part) => attempt.verdict(part).status);
    // Enter moves on from a right answer, and stays on any other.
    const later = from && waiting.filter((part) => attempt.parts.indexOf(part) >= attempt.parts.indexOf(from));
    const next = later?.[0] ?? marked[0] ?? waiting[0];
    if (!next) return bringIntoView(byId("outcome"));
    const said = from ? `(${from.label}) ${byId(`feedback-${from.label}`).textContent}` : "";
    announce(`${said} ${byId("so-far").textContent}`);
    const [box, feedback] = [this.fields(next.label)[0], byId(`feedback-${next.label}`)];
    if (!marked.includes(next)) box.scrollIntoView({ block: "center" });
    else if (next.kind === "written") return bringIntoView(byId(`model-${next.label}`), "start");
    else feedback.scrollIntoView({ block: "center" });
    // After a tap, focusing the box would bring a phone's keyboard up over the feedback.
    (from ? box : feedback).focus({ preventScroll: true });
  }

  // `typing` names the field that is being changed.
  update(typing) {
    const { attempt } = this;
    const off = attempt.parts.filter((part) => isOff(attempt.verdict(part).status)).map((part) => part.label);
    for (const part of attempt.parts) {
      const verdict = this.work.exam === "open" ? this.legibility(part, typing) : attempt.verdict(part);
      this.showFeedback(part, verdict, off);
      this.showFields(part, verdict.status);
      this.showHints(part, verdict.status);
    }
    const { done, solved } = attempt.result;
    const right = attempt.parts.filter((part) => !attempt.needsAttention(part));
    const isOver = done && (right.length === attempt.parts.length || Boolean(this.work.revealed));
    byId("so-far").textContent = this.work.checked.length && !isOver ? `${right.length} of ${counted(attempt.parts.length, "part")} done` : "";
    byId("outcome").dataset.status = solved ? "right" : "query";
    setContent(byId("outcome"), html`${done && this.outcome()}`);
    byId("check").classList.toggle("main", !isOver);
    byId("onward").classList.toggle("main", isOver || Boolean(this.work.exam));
    fitToScreen();
  }

  // In an exam nothing is marked, but the student is told of an answer that could not be.
  legibility(part, typing) {
    const [typed] = this.attempt.given(part.label);
    const isReady = part.kind === "number" && typed && part.label !== typing;
    const verdict = isReady && mark(this.attempt.variant.parts, part, this.work.answers);
    return verdict && verdict.status === "unreadable" ? verdict : { status: "" };
  }

  outcome() {
    const { solved, rating } = this.attempt.result;
    const score = pointsOutOf(this.attempt.result);
    if (!this.scored) return html`<strong>${solved ? "All right." : "Done."}</strong> A lesson's questions are not scored.`;
    if (this.work.exam) return html`<strong>${score}.</strong>`;
    if (!solved) return html`<strong>${score} on the first try.</strong>
      Solving it takes every part right first time, so it will come back with new numbers.`;
    const soon = rating === "hard" && " You took a hint, so it comes back tomorrow.";
    return html`<strong>Solved!</strong> Every part was right on the first try.${soon}`;
  }

  // How the first try went, where the verdict on the box does not show it.
  firstTry(part, status) {
    const first = this.work.first[part.label];
    if (!first) return "";
    if (first.status === "skipped") return "Not answered, so it scores 0.";
    if (first.status === "self-marked") {
      return `You marked yourself ${this.attempt.given(`${part.label}-met`).length} of ${part.checklist.length}.`;
    }
    if (first.credit > 0 && first.credit < 1) return `Your first try earns ${Math.round(100 * first.credit)}% of the points.`;
    if (this.work.exam) return status === "query" || status === "unreadable" ? "It scores 0." : "";
    return this.scored && first.credit < 1 && status === "right" ? "Corrected, but the first try is what counts." : "";
  }

  showFeedback(part, { status, said }, off) {
    const feedback = byId(`feedback-${part.label}`);
    const slips = isOff(status) ? (part.uses ?? []).filter((label) => off.includes(label)) : [];
    const heading = this.work.exam && status === "wrong" ? "Wrong." : VERDICTS[status];
    const offersLesson = this.scored && part.label === off[0] && lessonOn(this.topic);
    const sentences = [
      heading && html`<strong>${heading}</strong>`,
      said && raw(said),
      slips.length && `This builds on (${slips.join(") and (")}), so start there.`,
      this.firstTry(part, status),
      offersLesson && html`<a href="${address("lesson", this.topic, 1)}">Read the lesson</a>`,
    ].filter(Boolean);
    const isInTable = Boolean(this.fields(part.label)[0].closest("table"));
    const name = isInTable && sentences.length > 0 && html`<strong>(${part.label})</strong> `;
    feedback.dataset.status = status;
    const isNew = setContent(feedback, html`${name}${sentences.map((sentence) => html`${sentence} `)}`);
    if (isNew && !this.work.exam) linkTerms(this.topic, feedback);
  }

  showFields(part, status) {
    const fields = this.fields(part.label);
    for (const field of fields) {
      // Of several ticks, only the wrong ones are shown as wrong.
      const isRightTick = status === "wrong" && Array.isArray(part.key) && part.key.includes(field.value);
      const isUnticked = field.type !== "text" && !field.checked;
      field.dataset.status = isUnticked ? "" : isRightTick ? "right" : status;
    }
    if (fields[0].type === "text") fields[0].setAttribute("aria-invalid", !["", "right"].includes(status));
    if (part.kind === "plot") joinPoints(part, fields);
    if (part.kind === "written") {
      fields[0].readOnly = Boolean(status);
      all(`[data-action=compare][data-for=${part.label}]`)[0].hidden = Boolean(status);
      byId(`model-${part.label}`).hidden = !status;
      all("fieldset", byId(`model-${part.label}`))[0].disabled = this.work.first[part.label]?.status === "skipped";
    }
  }

  // A hint would count against the student, so none is offered once it can no longer help.
  showHints(part, status) {
    const seen = part.hints.slice(0, this.work.hints[part.label] ?? 0);
    const hint = (text, index) =>
      html`<div class="hint" tabindex="-1"><strong>Hint ${index + 1} for (${part.label}).</strong> ${raw(text)}</div>`;
    setContent(byId(`hints-${part.label}`), html`${seen.map(hint)}`);
    for (const each of all(`[data-action=hint][data-for=${part.label}]`)) {
      each.disabled = seen.length === part.hints.length;
      each.hidden = this.work.revealed || this.work.first[part.label]?.credit === 1 || status === "right" || status === "written";
    }
  }
}

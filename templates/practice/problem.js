// One variant on the screen, and the student's work on it.

const byId = (id) => document.getElementById(id);
const VERDICTS = { right: "Right.", "follow-through": "Right method.", wrong: "Not yet.", written: "Mark it yourself." };

const isOff = (status) => status === "wrong" || status === "follow-through";

const SMALLEST_PERCENT = 72;

// A table or formula that is too wide shrinks a little, and then scrolls, by keyboard too.
function fitToScreen() {
  for (const wide of document.querySelectorAll(".wide, .step")) {
    wide.style.fontSize = "";
    if (wide.scrollWidth > wide.clientWidth && !wide.querySelector("input")) {
      wide.style.fontSize = `${Math.max(SMALLEST_PERCENT, (96 * wide.clientWidth) / wide.scrollWidth)}%`;
    }
    if (wide.scrollWidth > wide.clientWidth) wide.tabIndex = 0;
    else wide.removeAttribute("tabindex");
  }
}

class Attempt {
  // `work` is what is stored: `answers` by field, the labels `checked`, counts of `hints`, and `revealed`.
  constructor(variant, work) {
    this.variant = variant;
    this.work = { answers: {}, checked: [], hints: {}, revealed: false, ...work };
    byId("content").innerHTML = variant.html;
    byId("working").replaceChildren(byId("content").querySelector("template").content);
    for (const field of this.fields()) {
      const given = this.given(field.name);
      if (field.type === "radio" || field.type === "checkbox") field.checked = given.includes(field.value);
      else field.value = given[0] ?? "";
    }
  }

  fields(name) {
    return [...byId("content").querySelectorAll(name ? `[name="${name}"]` : "[name]")];
  }

  given(name) {
    return this.work.answers[name] ?? [];
  }

  // A changed answer loses its verdict until it is checked again. A written one keeps its model answer.
  edited(name) {
    this.work.answers[name] = new FormData(byId("problem")).getAll(name).filter((text) => text.trim());
    if (this.fields(name)[0].type !== "textarea") this.work.checked = this.work.checked.filter((each) => each !== name);
  }

  check(labels = this.variant.parts.map((part) => part.label).filter((label) => this.given(label).length)) {
    this.work.checked = [...new Set([...this.work.checked, ...labels])];
    // The feedback on a number given for an undefined key says that it is undefined.
    this.work.revealed ||= this.variant.parts.some((part) => part.otherwise && this.verdict(part)[0] === "wrong");
  }

  verdict(part) {
    if (!this.work.checked.includes(part.label)) return ["", ""];
    // Follow-through goes by what the boxes hold now, so an answer since corrected carries nothing.
    if (part.kind !== "written") return mark(this.variant.parts, part, this.work.answers);
    const met = this.fields(`${part.label}-met`).every((box) => box.checked);
    return met ? ["right", ""] : ["written", "Tick each thing that your answer does."];
  }

  get unfinished() {
    return this.variant.parts.filter((part) => this.verdict(part)[0] !== "right");
  }

  hints(label) {
    return [...byId("content").querySelectorAll(`[data-hint-of="${label}"]`)];
  }

  nextHint(label) {
    this.work.hints[label] = (this.work.hints[label] ?? 0) + 1;
    return this.hints(label)[this.work.hints[label] - 1];
  }

  show() {
    const wrong = this.variant.parts.filter((part) => isOff(this.verdict(part)[0])).map((part) => part.label);
    for (const part of this.variant.parts) {
      this.showVerdict(part, wrong);
      const hints = this.hints(part.label);
      const seen = this.work.hints[part.label] ?? 0;
      hints.forEach((hint, index) => (hint.hidden = index >= seen));
      if (hints.length) byId("content").querySelector(`[data-hint="${part.label}"]`).disabled = seen >= hints.length;
    }
    fitToScreen();
  }

  showVerdict(part, wrong) {
    const [status, said] = this.verdict(part);
    const slips = isOff(status) ? (part.uses ?? []).filter((label) => wrong.includes(label)) : [];
    const builds = slips.length ? ` This builds on (${slips.join(") and (")}), so start there.` : "";
    const feedback = byId(`feedback-${part.label}`);
    const heading = (feedback.dataset.name ?? "") + (VERDICTS[status] ?? "");
    feedback.innerHTML = status && `<strong>${heading}</strong> ${said}${builds}`;
    feedback.dataset.status = status;
    for (const field of this.fields(part.label)) {
      field.dataset.status = status;
      if (part.kind === "number") field.setAttribute("aria-invalid", !["", "right"].includes(status));
    }
    if (part.kind === "written") byId(`model-${part.label}`).hidden = !status;
  }
}

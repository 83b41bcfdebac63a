// One go at one variant: what was answered, and what the first tries earn. Nothing here touches the screen.

const isTry = (status) => ["right", "follow-through", "wrong"].includes(status);
const SKIPPED = { status: "skipped", credit: 0, made: [] };

class Attempt {
  // `work` is what is stored: `answers` by field, the labels `checked`, counts of `hints`, the `first` try at each part,
  // whether the solution was `revealed`, whether its `exam` is "open" or "closed", and the `result`.
  constructor(variant, work, keep) {
    Object.assign(this, { variant, work, keep });
    this.parts = variant.blocks.flatMap((block) => block.labels).map((label) => this.part(label));
    // Work from format 1 has no first tries, so what it had checked stands for them.
    this.check(this.parts.filter((part) => work.checked.includes(part.label)));
    if (work.revealed) this.reveal();
  }

  part(label) {
    return this.variant.parts.find((part) => part.label === label);
  }

  given(name) {
    return this.work.answers[name] ?? [];
  }

  // A changed answer loses its verdict until it is checked again.
  edit(name, values) {
    this.work.answers[name] = values.filter((text) => text.trim());
    this.work.checked = this.work.checked.filter((label) => label !== name);
  }

  // Follow-through goes by what the boxes hold now, so an answer since corrected carries nothing.
  verdict(part) {
    if (!this.work.checked.includes(part.label)) return { status: "" };
    return part.kind === "written" ? { status: "written" } : mark(this.variant.parts, part, this.work.answers);
  }

  // A slip of form is not yet a try, unless this is the `last` chance.
  check(parts, last = false) {
    this.work.checked = [...new Set([...this.work.checked, ...parts.map((part) => part.label)])];
    for (const part of parts) {
      const { status, credit = 0, made = [] } = this.verdict(part);
      if (isTry(status)) this.work.first[part.label] ??= { status, credit: status === "wrong" ? credit : 1, made };
      else if (last && status !== "written") this.work.first[part.label] ??= { status: "wrong", credit, made };
    }
  }

  skip(part) {
    this.work.first[part.label] ??= SKIPPED;
  }

  selfMark(part) {
    if (this.work.first[part.label]?.status === "skipped") return;
    const credit = this.given(`${part.label}-met`).length / part.checklist.length;
    this.work.first[part.label] = { status: "self-marked", credit, made: [] };
  }

  // Mark what is there, and give up the rest.
  reveal() {
    this.check(this.answered.filter((part) => this.untried.includes(part)), true);
    // What was answered on paper is still the student's to mark.
    this.check(this.parts.filter((part) => part.lines === 0));
    for (const part of this.untried) if (!this.work.checked.includes(part.label)) this.skip(part);
    this.work.revealed = true;
  }

  get answered() {
    return this.parts.filter((part) => this.given(part.label).length);
  }

  get untried() {
    return this.parts.filter((part) => !this.work.first[part.label]);
  }

  needsAttention(part) {
    return part.kind === "written" ? !this.work.first[part.label] : this.verdict(part).status !== "right";
  }

  // As in the drill, an unfinished problem has no rating unless something was missed. Nor has a blank one in an exam.
  get rating() {
    const credits = Object.values(this.work.first).map((first) => first.credit);
    if (this.work.exam && !this.work.checked.length) return null;
    if (credits.some((credit) => credit < 0.5)) return "again";
    if (this.untried.length) return null;
    return credits.some((credit) => credit < 1) || Object.keys(this.work.hints).length ? "hard" : "good";
  }

  get result() {
    const first = (part) => this.work.first[part.label] ?? SKIPPED;
    const made = this.parts.flatMap((part) => first(part).made);
    const unaided = this.parts.filter((part) => first(part).status === "right" && !this.work.hints[part.label]);
    return {
      at: this.work.result?.at ?? Date.now(),
      rating: this.rating,
      done: !this.untried.length,
      solved: this.parts.every((part) => first(part).credit === 1),
      points: sum(this.parts.map((part) => part.worth * first(part).credit)),
      worth: sum(this.parts.map((part) => part.worth)),
      made: [...new Set(made)],
      avoided: [...new Set(unaided.flatMap((part) => part.invites))].filter((id) => !made.includes(id)),
    };
  }

  save() {
    const before = this.work.result;
    if (Object.keys(this.work.first).length || this.work.revealed) {
      this.work.result = this.result;
      // A problem that was left overnight counts on the day that it is finished.
      if (this.work.result.done && !before?.done) this.work.result.at = Date.now();
    }
    this.keep(this.work);
  }
}

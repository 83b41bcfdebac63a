// Keep progress in the browser. Each problem has an entry of its own, so two tabs do not undo each other's work.

const PROGRESS_FORMAT = 1;

class Progress {
  constructor(page) {
    this.prefix = `quizgen/${PROGRESS_FORMAT}/${page}/`;
    // Where storage is blocked or full, progress lasts until the page is closed.
    this.unsaved = new Map();
  }

  get(name) {
    if (this.unsaved.has(name)) return this.unsaved.get(name);
    try {
      return JSON.parse(localStorage.getItem(this.prefix + name)) ?? {};
    } catch {
      return {};
    }
  }

  update(name, changes) {
    const entry = { ...this.get(name), ...changes };
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(entry));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, entry);
    }
  }

  get lasts() {
    return this.unsaved.size === 0;
  }

  clear() {
    this.unsaved.clear();
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(this.prefix)) localStorage.removeItem(key);
    } catch {
      // Storage is blocked, so nothing was kept.
    }
  }
}

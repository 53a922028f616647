/** @typedef {{code: string, language: string, on: string, input: string}} Draft */

/**
 * Keeps one person's draft for one problem in this browser. A signed-in person's is kept under
 * their account, so the next user of the computer is not shown it. A visitor's lasts only as long
 * as the tab.
 */
export class Drafts {
  #viewer;
  #problem;

  /**
   * @param {string} viewer the account's id, or the empty string for a visitor
   * @param {string} problem
   */
  constructor(viewer, problem) {
    this.#viewer = viewer;
    this.#problem = problem;
  }

  /** @returns {Draft | null} */
  load() {
    return this.#read(`draft.${this.#problem}`);
  }

  /** @returns {string | null} */
  lastLanguage() {
    return this.#read("language");
  }

  /**
   * @param {Draft} draft
   * @returns {boolean} false where the browser's storage is full or switched off
   */
  save(draft) {
    try {
      this.#storage().setItem(this.#key(`draft.${this.#problem}`), JSON.stringify(draft));
      this.#storage().setItem(this.#key("language"), JSON.stringify(draft.language));
      return true;
    } catch {
      return false;
    }
  }

  /** Hands over what was written in this tab before signing in, once. */
  takeVisitors() {
    const visitors = new Drafts("", this.#problem);
    const draft = this.#viewer ? visitors.load() : null;
    if (draft) sessionStorage.removeItem(visitors.#key(`draft.${this.#problem}`));
    return draft;
  }

  /** @param {string} name */
  #read(name) {
    try {
      return JSON.parse(this.#storage().getItem(this.#key(name)) ?? "null");
    } catch {
      return null;
    }
  }

  #storage() {
    return this.#viewer ? localStorage : sessionStorage;
  }

  /** @param {string} name */
  #key(name) {
    return `simpan.${this.#viewer || "visitor"}.${name}`;
  }
}

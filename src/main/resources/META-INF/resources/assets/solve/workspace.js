import { Drafts } from "./drafts.js";
import { element, phrase } from "./elements.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/** The code, its language and the input: starts them from a draft or a starter, and saves them. */
export class Workspace {
  #editor;
  #drafts;
  #choice;
  #language = element("[name=language]", HTMLSelectElement);
  #input = element("[name=input]", HTMLTextAreaElement);
  #notice = element("#replaced", HTMLElement);
  #bringBack = element("#replaced button", HTMLButtonElement);
  #savePending = false;

  /**
   * @param {HTMLFormElement} form
   * @param {import("./editor.js").Editor} editor
   */
  constructor(form, editor) {
    this.#editor = editor;
    this.#drafts = new Drafts(form.dataset.viewer ?? "", form.dataset.problem ?? "");
    this.#choice = () => /** @type {HTMLInputElement} */ (form.elements.namedItem("on"));
    this.#start();

    form.addEventListener("input", () => this.#saveSoon());
    this.#language.addEventListener("change", () => {
      // Code that was pasted before its language was picked must stay.
      if (this.#isBlank(editor.code)) editor.replace(this.#starter());
      this.#setLanguage(this.#language.value);
    });
    const startOver = element("#start-over", HTMLButtonElement);
    startOver.hidden = false;
    startOver.addEventListener("click", () => this.replace({ code: this.#starter() }));
  }

  /**
   * @param {string} code
   * @param {string} fileName tells the language
   */
  openSource(code, fileName) {
    const extension = fileName.toLowerCase().split(".").pop() ?? "";
    const options = [...this.#language.options];
    const match = options.find((option) => option.dataset.extensions?.trim().split(" ").includes(extension));
    this.replace({ code, language: match?.value ?? this.#language.value });
  }

  /**
   * Changes some parts, and offers to bring back any work that this displaces.
   * @param {Partial<Draft>} parts
   */
  replace(parts, notice = "") {
    const before = this.#current();
    const after = { ...before, ...parts };
    this.#setOptions(after);
    if (after.code !== before.code) this.#editor.replace(after.code);
    this.#saveSoon();

    const displaced = after.code !== before.code && !this.#isBlank(before.code);
    element("#replaced span", HTMLElement).textContent = notice || phrase("replaced");
    this.#notice.hidden = !notice && !displaced;
    this.#bringBack.hidden = !displaced;
    this.#bringBack.onclick = () => this.replace({ code: before.code, language: before.language });
  }

  #start() {
    const sent = this.#current();
    const draft = this.#drafts.load();
    if (draft) this.#setOptions(draft);
    else this.#setLanguage(this.#drafts.lastLanguage() ?? sent.language);
    this.#editor.begin(draft?.code ?? this.#starter());

    const visitors = this.#drafts.takeVisitors();
    if (sent.code) {
      const input = sent.on === "input" ? { on: sent.on, input: sent.input } : {};
      const origin = this.#notice.querySelector("span")?.textContent ?? "";
      this.replace({ code: sent.code, language: sent.language, ...input }, origin);
    } else if (visitors && !this.#isBlank(visitors.code)) {
      this.replace(visitors);
    }
  }

  /** @returns {Draft} */
  #current() {
    const { value: on } = this.#choice();
    return { code: this.#editor.code, language: this.#language.value, on, input: this.#input.value };
  }

  /** @param {Draft} draft */
  #setOptions({ language, on, input }) {
    this.#setLanguage(language);
    this.#input.value = input;
    const radio = this.#input.form?.querySelector(`[name=on][value="${CSS.escape(on)}"]`);
    if (radio instanceof HTMLInputElement) radio.checked = true;
  }

  /** @param {string} id */
  #setLanguage(id) {
    if ([...this.#language.options].some((option) => option.value === id)) this.#language.value = id;
    this.#editor.highlightAs(this.#language.selectedOptions[0].dataset.mode ?? "text");
  }

  #starter() {
    return this.#language.selectedOptions[0].dataset.starter ?? "";
  }

  /** @param {string} code */
  #isBlank(code) {
    const starters = [...this.#language.options].map((option) => option.dataset.starter?.trim());
    return ["", ...starters].includes(code.trim());
  }

  /** Once for all the changes that one keystroke or paste makes, and before a tab can close. */
  #saveSoon() {
    if (this.#savePending) return;
    this.#savePending = true;
    queueMicrotask(() => {
      this.#savePending = false;
      const saved = this.#drafts.save(this.#current());
      element("#saved", HTMLElement).textContent = phrase(saved ? "saved" : "not-saved");
    });
  }
}

import { element } from "./elements.js";

/** @typedef {import("./history.js").Draft} Draft */

/** The editor and the controls around it, read and set as one draft. */
export class Fields {
  #editor;
  #choice;
  #language = element("[name=language]", HTMLSelectElement);
  #input = element("[name=input]", HTMLTextAreaElement);

  /**
   * @param {HTMLFormElement} form
   * @param {import("./editor.js").Editor} editor
   */
  constructor(form, editor) {
    this.#editor = editor;
    this.#choice = /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem("on"));
    this.#language.addEventListener("change", () => {
      // Code that was pasted before its language was picked must stay.
      if (!this.isCode(editor.code)) editor.replace(this.starter());
      this.setLanguage(this.#language.value);
    });
  }

  /** @returns {Draft} */
  read() {
    return { code: this.#editor.code, language: this.#language.value, on: this.#choice.value, input: this.#input.value };
  }

  /**
   * @param {Draft} draft
   * @param {"begin" | "replace"} how only `replace` can be undone
   */
  show({ code, language, on, input }, how) {
    this.setLanguage(language);
    if (input !== this.#input.value) this.#input.value = input;
    // A problem without samples has only one choice.
    if (this.#choice instanceof RadioNodeList) this.#choice.value = on;
    if (code !== this.#editor.code) this.#editor[how](code);
  }

  /** @param {string} id is ignored if there is no such language */
  setLanguage(id) {
    if (this.#option(id)) this.#language.value = id;
    this.#editor.highlightAs(this.#language.selectedOptions[0].dataset.mode ?? "text");
  }

  /** @param {string} id */
  languageName(id) {
    return this.#option(id)?.text ?? id;
  }

  /**
   * As on the server: letter case counts only where it decides, as between .c and .C, and a final
   * .txt is ignored.
   * @param {string} fileName
   */
  languageOf(fileName) {
    const name = fileName.trim().replace(/\.txt$/i, "");
    const byExtension = (/** @type {string} */ spelling) =>
      // Two languages may share an ending, and then the chosen one stays.
      [...this.#language.selectedOptions, ...this.#language.options].find(({ dataset }) =>
        dataset.extensions?.trim().split(" ").some((extension) => spelling.endsWith(`.${extension}`)),
      );
    return (byExtension(name) ?? byExtension(name.toLowerCase()) ?? this.#language).value;
  }

  starter() {
    return this.#language.selectedOptions[0].dataset.starter ?? "";
  }

  /**
   * Whether someone has written it, unlike a starter.
   * @param {string} code
   */
  isCode(code) {
    const starters = [...this.#language.options].map((option) => option.dataset.starter?.trim());
    return !["", ...starters].includes(code.trim());
  }

  /**
   * Whether someone has written it, unlike the sample that the box starts with.
   * @param {string} input
   */
  isInput(input) {
    return !["", this.#input.dataset.starter?.trim()].includes(input.trim());
  }

  /** @param {Draft} draft */
  isWork({ code, input }) {
    return this.isCode(code) || this.isInput(input);
  }

  /** @param {string} id */
  #option(id) {
    return [...this.#language.options].find((option) => option.value === id);
  }
}

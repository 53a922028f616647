import { ace } from "../ace.js";
import { phrase } from "./elements.js";

/** @typedef {{line: number, column: number, text: string}} Mark Both count from 1. */

ace.config.setMessages(new Proxy({}, { get: (_, english) => phrase(String(english)) }));

/** Ace, in place of a text area. The text area keeps the code, so its form is sent as before. */
export class Editor {
  #ace;
  /** @type {number[]} */
  #markers = [];

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    const container = document.createElement("div");
    area.after(container);
    area.hidden = true;
    this.#ace = ace.edit(container, {
      value: area.value,
      theme: { cssClass: "ace-simpan" },
      newLineMode: "unix",
      useWorker: false,
      wrap: true,
      showPrintMargin: false,
      showFoldWidgets: false,
      // Tab indents, so Escape leaves the editor, and Enter goes back in.
      enableKeyboardAccessibility: true,
    });
    this.#ace.renderer.setScrollMargin(6, 6);
    this.#ace.textInput.getElement().setAttribute("aria-label", phrase("code"));
    this.#ace.commands.removeCommands(["showSettingsMenu", "openCommandPallete", "gotoline"]);
    new ResizeObserver(() => this.#ace.resize()).observe(container);

    this.#ace.on("change", () => {
      // The icons in the gutter move with their lines, but a shaded line would not.
      this.#clearShading();
      area.value = this.code;
      area.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  /** @returns {string} */
  get code() {
    return this.#ace.getValue();
  }

  /**
   * Starts afresh, with nothing to undo.
   * @param {string} code
   */
  begin(code) {
    this.#ace.session.setValue(code);
    this.mark([]);
  }

  /**
   * An edit like any other, which can be undone.
   * @param {string} code
   */
  replace(code) {
    this.#ace.setValue(code, -1);
    this.mark([]);
  }

  /**
   * For a page on which it is one field among others.
   * @param {number} lines the least that it shows
   * @param {string} label
   */
  fitInto(lines, label) {
    this.#ace.setOptions({ minLines: lines, maxLines: 2 * lines });
    this.#ace.textInput.getElement().setAttribute("aria-label", label);
  }

  focus() {
    this.#ace.focus();
  }

  /** @param {string} mode */
  highlightAs(mode) {
    this.#ace.session.setMode(`ace/mode/${mode}`);
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const session = this.#ace.session;
    this.#clearShading();
    session.setAnnotations(marks.map(({ line, text }) => ({ row: line - 1, text, type: "error" })));
    this.#markers = marks.map(({ line }) =>
      session.addMarker(new ace.Range(line - 1, 0, line - 1, 1), "faulty-line", "fullLine"),
    );
    if (marks.length > 0) {
      this.#ace.resize(true);
      this.#ace.scrollToLine(marks[0].line - 1, true);
    }
  }

  /** @param {Mark} mark */
  goTo({ line, column }) {
    this.#ace.gotoLine(line, Math.max(0, column - 1));
    this.#ace.focus();
    this.#ace.container.scrollIntoView({ block: "nearest" });
  }

  #clearShading() {
    for (const marker of this.#markers.splice(0)) this.#ace.session.removeMarker(marker);
  }
}

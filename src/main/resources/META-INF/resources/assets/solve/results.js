import { enhance } from "../page.js";
import { element } from "./elements.js";

/** @typedef {import("./history.js").Draft} Draft */

/** The latest run: marks its lines in the editor, announces its state, and says when it is stale. */
export class Results {
  #part = element("#run", HTMLElement);
  #status = element("#run-status", HTMLElement);
  #stale = element("#stale", HTMLElement);
  #workspace;
  /** @type {Draft | null} */
  #ran;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("./workspace.js").Workspace} workspace
   */
  constructor(editor, workspace) {
    const part = this.#part;
    this.#workspace = workspace;
    this.#ran = part.querySelector("#run-result") && workspace.draft;
    editor.mark([...marksIn(element("#loaded-marks", HTMLElement)), ...marksIn(part)]);
    workspace.addEventListener("change", () => this.#checkStale());

    let heading = part.querySelector("h2");
    new MutationObserver(() => {
      // A playing replay changes the results too, but leaves their heading in place.
      if (heading === part.querySelector("h2")) return;
      heading = part.querySelector("h2");
      editor.mark(this.#ran?.code === editor.code ? marksIn(part) : []);
      this.#status.textContent = (this.#stale.hidden ? heading : this.#stale)?.textContent ?? "";
    }).observe(part, { childList: true, subtree: true });

    part.addEventListener("click", (event) => {
      const item = event.target instanceof HTMLAnchorElement && event.target.closest(".marks li");
      if (item) {
        event.preventDefault();
        editor.goTo(readMark(item));
      }
    });
  }

  get empty() {
    return this.#ran === null;
  }

  /**
   * @param {Element} result
   * @param {Draft} ran what was sent
   */
  show(result, ran) {
    this.#ran = ran;
    this.#part.replaceChildren(this.#stale, result);
    enhance(this.#part);
    this.#checkStale();
  }

  #checkStale() {
    if (!this.#ran) return;
    const { code, language, on, input } = this.#ran;
    const now = this.#workspace.draft;
    this.#stale.hidden = code === now.code && language === now.language && (on !== "input" || input === now.input);
    if (!this.#stale.hidden) this.#status.textContent = "";
  }
}

/** @param {HTMLElement} part */
function marksIn(part) {
  return [...part.querySelectorAll(".marks li")].map(readMark);
}

/** @param {Element} item */
function readMark(item) {
  return {
    line: Number(item.getAttribute("data-line")),
    column: Number(item.getAttribute("data-column")),
    text: item.querySelector("span")?.textContent ?? "",
  };
}

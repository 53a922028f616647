import { Editor } from "../solve/editor.js";

/**
 * Puts a code editor in the place of each text area for a program, in the language chosen beside it.
 * @param {HTMLFormElement} form
 */
export function offerCodeEditors(form) {
  for (const area of form.querySelectorAll("textarea")) {
    if (!area.dataset.mode) continue;
    const editor = new Editor(area);
    editor.fitInto(area.rows, area.labels[0]?.textContent ?? "");
    const choice = area.closest(".program")?.querySelector("select.language");
    if (choice instanceof HTMLSelectElement) followChoice(choice, editor);
    else editor.highlightAs(area.dataset.mode);
    if (area.id === "code") followLinksToLines(form, editor);
  }
}

/**
 * Code that is still another language's starter gives way to the chosen one's.
 * @param {HTMLSelectElement} choice
 * @param {Editor} editor
 */
function followChoice(choice, editor) {
  const follow = () => {
    const { mode, starter } = choice.selectedOptions[0].dataset;
    editor.highlightAs(mode ?? "text");
    if (starter && [...choice.options].some((other) => other.dataset.starter === editor.code)) editor.begin(starter);
  };
  choice.addEventListener("change", follow);
  follow();
}

/**
 * @param {HTMLFormElement} form
 * @param {Editor} editor
 */
function followLinksToLines(form, editor) {
  form.addEventListener("click", (event) => {
    const line = event.target instanceof HTMLAnchorElement && /^#L(\d+)$/.exec(event.target.hash);
    if (!line) return;
    event.preventDefault();
    editor.goTo({ line: Number(line[1]), column: 0, text: "" });
  });
}

import { element } from "./elements.js";

/**
 * Keeps the editor's marks in step with the latest run, and announces that run's state.
 * @param {import("./editor.js").Editor} editor
 * @param {HTMLElement} results
 * @param {HTMLElement} loaded holds the marks of a submission that the page started from
 */
export function showMarks(editor, results, loaded) {
  editor.mark([...marksIn(loaded), ...marksIn(results)]);

  let heading = results.querySelector("h2");
  new MutationObserver(() => {
    // A playing replay changes the results too, but leaves their heading in place.
    if (heading === results.querySelector("h2")) return;
    heading = results.querySelector("h2");
    editor.mark(marksIn(results));
    element("#run-status", HTMLElement).textContent = heading?.textContent ?? "";
  }).observe(results, { childList: true, subtree: true });

  results.addEventListener("click", (event) => {
    const item = event.target instanceof HTMLAnchorElement && event.target.closest(".marks li");
    if (item) {
      event.preventDefault();
      editor.goTo(readMark(item));
    }
  });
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

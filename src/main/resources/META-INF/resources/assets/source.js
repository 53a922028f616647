// A submission's source: colours it as the editor does, and marks lines when a verdict arrives.
import { colourSource } from "./colours.js";

const listing = /** @type {HTMLElement} */ (document.querySelector(".source"));
const result = /** @type {HTMLElement} */ (document.getElementById("result"));

colourSource(listing);
new MutationObserver(markLines).observe(result, { childList: true });
markLines();

function markLines() {
  for (const line of listing.querySelectorAll(".faulty")) line.classList.remove("faulty");
  for (const mark of result.querySelectorAll(".marks li")) {
    document.getElementById(`L${mark.getAttribute("data-line")}`)?.classList.add("faulty");
  }
}

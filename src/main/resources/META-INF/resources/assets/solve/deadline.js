import { TICK, serverNow } from "../clock.js";

/**
 * Keeps the assignments' notices true as time passes and the language changes.
 * @param {HTMLSelectElement} language
 */
export function watchDeadlines(language) {
  /** @param {DOMStringMap} terms */
  function state({ closesAt, dueAt, languages = "" }) {
    const allowed = languages.split(" ").filter(Boolean);
    if (serverNow() > Number(closesAt)) return "CLOSED";
    if (allowed.length && !allowed.includes(language.value)) return "LANGUAGE";
    return serverNow() > Number(dueAt) ? "LATE" : "OPEN";
  }

  function show() {
    for (const notice of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".deadline"))) {
      const now = state(notice.dataset);
      notice.classList.toggle("warn", now !== "OPEN");
      for (const phrase of notice.querySelectorAll("[data-when]")) {
        phrase.toggleAttribute("hidden", !phrase.getAttribute("data-when")?.includes(now));
      }
    }
  }

  language.addEventListener("change", show);
  document.addEventListener(TICK, show);
  show();
}

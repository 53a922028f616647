const LOOK_EVERY_MS = 500;

/**
 * Keeps an assignment's notice true as time passes and the language changes. The server gives the
 * time that is left, so a clock that is set wrongly does no harm.
 * @param {HTMLElement} notice
 * @param {HTMLSelectElement} language
 */
export function watchDeadline(notice, language) {
  const asked = Date.now() - performance.now();
  const allowed = (notice.dataset.languages ?? "").split(" ").filter(Boolean);

  function state() {
    const passed = Date.now() - asked;
    if (passed > Number(notice.dataset.closesIn)) return "CLOSED";
    if (allowed.length && !allowed.includes(language.value)) return "LANGUAGE";
    return passed > Number(notice.dataset.dueIn) ? "LATE" : "OPEN";
  }

  function show() {
    const now = state();
    notice.classList.toggle("warn", now !== "OPEN");
    for (const phrase of notice.querySelectorAll("[data-when]")) {
      phrase.toggleAttribute("hidden", !phrase.getAttribute("data-when")?.includes(now));
    }
  }

  language.addEventListener("change", show);
  setInterval(show, LOOK_EVERY_MS);
  show();
}

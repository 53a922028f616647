// Countdowns go by the server's clock, so one that is set wrongly on this computer does no harm.

const TICK_MS = 200;
const URGENT_MS = 5 * 60_000;
/** Sent to the document five times a second. */
export const TICK = "clock-tick";

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let offset = 0;
setClock(document, Date.now() - (performance.now() - (navigation?.responseStart ?? 0)));

/**
 * The page was made before it arrived, so this clock is never ahead of the server's.
 * @param {Document} page
 * @param {number} arrivedAt by this computer's clock
 */
export function setClock(page, arrivedAt) {
  const madeAt = page.querySelector("[data-now]")?.getAttribute("data-now");
  if (madeAt) offset = Number(madeAt) - arrivedAt;
}

export function serverNow() {
  return Date.now() + offset;
}

/** Brings each countdown of the page up to date. */
export function tick() {
  for (const timer of document.querySelectorAll("[data-until]")) {
    const left = Math.max(0, Number(timer.getAttribute("data-until")) - serverNow());
    const text = (timer.getAttribute("data-says") ?? "$0").replace("$0", asClock(Math.ceil(left / 1000)));
    if (timer.textContent !== text) timer.textContent = text;
    timer.classList.toggle("urgent", left < URGENT_MS);
    timer.classList.toggle("run-out", left === 0);
  }
  document.dispatchEvent(new Event(TICK));
}

/** @param {number} seconds */
function asClock(seconds) {
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
  return [Math.floor(seconds / 3600), ...parts].join(":");
}

setInterval(tick, TICK_MS);
tick();

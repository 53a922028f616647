/**
 * The server writes UTC, since only the browser knows the reader's time zone.
 * @param {HTMLTimeElement} time
 */
export function showLocalTime(time) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

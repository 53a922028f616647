const RETRY_MS = 3000;
const OPENING_MS = 5000;
/** A cut cable raises no error, so a stream without heartbeats is opened anew. */
const SILENCE_MS = 25_000;
const ENDED = "live-ended";
/** Sent to a part that has got new content. */
export const SHOWN = "live-shown";
/** Sent to a part that the clock has outdated, so that it asks at once. */
export const OUTDATED = "live-outdated";
/** Sent to a part that is being taken off the page, so that its stream is closed. */
export const DROPPED = "live-dropped";

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

/**
 * Keeps a part of the page up to date from the event stream in its `data-live`. With `data-reload`
 * the whole page is loaded again at the end. With `data-after` it begins when the part with that id
 * has ended.
 * @param {HTMLElement} part
 * @param {(root: ParentNode) => void} enhance
 */
export function follow(part, enhance) {
  const earlier = document.getElementById(part.dataset.after ?? "");
  if (earlier) earlier.addEventListener(ENDED, () => listen(part, enhance), { once: true });
  else listen(part, enhance);
}

/**
 * @param {HTMLElement} part
 * @param {(root: ParentNode) => void} enhance
 */
function listen(part, enhance) {
  if (!part.isConnected) return;
  const again = () => listen(part, enhance);
  // A browser allows six connections to a server, so tabs in the background must hold none.
  if (document.hidden) {
    document.addEventListener("visibilitychange", again, { once: true });
    return;
  }
  const events = new EventSource(part.dataset.live ?? "");
  const stop = () => {
    events.close();
    clearTimeout(opening);
    clearTimeout(silence);
    document.removeEventListener("visibilitychange", restart);
    removeEventListener("offline", restart);
    part.removeEventListener(OUTDATED, restart);
  };
  const restart = () => {
    stop();
    again();
  };
  const opening = setTimeout(() => showConnection(part, false), OPENING_MS);
  let silence = setTimeout(restart, SILENCE_MS);
  document.addEventListener("visibilitychange", restart);
  addEventListener("offline", restart);
  part.addEventListener(OUTDATED, restart);
  part.addEventListener(DROPPED, stop, { once: true });

  /** @param {MessageEvent<string>} event */
  const show = (event) => {
    // A stream begins with the present state, which must not reset what the reader has opened.
    if (shown.get(part) === event.data) return;
    shown.set(part, event.data);
    const focused = part.contains(document.activeElement) ? document.activeElement?.id : "";
    part.innerHTML = JSON.parse(event.data);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    enhance(part);
    part.dispatchEvent(new Event(SHOWN));
  };
  const hear = () => {
    clearTimeout(silence);
    silence = setTimeout(restart, SILENCE_MS);
  };

  events.addEventListener("open", () => {
    clearTimeout(opening);
    showConnection(part, true);
  });
  events.addEventListener("unchanged", hear);
  events.addEventListener("update", (event) => {
    hear();
    show(event);
  });
  events.addEventListener("end", (event) => {
    stop();
    if ("reload" in part.dataset) location.replace(location.pathname);
    else show(event);
    part.dispatchEvent(new Event(ENDED));
  });
  events.addEventListener("error", () => {
    // A browser would reconnect after a lost connection, but not after a proxy's error page.
    stop();
    showConnection(part, false);
    setTimeout(again, RETRY_MS);
  });
}

/**
 * @param {HTMLElement} part
 * @param {boolean} connected
 */
function showConnection(part, connected) {
  const notice = part.querySelector(":scope > .connection-lost");
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("connection-lost"));
  if (connected) notice?.remove();
  else if (!notice) part.prepend(template.content.cloneNode(true));
}

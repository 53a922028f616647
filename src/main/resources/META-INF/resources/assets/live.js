const RETRY_MS = 3000;
const ENDED = "live-ended";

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
  const again = () => listen(part, enhance);
  // A browser allows six connections to a server, so tabs in the background must hold none.
  if (document.hidden) {
    document.addEventListener("visibilitychange", again, { once: true });
    return;
  }
  const events = new EventSource(part.dataset.live ?? "");
  const stop = () => {
    events.close();
    document.removeEventListener("visibilitychange", pause);
  };
  const pause = () => {
    stop();
    again();
  };
  document.addEventListener("visibilitychange", pause);

  /** @param {MessageEvent<string>} event */
  const show = (event) => {
    part.innerHTML = JSON.parse(event.data);
    enhance(part);
  };

  events.addEventListener("update", show);
  events.addEventListener("end", (event) => {
    stop();
    if ("reload" in part.dataset) location.replace(location.pathname);
    else show(event);
    part.dispatchEvent(new Event(ENDED));
  });
  events.addEventListener("error", () => {
    // A browser reconnects after a lost connection, but not after a proxy's error page.
    if (events.readyState !== EventSource.CLOSED) return;
    stop();
    setTimeout(again, RETRY_MS);
  });
}

// Every page tells the browser's other tabs who is signed in, because classrooms share computers.
import { setVisitorDraftsAside } from "./solve/drafts.js";

const CHECK_MS = 60_000;

/** The id of the account that this page was made for, or the empty string for a visitor. */
export const VIEWER = document.body.dataset.viewer ?? "";

const otherTabs = new BroadcastChannel("simpan.viewer");
otherTabs.postMessage(VIEWER);
if (VIEWER) setVisitorDraftsAside(VIEWER);

/**
 * For a page that shows someone's code. Says who is signed in, whenever that may have changed.
 * @param {(viewer: string) => void} listener
 * @returns {() => Promise<void>} asks at once
 */
export function watchViewer(listener) {
  let latest = 0;

  async function check() {
    const asked = ++latest;
    const viewer = await fetch("/signed-in")
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (viewer !== null && asked === latest) listener(viewer);
  }

  otherTabs.addEventListener("message", ({ data }) => {
    // Another tab's word is enough to hide something, but only the server's can show it again.
    if (data !== VIEWER) listener(data);
    check();
  });
  const checkIfSeen = () => document.hidden || check();
  addEventListener("focus", checkIfSeen);
  document.addEventListener("visibilitychange", checkIfSeen);
  setInterval(checkIfSeen, CHECK_MS);

  // Some browsers keep a page for the Back button although it says no-store.
  addEventListener("pagehide", (event) => document.body.toggleAttribute("hidden", event.persisted));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return check;
}

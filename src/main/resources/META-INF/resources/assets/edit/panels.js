import { DROPPED } from "../live.js";
import { enhance } from "../page.js";

let round = 0;

/** Draws anew each panel that an edit can outdate. */
export async function refreshPanels() {
  const own = ++round;
  for (const panel of document.querySelectorAll("[data-refresh]")) {
    const reply = await fetch(panel.getAttribute("data-refresh") ?? "").catch(() => undefined);
    const html = reply?.ok && !reply.redirected ? await reply.text() : "";
    if (own !== round) return;
    const holder = document.createElement("div");
    holder.innerHTML = html;
    const fresh = holder.firstElementChild;
    if (fresh) {
      // The holder stays for a moment, since enhancing looks only below its root.
      panel.dispatchEvent(new Event(DROPPED));
      panel.replaceWith(holder);
      enhance(holder);
      holder.replaceWith(fresh);
    }
  }
}

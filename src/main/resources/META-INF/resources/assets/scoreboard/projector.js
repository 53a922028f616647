import { element } from "../solve/elements.js";

const TURN_MS = 8000;

/**
 * Leafs through a long board if asked to, and follows a reveal from the bottom up.
 * @param {HTMLTableElement} board
 * @returns {() => void} to call when the board has changed
 */
export function directProjector(board) {
  const pane = /** @type {HTMLElement} */ (board.parentElement);
  element("#rolling", HTMLElement).hidden = false;
  const rolling = element("#rolling input", HTMLInputElement);
  setInterval(() => {
    if (!rolling.checked) return;
    const atEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
    pane.scrollTo({ top: atEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight });
  }, TURN_MS);

  // Without leaving the page, so that the room sees the row rise.
  const form = document.querySelector("#reveal");
  form?.addEventListener("submit", async (event) => {
    if (!(form instanceof HTMLFormElement && event instanceof SubmitEvent) || event.submitter?.id !== "reveal-next") return;
    event.preventDefault();
    rolling.checked = false;
    const reply = await fetch(form.action, { method: "POST", body: new URLSearchParams(), redirect: "manual" }).catch(() => undefined);
    // Its own page then says what is wrong.
    if (reply && reply.type !== "opaqueredirect") form.submit();
  });

  return () => {
    board.querySelector(".revealed")?.classList.remove("revealed");
    document.getElementById(board.caption?.dataset.revealed ?? "")?.classList.add("revealed");
    if (!board.caption?.hasAttribute("data-revealable") && !board.querySelector(".revealed")) return;
    const next = [...board.querySelectorAll("tbody tr:has(.open)")].at(-1) ?? board.tBodies[0].rows[0];
    if (!rolling.checked) next?.scrollIntoView({ block: "center" });
  };
}

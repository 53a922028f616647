import { element, phrase, showTrouble } from "./elements.js";

/** @typedef {import("./history.js").Draft} Draft */

const OTHER_ACCOUNT = 409;

/**
 * Sends the form without leaving the page, so that the editor keeps its cursor and its history,
 * and a refusal or a lost connection costs nothing. The server answers with the same pages as it
 * does without scripts, and the part that matters is taken out of them.
 * @param {HTMLFormElement} form
 * @param {{read: () => Draft, onRun: (result: Element, ran: Draft) => void, onOtherAccount: () => void}} page
 */
export function sendInPlace(form, { read, onRun, onOtherAccount }) {
  const run = element("#run-button", HTMLButtonElement);
  const submit = element("#submit-button", HTMLButtonElement);

  /** @param {boolean} running */
  async function send(running) {
    const sent = read();
    const fields = new FormData(form);
    if (!running || fields.get("on") !== "input") fields.delete("input");
    const response = await fetch(running ? run.formAction : form.action, { method: "POST", body: fields });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const result = page.querySelector("#run-result");
    element("#sign-in", HTMLElement).hidden = response.status !== 401;
    if (response.status === OTHER_ACCOUNT) onOtherAccount();
    if (!response.ok) {
      return showTrouble(page.querySelector("[role=alert]")?.textContent || phrase("unreachable"));
    }
    showTrouble("");
    if (result) {
      // With the old stamp the same run would count as a repeat. After a failure it is one.
      element("#submit [name=stamp]", HTMLInputElement).value = page.querySelector("#submit [name=stamp]")?.getAttribute("value") ?? "";
      onRun(result, sent);
    } else {
      location.assign(response.url);
      // Stays busy until the next page comes, so that a second click sends nothing.
      await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true" || form.hidden) return;
    form.ariaBusy = "true";
    await send(event.submitter === run).catch(() => showTrouble(phrase("unreachable")));
    form.ariaBusy = "false";
  });

  element("#keys", HTMLElement).hidden = false;
  const pressByKeys = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    // On a link, these keys open a new tab.
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) form.requestSubmit(event.shiftKey ? run : submit);
  };
  document.addEventListener("keydown", pressByKeys, { capture: true });
}

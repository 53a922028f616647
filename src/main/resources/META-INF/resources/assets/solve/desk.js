// In an exam the server keeps the draft too, so that a candidate can go on at another computer.
import { element } from "./elements.js";
import { sameText } from "./history.js";

/**
 * @typedef {import("./workspace.js").Workspace} Workspace
 * @typedef {import("./fields.js").Fields} Fields
 * @typedef {import("./drafts.js").Drafts} Drafts
 */

const PAUSE_MS = 2000;
const MAX_INPUT_LENGTH = 64 * 1024;
/** A browser finishes a request after its page has gone only if that is small. */
const MAX_LAST_WORDS = 16 * 1024;

const desk = element("#desk", HTMLElement);

/** Empty outside an exam. In one, the drafts from before it are under another name, and stay unseen. */
export const SITTING = desk.dataset.sitting ?? "";

/**
 * Takes in what another computer has written. After the exam it displaces no work.
 * @param {Workspace} workspace
 * @param {Fields} fields
 * @param {Drafts} drafts
 */
export function takeServersDraft(workspace, fields, drafts) {
  const { savedAt, writer, language = "", code = "", input = "" } = desk.dataset;
  if (!savedAt || writer === drafts.writer() || !drafts.firstSightOf(savedAt)) return;
  const version = { ...workspace.draft, language, code, input: input || workspace.draft.input, at: Date.parse(savedAt) };
  if (sameText(version, workspace.draft)) return;
  if (SITTING || !fields.isWork(workspace.draft)) workspace.replace({ language, code, input: version.input });
  else workspace.replace({}, { earlier: [version] });
}

/**
 * Sends each change within two seconds, and tries again for as long as that fails.
 * @param {string} account
 * @param {HTMLFormElement} form
 * @param {Workspace} workspace
 * @param {Drafts} drafts
 */
export function keepOnServer(account, form, workspace, drafts) {
  if (!SITTING) return;
  const writer = drafts.writer();
  /** @param {{language?: string, code?: string, input?: string}} draft */
  const asBody = ({ language, code, input = "" }) =>
    JSON.stringify({ account: Number(account), language, code, input: input.length > MAX_INPUT_LENGTH ? "" : input, writer });
  // This browser may have written more while it could not send.
  let sent = asBody(workspace.draft.at > 0 ? desk.dataset : workspace.draft);
  let sending = false;

  async function send() {
    const body = asBody(workspace.draft);
    if (body === sent || sending) return;
    sending = true;
    const request = { method: "PUT", headers: { "Content-Type": "application/json" }, body, keepalive: body.length < MAX_LAST_WORDS };
    const reply = await fetch(`${form.action}/draft`, { ...request, redirect: "error", signal: AbortSignal.timeout(10 * PAUSE_MS) }).catch(() => undefined);
    sending = false;
    if (reply?.ok) sent = body;
    desk.textContent = (reply?.ok ? desk.dataset.kept : desk.dataset.unsent) ?? "";
    desk.classList.toggle("danger", !reply?.ok);
  }

  setInterval(send, PAUSE_MS);
  form.addEventListener("submit", send);
  document.addEventListener("visibilitychange", send);
}

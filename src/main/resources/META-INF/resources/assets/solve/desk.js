// In an exam the server keeps the draft too, so that a candidate can go on at another computer.
import { element } from "./elements.js";
import { sameText } from "./history.js";

/**
 * @typedef {import("./workspace.js").Workspace} Workspace
 * @typedef {import("./fields.js").Fields} Fields
 * @typedef {import("./drafts.js").Drafts} Drafts
 * @typedef {import("./history.js").Version} Version
 */

const PAUSE_MS = 2000;
const MAX_INPUT_LENGTH = 64 * 1024;
/** A browser finishes a request after its page has gone only if that is small. */
const MAX_LAST_WORDS = 16 * 1024;
const EXAM_OVER = 404;
const OVERTAKEN = 409;

const desk = element("#desk", HTMLElement);

/** Empty outside an exam. In one, the drafts from before it are under another name, and stay unseen. */
export const SITTING = desk.dataset.sitting ?? "";

/**
 * Takes in what another computer has written, and after an exam all that is left of it.
 * @param {Workspace} workspace
 * @param {Fields} fields
 * @param {Drafts} drafts
 */
export function takeExamDrafts(workspace, fields, drafts) {
  /**
   * After the exam it displaces no later work.
   * @param {Version} version
   * @param {Version[]} earlier
   */
  function take(version, earlier = []) {
    const { language, code, input } = version;
    if (SITTING || !fields.isWork(workspace.draft) || version.at > workspace.draft.at) workspace.replace({ language, code, input }, { earlier });
    else workspace.replace({}, { earlier: [...earlier, version] });
  }

  const own = SITTING ? [] : drafts.ofExams();
  for (const draft of own) take(draft, draft.earlier);
  if (own.length && !workspace.atRisk) drafts.dropExams();

  const { savedAt, writer, editedAt, language = "", code = "", input = "" } = desk.dataset;
  if (!savedAt || !(writer === drafts.writer() ? Number(editedAt) > workspace.draft.at : drafts.firstSightOf(savedAt))) return;
  const version = { ...workspace.draft, language, code, input: input || workspace.draft.input, at: Date.parse(savedAt) };
  if (!sameText(version, workspace.draft)) take(version);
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
  const sender = { account: Number(account), writer: drafts.writer(), seen: desk.dataset.savedAt };
  /** @param {{language?: string, code?: string, input?: string}} draft */
  const textOf = ({ language, code, input = "" }) => ({ language, code, input: input.length > MAX_INPUT_LENGTH ? "" : input });
  // This browser may have written more while it could not send.
  let sent = JSON.stringify(textOf(workspace.draft.at > 0 ? desk.dataset : workspace.draft));
  let sending = 0;

  async function send() {
    const text = textOf(workspace.draft);
    if (JSON.stringify(text) === sent) return;
    const body = JSON.stringify({ ...sender, ...text, editedAt: workspace.draft.at });
    const request = { method: "PUT", headers: { "Content-Type": "application/json" }, body, keepalive: body.length < MAX_LAST_WORDS };
    sending++;
    const reply = await fetch(`${form.action}/draft`, { ...request, redirect: "error", signal: AbortSignal.timeout(10 * PAUSE_MS) }).catch(() => undefined);
    sending--;
    const refusal = { [EXAM_OVER]: "", [OVERTAKEN]: desk.dataset.overtaken }[reply?.status ?? 0];
    if (reply?.ok || refusal !== undefined) sent = JSON.stringify(text);
    desk.textContent = (reply?.ok ? desk.dataset.kept : (refusal ?? desk.dataset.unsent)) ?? "";
    desk.classList.toggle("danger", !reply?.ok);
  }

  setInterval(() => sending || send(), PAUSE_MS);
  form.addEventListener("submit", send);
  document.addEventListener("visibilitychange", send);
}

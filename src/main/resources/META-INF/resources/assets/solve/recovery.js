import { showLocalTime } from "../time.js";
import { element, phrase } from "./elements.js";
import { sameText } from "./history.js";

/**
 * @typedef {import("./workspace.js").Workspace} Workspace
 * @typedef {import("./fields.js").Fields} Fields
 * @typedef {import("./history.js").Version} Version
 */

const PREVIEW_LENGTH = 120;

/**
 * Says whether the draft is saved, and offers to bring back what it has just displaced.
 * @param {Workspace} workspace
 */
export function showDraftState(workspace) {
  const notice = element("#replaced", HTMLElement);
  const text = element("#replaced span", HTMLElement);
  const bringBack = element("#replaced button", HTMLButtonElement);
  const saved = element("#saved", HTMLElement);
  const first = workspace.draft;
  let origin = text.textContent;

  function show() {
    const { draft, status } = workspace;
    if (!sameText(first, draft)) origin = "";
    const said = origin || (draft.replaced ? phrase("replaced") : "");
    // Once shown it stays while the learner types, so that the editor does not move under them.
    if (said) {
      notice.hidden = false;
      if (text.textContent !== said) text.textContent = said;
      const displaced = draft.replaced && draft.earlier.at(-1);
      bringBack.hidden = !displaced;
      bringBack.onclick = () => displaced && restore(workspace, displaced);
    }
    saved.textContent = status === "untouched" ? "" : phrase(status);
    saved.classList.toggle("danger", status === "not-saved");
  }

  workspace.addEventListener("change", show);
  show();
}

/**
 * Lists the history of the draft, behind a button.
 * @param {Workspace} workspace
 * @param {Fields} fields
 */
export function listEarlierDrafts(workspace, fields) {
  const button = element("#show-earlier", HTMLButtonElement);
  const list = element("#earlier", HTMLElement);
  const template = element("#earlier-item", HTMLTemplateElement);
  const versions = () => workspace.draft.earlier.filter((version) => !sameText(version, workspace.draft));

  /** @param {Version} version */
  function item(version) {
    const row = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (row.querySelector(selector));
    const time = /** @type {HTMLTimeElement} */ (part("time"));
    time.dateTime = new Date(version.at).toISOString();
    time.hidden = version.at === 0;
    showLocalTime(time);
    const lines = version.code.trimEnd().split("\n");
    part(".size").textContent = `${fields.languageName(version.language)} · ${phrase("lines").replace("$0", String(lines.length))}`;
    // A line that the editor lacks tells versions apart better than their first.
    const present = new Set(workspace.draft.code.split("\n"));
    const telling = lines.find((line) => line.trim() && !present.has(line)) ?? lines[0];
    part("code").textContent = telling.trim().slice(0, PREVIEW_LENGTH);
    part(".input").hidden = !fields.isInput(version.input);
    part("samp").textContent = version.input.slice(0, PREVIEW_LENGTH);
    part("button").addEventListener("click", () => {
      restore(workspace, version);
      button.focus();
    });
    return row;
  }

  /** @param {boolean} open */
  function show(open) {
    const earlier = versions();
    button.hidden = earlier.length === 0;
    element("#show-earlier .tag", HTMLElement).textContent = String(earlier.length);
    button.ariaExpanded = String(open);
    list.hidden = !open;
    list.replaceChildren(...(open ? earlier.reverse().map(item) : []));
  }

  button.addEventListener("click", () => show(list.hidden));
  workspace.addEventListener("change", () => show(false));
  show(false);
}

/**
 * What a visitor wrote in this tab may be someone else's, so it comes in only when asked for.
 * @param {Workspace} workspace
 * @param {Fields} fields
 * @param {import("./drafts.js").Drafts} drafts
 */
export function offerVisitorsDraft(workspace, fields, drafts) {
  const offer = drafts.offer();
  const versions = offer ? [...offer.earlier, offer].filter((version) => fields.isWork(version)) : [];
  const newest = versions.pop();
  if (!newest || sameText(newest, workspace.draft)) return;

  const notice = element("#offer", HTMLElement);
  notice.hidden = false;
  element("#offer [name=take]", HTMLButtonElement).addEventListener("click", () => {
    restore(workspace, newest, versions);
    notice.hidden = true;
    if (!workspace.atRisk) drafts.dropOffer();
  });
  element("#offer [name=discard]", HTMLButtonElement).addEventListener("click", () => {
    notice.hidden = true;
    drafts.dropOffer();
  });
}

/**
 * @param {Workspace} workspace
 * @param {Version} version
 * @param {Version[]} earlier
 */
function restore(workspace, { code, language, on, input }, earlier = []) {
  workspace.replace({ code, language, on, input }, { earlier });
}

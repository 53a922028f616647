import { VIEWER, watchViewer } from "../viewer.js";
import { element, showTrouble } from "./elements.js";

/**
 * Shows the work only while the account that the editor was opened for is signed in.
 * @param {string} owner the empty string for a visitor
 * @param {HTMLFormElement} form
 * @param {import("./workspace.js").Workspace} workspace
 * @returns {() => Promise<void>} checks at once
 */
export function guardWork(owner, form, workspace) {
  /** @param {string} viewer */
  function onViewer(viewer) {
    const foreign = viewer !== owner;
    if (!owner) {
      // The account's own page has its draft, and offers this one.
      if (foreign && !workspace.atRisk) location.replace(location.pathname);
      return;
    }
    if (form.hidden === foreign) return;
    form.hidden = foreign;
    element("#concealed", HTMLElement).hidden = !foreign;
    if (foreign) return workspace.conceal();
    workspace.reveal();
    showTrouble("");
    element("#sign-in", HTMLElement).hidden = true;
  }

  onViewer(VIEWER);
  return watchViewer(onViewer);
}

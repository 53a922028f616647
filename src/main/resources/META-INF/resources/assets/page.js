// Every page works without scripts. These make it more pleasant.
import { offerCopying } from "./copy.js";
import { follow } from "./live.js";
import { typesetFormulas } from "./math.js";
import "./replay.js";
import { scrollByKeys } from "./scrolling.js";
import { showLocalTime } from "./time.js";
import { sendWithProgress } from "./upload.js";

/**
 * Runs again on each part of a page that arrives later.
 * @param {ParentNode} root
 */
export function enhance(root) {
  root.querySelectorAll("time").forEach(showLocalTime);
  root.querySelectorAll(".scroll:not([tabindex]), .statement :is(table, pre)").forEach(scrollByKeys);
  for (const button of root.querySelectorAll("button")) {
    if ("copy" in button.dataset) offerCopying(button);
  }
  for (const form of root.querySelectorAll("form")) {
    if ("upload" in form.dataset) sendWithProgress(form);
  }
  for (const part of root.querySelectorAll("[data-live]")) {
    if (part instanceof HTMLElement) follow(part, enhance);
  }
  typesetFormulas(root);
}

enhance(document);

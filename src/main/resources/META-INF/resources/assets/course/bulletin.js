// The bar on top of a course member's pages, and what a page does when an exam begins, changes or ends.
import { TICK, setClock, tick } from "../clock.js";
import { fetchThisPage } from "../fetching.js";
import { DROPPED, OUTDATED, SHOWN } from "../live.js";
import { enhance } from "../page.js";
import { element } from "../solve/elements.js";
import { VIEWER, watchViewer } from "../viewer.js";

const RETRY_MS = 1000;
const PRESENCE_MS = 60_000;
/** A whole class reaches zero together, and the problems should come first. */
const SPREAD_MS = 2000;
const JUMP_MS = 2000;
const NOT_FOUND = 404;

const bar = element("#bulletin", HTMLElement);
/** @param {ParentNode} root */
const stateIn = (root) => /** @type {HTMLElement | null} */ (root.querySelector("[data-stage]"))?.dataset;
/** @param {ParentNode} root */
const sittingIn = (root) => root.querySelector("[data-sitting]")?.getAttribute("data-sitting");

const lockAtFirst = stateIn(bar)?.lock;
let stage = stateIn(bar)?.stage;
let skew = Date.now() - performance.now();
let outdated = false;
let busyUntil = 0;
let renewal = 0;

function followBar() {
  for (const button of bar.querySelectorAll("button")) {
    button.hidden = false;
    button.onclick = () => fetch(button.dataset.read ?? "", { method: "POST" }).catch(() => undefined);
  }
  const state = stateIn(bar);
  if (state?.lock && state.lock !== lockAtFirst && state.lock !== location.pathname) {
    // Whatever was left open from before a lockdown goes with it.
    document.body.hidden = true;
    location.replace(state.lock);
  } else if (state && state.stage !== stage) {
    outdated = true;
  }
  tick();
}

function renewBar() {
  renewal = 0;
  if (bar.querySelector(".run-out")) bar.dispatchEvent(new Event(OUTDATED));
}

/** Takes the parts that depend on the exam's times from the page as it is now. */
async function refresh() {
  const { status, page } = await fetchThisPage();
  // A submission from the last second is still on its way, and leads to a page of its own.
  if (status === 0 || status >= 500 || document.querySelector("[aria-busy=true]")) return;
  outdated = false;
  stage = (stateIn(page) ?? stateIn(bar))?.stage;
  const home = document.querySelector("a[data-home]");
  if (status === NOT_FOUND && home instanceof HTMLAnchorElement) return location.replace(home.href);
  if (sittingIn(page) && sittingIn(page) !== sittingIn(document)) return location.reload();
  setClock(page, Date.now());
  for (const part of document.querySelectorAll("[data-follows]")) {
    const fresh = page.getElementById(part.id);
    // A part that names its state is kept while that holds, with what was typed into it.
    const state = part.getAttribute("data-follows");
    if (!fresh || (state && state === fresh.getAttribute("data-follows"))) continue;
    part.replaceWith(fresh);
    enhance(fresh);
  }
}

document.addEventListener(TICK, async () => {
  // This computer has slept, or someone has set its clock.
  if (Math.abs(Date.now() - performance.now() - skew) > JUMP_MS) outdated = true;
  skew = Date.now() - performance.now();
  if (!renewal && bar.querySelector(".run-out")) {
    renewal = setTimeout(renewBar, RETRY_MS + Math.random() * SPREAD_MS);
  }
  if (!(outdated || document.querySelector("[data-opens].run-out")) || performance.now() < busyUntil) return;
  busyUntil = Infinity;
  await refresh();
  busyUntil = performance.now() + RETRY_MS;
});

const checkViewer = watchViewer((viewer) => {
  if (viewer === VIEWER) return;
  bar.dispatchEvent(new Event(DROPPED));
  bar.replaceChildren();
});
// That request is how the proctor knows of a candidate, also of one who works in another window.
setInterval(() => document.hidden && bar.querySelector(".clock") && checkViewer(), PRESENCE_MS);

bar.addEventListener(SHOWN, followBar);
followBar();

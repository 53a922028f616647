// A live scoreboard. The server sends the rows that have changed: see BoardEdition.
import { tick } from "../clock.js";
import { fetchThisPage } from "../fetching.js";
import { SHOWN } from "../live.js";
import { element } from "../solve/elements.js";
import { VIEWER } from "../viewer.js";
import { directProjector } from "./projector.js";
import { applyPatch } from "./rows.js";

/** Hundreds of pages may need the whole board at the same moment. */
const SPREAD_MS = 1000;

const patches = element("#patch", HTMLElement);
const board = element("#board", HTMLTableElement);
const afterChange = document.querySelector(".projector") ? directProjector(board) : () => {};
let fetching = false;

function showEdition() {
  const events = new URL(patches.dataset.live ?? "", location.href);
  for (const part of ["series", "edition"]) events.searchParams.set(part, board.dataset[part] ?? "");
  patches.dataset.live = events.href;
  document.getElementById(`r${VIEWER}`)?.classList.add("own");
  tick();
  afterChange();
}

function catchUp() {
  const patch = patches.querySelector("template");
  if (!patch || fetching) return;
  const { series, from, to } = patch.dataset;
  const own = series === board.dataset.series ? Number(board.dataset.edition) : NaN;
  if (own >= Number(to)) return;
  if (own >= Number(from)) {
    applyPatch(board, patch);
    board.dataset.edition = to;
    showEdition();
  } else {
    fetching = true;
    setTimeout(() => fetchWhole(patch), Math.random() * SPREAD_MS);
  }
}

/** @param {HTMLTemplateElement} cause */
async function fetchWhole(cause) {
  const whole = (await fetchThisPage()).page.getElementById("board");
  fetching = false;
  if (whole) {
    board.replaceChildren(...whole.children);
    Object.assign(board.dataset, whole.dataset);
    // Another node may have answered, whose series this patch will never be of.
    cause.remove();
    showEdition();
  }
  setTimeout(catchUp, whole ? 0 : SPREAD_MS);
}

patches.addEventListener(SHOWN, catchUp);
showEdition();
catchUp();

const MOVE_MS = 700;

/**
 * Puts the changed rows in their places, and numbers the ranks anew.
 * @param {HTMLTableElement} board
 * @param {HTMLTemplateElement} patch
 */
export function applyPatch(board, patch) {
  const news = /** @type {HTMLTableElement} */ (document.importNode(patch.content, true).firstElementChild);
  const body = board.tBodies[0];
  const changed = [...news.tBodies[0].rows];
  const tops = changed.map((row) => document.getElementById(row.id)?.offsetTop);
  board.caption = news.caption;
  board.tHead = news.tHead;
  board.tFoot = news.tFoot;
  for (const id of [...(patch.dataset.gone ?? "").split(" "), ...changed.map((row) => row.id)]) document.getElementById(id)?.remove();
  for (const row of changed) body.insertBefore(row, body.rows[Number(row.dataset.place)] ?? null);

  let rank = "";
  [...body.rows].forEach((row, place) => {
    if (!("tied" in row.dataset)) rank = String(place + 1);
    if (row.cells[0].textContent !== rank) row.cells[0].textContent = rank;
  });

  if (matchMedia("(prefers-reduced-motion)").matches) return;
  changed.forEach((row, index) => {
    const moved = (tops[index] ?? row.offsetTop) - row.offsetTop;
    if (moved > 0) row.animate({ transform: [`translateY(${moved}px)`, "none"] }, { duration: MOVE_MS, easing: "ease-in-out" });
  });
}

// An assignment's form: more rows, another order, and each problem's title below its slug.
const problems = /** @type {HTMLElement} */ (document.getElementById("problems"));
const choices = /** @type {HTMLDataListElement} */ (document.getElementById("choices"));
const titles = new Map([...choices.options].map((option) => [option.value, option.text]));

function showTitles() {
  for (const row of problems.children) {
    const title = titles.get(row.querySelector("input")?.value.trim() ?? "");
    row.querySelector("small")?.replaceChildren(title ?? "");
  }
}

/** @param {HTMLElement} list */
function addRow(list) {
  const row = /** @type {HTMLElement} */ (list.lastElementChild?.cloneNode(true));
  for (const field of row.querySelectorAll("input")) {
    if (field.name !== "points") field.value = "";
  }
  list.append(row);
  showTitles();
  row.querySelector("input")?.focus();
}

for (const button of document.querySelectorAll("button")) {
  const list = document.getElementById(button.dataset.adds ?? "");
  if (list) button.addEventListener("click", () => addRow(list));
  if (list || "up" in button.dataset) button.hidden = false;
}
problems.addEventListener("input", showTitles);
problems.addEventListener("click", ({ target }) => {
  const row = target instanceof HTMLButtonElement ? target.closest("li") : null;
  // Moving the other row leaves the focus on this one's button, unless that is now the first.
  if (row?.previousElementSibling) row.after(row.previousElementSibling);
  if (row && !row.previousElementSibling) row.querySelector("input")?.focus();
});
showTitles();

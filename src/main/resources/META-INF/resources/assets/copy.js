const CONFIRMATION_MS = 1500;

/**
 * Makes the button copy the text of its figure.
 * @param {HTMLButtonElement} button
 */
export function offerCopying(button) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    await copy(button.closest("figure")?.querySelector("pre")?.textContent ?? "");
    button.focus();
    button.textContent = button.dataset.copy ?? label;
    setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
  });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP, as on a classroom network, browsers have no clipboard API.
    const area = document.createElement("textarea");
    area.value = text;
    area.style.position = "fixed";
    area.style.top = "0";
    document.body.append(area);
    area.select();
    document.execCommand("copy");
    area.remove();
  }
}

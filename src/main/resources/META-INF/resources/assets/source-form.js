const MAX_SOURCE_BYTES = 256 * 1024;

/**
 * Picks the language by a chosen file's name, and refuses an oversized source before it is sent,
 * while the form still holds what was typed.
 * @param {HTMLFormElement} form
 */
export function watchSourceForm(form) {
  const picker = /** @type {HTMLInputElement} */ (form.elements.namedItem("source"));
  const code = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("code"));
  const language = /** @type {HTMLSelectElement} */ (form.elements.namedItem("language"));

  form.addEventListener("input", () => {
    const file = picker.files?.[0];
    const tooLarge = (file ?? new Blob([code.value])).size > MAX_SOURCE_BYTES;
    const refusal = tooLarge ? (form.dataset.sourceForm ?? "") : "";
    picker.setCustomValidity(file ? refusal : "");
    code.setCustomValidity(file ? "" : refusal);
  });

  picker.addEventListener("change", () => {
    const extension = picker.files?.[0]?.name.toLowerCase().split(".").pop() ?? "";
    for (const option of language.options) {
      if (option.dataset.extensions?.split(" ").includes(extension)) option.selected = true;
    }
  });
}

/** @typedef {import("./autosave.js").Autosave} Autosave */

/**
 * Stores a picture that is pasted, dropped or chosen, and names it in the statement at the cursor.
 * @param {HTMLFormElement} form
 * @param {Autosave} autosave
 */
export function takePictures(form, autosave) {
  const picker = form.querySelector("[name=pictures]");
  if (!(picker instanceof HTMLInputElement)) return;
  const areas = /** @type {HTMLTextAreaElement[]} */ ([...form.querySelectorAll("textarea.prose")]);
  let latest = areas.find((area) => area.value) ?? areas[0];

  /**
   * @param {Event} event
   * @param {FileList | null | undefined} files
   */
  const take = async (event, files) => {
    if (!files?.length) return;
    event.preventDefault();
    const area = event.target instanceof HTMLTextAreaElement ? event.target : latest;
    const names = await autosave.save([...files]);
    picker.value = "";
    if (names.length === 0) return;
    area.setRangeText(names.map((name) => `![](${name})`).join("\n"), area.selectionStart, area.selectionEnd, "end");
    area.dispatchEvent(new Event("input", { bubbles: true }));
    // The upload took a while, and the author may be typing in another field by now.
    if (document.activeElement === picker) area.focus();
  };

  picker.addEventListener("change", (event) => take(event, picker.files));
  for (const area of areas) {
    area.addEventListener("focus", () => (latest = area));
    // A word processor copies text together with a picture of it.
    area.addEventListener("paste", (event) => event.clipboardData?.getData("text/plain") || take(event, event.clipboardData?.files));
    area.addEventListener("drop", (event) => take(event, event.dataTransfer?.files));
  }
}

/**
 * Sends the form as soon as tests or attachments are chosen or dropped.
 * @param {HTMLFormElement} form
 */
export function sendChosenFiles(form) {
  for (const picker of form.querySelectorAll("input")) {
    if (!picker.dataset.sends) continue;
    const send = () => {
      const button = Object.assign(document.createElement("button"), { name: "action", value: picker.dataset.sends, hidden: true });
      picker.after(document.createElement("progress"));
      form.requestSubmit(form.appendChild(button));
    };
    picker.addEventListener("change", send);
    const zone = picker.closest("label");
    zone?.addEventListener("dragover", (event) => event.preventDefault());
    zone?.addEventListener("drop", (event) => {
      event.preventDefault();
      if (!event.dataTransfer?.files.length) return;
      picker.files = event.dataTransfer.files;
      send();
    });
  }
}

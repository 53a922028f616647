import { element, phrase, showTrouble } from "./elements.js";

const MAX_BYTES = { source: 256 * 1024, input: 1024 * 1024 };
const FOREIGN = {
  "class-file": [".class"],
  archive: [".zip", ".jar", ".7z", ".rar", ".gz"],
  document: [".doc", ".docx", ".hwp", ".hwpx", ".pdf"],
};

/**
 * Opens a picked or dropped file in the editor. One dropped on the input box becomes the input.
 * @param {HTMLFormElement} form
 * @param {import("./workspace.js").Workspace} workspace
 * @param {import("./fields.js").Fields} fields
 */
export function acceptFiles(form, workspace, fields) {
  /**
   * @param {File} file
   * @param {keyof MAX_BYTES} role
   */
  async function open(file, role) {
    if (file.size > MAX_BYTES[role]) return showTrouble(phrase(`${role}-too-large`));
    // A dropped folder cannot be read.
    const bytes = await file.arrayBuffer().catch(() => null);
    const text = bytes && (await decoded(bytes));
    if (text === undefined) return showTrouble(phrase("unreachable"));
    if (text === null || text.includes("\0")) {
      return showTrouble(role === "source" ? whyNoSource(file.name) : phrase("not-text"));
    }
    showTrouble("");
    if (role === "source") workspace.replace({ code: text, language: fields.languageOf(file.name) });
    else workspace.replace({ input: text });
  }

  const picker = element("[name=source]", HTMLInputElement);
  const button = element("#open-file", HTMLButtonElement);
  picker.hidden = true;
  button.hidden = false;
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // A file left in the form would be sent in place of the edited code.
    picker.value = "";
    if (file) open(file, "source");
  });

  // On the whole page, since a browser would leave it to show a file that is dropped elsewhere.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    const handle = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      form.classList.toggle("over", type === "dragover");
      const file = event.dataTransfer.files[0];
      const onInput = event.target === form.elements.namedItem("input");
      if (type === "drop" && file) open(file, onInput ? "input" : "source");
    };
    document.addEventListener(type, handle, { capture: true });
  }
}

/**
 * The server knows which encodings people save files in. Undefined if it gives no answer.
 * @param {ArrayBuffer} body
 */
function decoded(body) {
  return fetch("/text", { method: "POST", body, headers: { "Content-Type": "application/octet-stream" } })
    .then((reply) => (reply.ok ? reply.text() : undefined))
    .catch(() => undefined);
}

/**
 * What people pick by mistake, told by its name.
 * @param {string} name
 */
function whyNoSource(name) {
  const extension = name.slice(name.lastIndexOf(".")).toLowerCase();
  const kind = Object.entries(FOREIGN).find(([, extensions]) => extensions.includes(extension))?.[0];
  return phrase(kind ?? "not-text").replace("$0", extension);
}

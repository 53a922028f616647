import { cutsMuch, remember, sameText } from "./history.js";

/**
 * @typedef {import("./history.js").Draft} Draft
 * @typedef {import("./history.js").Version} Version
 * @typedef {import("./drafts.js").Saved} Saved
 */

/** After a pause this long, the draft as it was left joins the history. */
const PAUSE_MS = 10 * 60_000;
const PARTS = /** @type {const} */ (["code", "language", "on", "input"]);

/**
 * Keeps the fields and the stored draft in step, and puts what is written over into the history.
 * It sends the event `change` whenever either has changed.
 */
export class Workspace extends EventTarget {
  #fields;
  #drafts;
  /** @type {Saved} */
  #draft;
  /** @type {"untouched" | "saved" | "not-saved" | "from-other-tab"} */
  #status = "untouched";
  #concealed = false;

  /**
   * @param {import("./fields.js").Fields} fields
   * @param {import("./drafts.js").Drafts} drafts
   */
  constructor(fields, drafts) {
    super();
    this.#fields = fields;
    this.#drafts = drafts;
    fields.setLanguage(drafts.lastLanguage() ?? "");
    const fresh = { ...fields.read(), code: fields.starter(), at: 0, earlier: [], loaded: false, replaced: false };
    const draft = drafts.loadIfNew() ?? fresh;
    fields.show(draft, "begin");
    this.#draft = { ...draft, ...fields.read() };
  }

  get draft() {
    return this.#draft;
  }

  get status() {
    return this.#status;
  }

  /** Whether leaving the page would lose something. */
  get atRisk() {
    return this.#status === "not-saved" && this.#fields.isWork(this.#draft);
  }

  /** Saves what has been typed or picked. */
  save() {
    const now = this.#fields.read();
    const edits = Object.fromEntries(PARTS.filter((part) => now[part] !== this.#draft[part]).map((part) => [part, now[part]]));
    if (this.#concealed || Object.keys(edits).length === 0) return;

    const overtaken = this.#takeNewer();
    const before = this.#draft;
    const after = { ...before, ...edits };
    const unfamiliar = overtaken || Date.now() - before.at > PAUSE_MS;
    if (this.#loses(before, after, unfamiliar ? differs : cutsMuch)) after.earlier = remember(before.earlier, before);
    if (!sameText(before, after)) after.loaded = after.replaced = false;
    this.#store(after);
  }

  /**
   * Changes some parts, and keeps any work that this displaces.
   * @param {Partial<Draft>} parts
   * @param {{loaded?: boolean, earlier?: Version[]}} origin whether they are a submission's, and their own history
   */
  replace(parts, { loaded = false, earlier = [] } = {}) {
    if (this.#concealed) return;
    this.#takeNewer();
    const before = this.#draft;
    const after = { ...before, ...parts, loaded, earlier: remember(before.earlier, ...earlier) };
    // Leafing through submissions must not push unsent code out of the history.
    if (!(loaded && before.loaded && before.input === after.input)) {
      after.replaced = this.#loses(before, after, differs);
      if (after.replaced) after.earlier = remember(after.earlier, before);
    }
    this.#store(after);
  }

  /** Shows what another tab has written, unless this one has work that it could not save. */
  catchUp() {
    if (this.#concealed || this.atRisk) return;
    const before = this.#draft;
    this.#takeNewer();
    if (this.#draft === before) return;
    if (!sameText(before, this.#draft)) this.#status = "from-other-tab";
    this.#show();
  }

  /** Takes the work out of the page, and saves nothing, until {@link reveal}. */
  conceal() {
    this.#concealed = true;
    this.#fields.show({ ...this.#draft, code: "", input: "" }, "begin");
  }

  reveal() {
    if (!this.#concealed) return;
    this.#concealed = false;
    this.#show();
    this.catchUp();
  }

  /** Goes on from the stored draft if another tab has changed it. */
  #takeNewer() {
    const newer = this.#drafts.loadIfNew();
    if (newer && this.atRisk) {
      this.#draft = { ...this.#draft, earlier: remember(this.#draft.earlier, ...newer.earlier, newer) };
    } else if (newer) {
      this.#draft = newer;
    }
    return newer !== null;
  }

  /**
   * @param {Draft} before
   * @param {Draft} after
   * @param {(before: string, after: string) => boolean} harms
   */
  #loses(before, after, harms) {
    return (
      (this.#fields.isCode(before.code) && harms(before.code, after.code)) ||
      (this.#fields.isInput(before.input) && harms(before.input, after.input))
    );
  }

  /** @param {Saved} draft */
  #store(draft) {
    this.#fields.show(draft, "replace");
    // The fields have made the line ends uniform.
    this.#draft = { ...draft, ...this.#fields.read(), at: Date.now() };
    this.#status = this.#drafts.save(this.#draft) ? "saved" : "not-saved";
    this.dispatchEvent(new Event("change"));
  }

  #show() {
    this.#fields.show(this.#draft, "begin");
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {string} before
 * @param {string} after
 */
function differs(before, after) {
  return before !== after;
}

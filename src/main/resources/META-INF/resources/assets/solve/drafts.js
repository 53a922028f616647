import { remember } from "./history.js";

/**
 * A draft with its history. They are one item of storage, so they are saved together or not at all.
 * @typedef {import("./history.js").Version} Version
 * @typedef {Version & {earlier: Version[], loaded: boolean, replaced: boolean}} Saved
 *   `loaded`: it is an unedited submission. `replaced`: it has just displaced the last of `earlier`.
 */

const VISITORS_DRAFT = "simpan.visitor.draft.";
const ANY_DRAFT = /^simpan\.\w+\.draft\./;

/**
 * Keeps one person's draft for one problem in this browser. A signed-in person's is kept under
 * their account, so the next user of the computer is not shown it. A visitor's lasts only as long
 * as the tab.
 */
export class Drafts {
  #storage;
  #draftKey;
  #offerKey;
  #languageKey;
  #deskKey;
  #writer = "";
  /** @type {string | null} what this tab last read or wrote */
  #seen = null;

  /**
   * @param {string} account its id, or the empty string for a visitor
   * @param {string} problem
   */
  constructor(account, problem) {
    const prefix = `simpan.${account || "visitor"}`;
    this.#storage = storage(account ? "localStorage" : "sessionStorage");
    this.#draftKey = `${prefix}.draft.${problem}`;
    this.#offerKey = offerKey(account, problem);
    this.#languageKey = `${prefix}.language`;
    this.#deskKey = `${prefix}.desk.${problem.split("@")[0]}`;
  }

  /** The draft, unless it is the one that this tab last read or wrote. */
  loadIfNew() {
    const text = this.#storage?.getItem(this.#draftKey) ?? null;
    if (text === this.#seen) return null;
    this.#seen = text;
    return readDraft(text);
  }

  /** @returns {string | null} */
  lastLanguage() {
    return parse(this.#storage?.getItem(this.#languageKey));
  }

  /**
   * @param {Saved} draft
   * @returns {boolean} false where the browser's storage is full or switched off
   */
  save(draft) {
    const saved = this.#write(draft) || (this.#makeRoom(draft) && this.#write(draft)) || this.#write(trimmed(draft));
    // A huge input must not cost the code.
    if (!saved) this.#write({ ...draft, input: readDraft(this.#seen)?.input ?? "" });
    trySet(this.#storage, this.#languageKey, JSON.stringify(draft.language));
    return saved;
  }

  /** What was written for this problem in exams, the oldest first. */
  ofExams() {
    return this.#examKeys()
      .flatMap((key) => readDraft(this.#storage?.getItem(key)) ?? [])
      .sort((one, other) => one.at - other.at);
  }

  dropExams() {
    for (const key of this.#examKeys()) this.#storage?.removeItem(key);
  }

  #examKeys() {
    return Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(`${this.#draftKey}@`));
  }

  /** A name by which this browser knows its own copy of this draft on the server. */
  writer() {
    const key = `${this.#deskKey}.writer`;
    this.#writer ||= this.#storage?.getItem(key) ?? Math.random().toString(36).slice(2);
    trySet(this.#storage, key, this.#writer);
    return this.#writer;
  }

  /**
   * Whether another computer's draft is new to this one.
   * @param {string} savedAt
   */
  firstSightOf(savedAt) {
    const key = `${this.#deskKey}.taken`;
    const known = this.#storage?.getItem(key) === savedAt;
    trySet(this.#storage, key, savedAt);
    return !known;
  }

  /** What was written in this tab before signing in. */
  offer() {
    return readDraft(storage("sessionStorage")?.getItem(this.#offerKey));
  }

  dropOffer() {
    storage("sessionStorage")?.removeItem(this.#offerKey);
  }

  /** @param {Saved} draft */
  #write(draft) {
    const text = JSON.stringify(draft);
    const written = trySet(this.#storage, this.#draftKey, text);
    if (written) this.#seen = text;
    return written;
  }

  /**
   * Gives up the histories that have lain longest, if that frees enough. No draft is given up.
   * @param {Saved} draft
   */
  #makeRoom(draft) {
    const others = Object.entries(this.#storage ?? {})
      .filter(([key]) => ANY_DRAFT.test(key) && key !== this.#draftKey)
      .flatMap(([key, text]) => {
        const other = readDraft(text);
        if (!other?.earlier.length) return [];
        const shorter = JSON.stringify(trimmed(other));
        return [{ key, shorter, freed: text.length - shorter.length, at: other.at }];
      })
      .sort((one, other) => one.at - other.at);
    let lacking = this.#draftKey.length + JSON.stringify(draft).length - (this.#seen?.length ?? 0);
    const enough = others.findIndex(({ freed }) => (lacking -= freed) <= 0);
    for (const { key, shorter } of others.slice(0, enough + 1)) trySet(this.#storage, key, shorter);
    return enough >= 0;
  }
}

/**
 * Turns what a visitor wrote in this tab into offers to the account that has signed in. So it is
 * neither put over that account's drafts, nor shown to the next visitor.
 * @param {string} account
 */
export function setVisitorDraftsAside(account) {
  const tab = storage("sessionStorage");
  for (const [key, text] of Object.entries(tab ?? {})) {
    const draft = key.startsWith(VISITORS_DRAFT) && readDraft(text);
    if (!tab || !draft) continue;
    const target = offerKey(account, key.slice(VISITORS_DRAFT.length));
    const unanswered = readDraft(tab.getItem(target));
    if (unanswered) draft.earlier = remember(unanswered.earlier, unanswered, ...draft.earlier);
    tab.removeItem(key);
    trySet(tab, target, JSON.stringify(draft));
  }
}

/**
 * @param {string} account
 * @param {string} problem
 */
function offerKey(account, problem) {
  return `simpan.${account}.offer.${problem}`;
}

/**
 * Without its history, except for work that it has just displaced.
 * @param {Saved} draft
 */
function trimmed(draft) {
  return { ...draft, earlier: draft.replaced ? draft.earlier.slice(-1) : [] };
}

/**
 * The first release stored only the code, language and input.
 * @param {string | null | undefined} text
 * @returns {Saved | null}
 */
function readDraft(text) {
  const stored = parse(text);
  if (typeof stored?.code !== "string") return null;
  return { language: "", on: "", input: "", at: 0, earlier: [], loaded: false, replaced: false, ...stored };
}

/** @param {string | null | undefined} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * Null where it is switched off.
 * @param {"localStorage" | "sessionStorage"} kind
 */
function storage(kind) {
  try {
    return window[kind];
  } catch {
    return null;
  }
}

/**
 * @param {Storage | null} target
 * @param {string} key
 * @param {string} text
 */
function trySet(target, key, text) {
  try {
    target?.setItem(key, text);
    return target !== null;
  } catch {
    return false;
  }
}

import { element, phrase } from "../solve/elements.js";

const PAUSE_MS = 700;
const RETRY_MS = 5000;

/** @typedef {{seen: Record<string, string>, conflict: boolean, pictures: string[], refusal: string}} Saved */

/** @param {Element} field */
function wasChanged(field) {
  if (field instanceof HTMLSelectElement) {
    return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  }
  if (field instanceof HTMLInputElement && field.checked !== field.defaultChecked) return true;
  return (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && field.value !== field.defaultValue;
}

/** Sends the fields that have changed, one request at a time, and before the page is left. */
export class Autosave {
  #form;
  #afterSaving;
  /** @type {Set<string>} */
  #changed = new Set();
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  #sending = 0;
  #timer = 0;
  #leaving = false;

  /**
   * @param {HTMLFormElement} form
   * @param {() => void} afterSaving
   */
  constructor(form, afterSaving) {
    this.#form = form;
    this.#afterSaving = afterSaving;
    form.addEventListener("input", (event) => this.#note(event.target));
    // On a slow line, a field can be changed before this script has come.
    for (const field of form.elements) if (wasChanged(field)) this.#note(field);
    form.addEventListener("submit", (event) => this.#submit(event));
    document.addEventListener("click", (event) => this.#followLink(event));
    document.addEventListener("visibilitychange", () => this.save());
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved && !this.#leaving) event.preventDefault();
    });
  }

  /**
   * Gives the names under which the pictures were stored.
   * @param {File[]} pictures
   * @returns {Promise<string[]>}
   */
  save(pictures = []) {
    clearTimeout(this.#timer);
    this.#sending++;
    const sent = this.#line.then(() => this.#send(pictures)).finally(() => this.#sending--);
    this.#line = sent;
    return sent;
  }

  get #unsaved() {
    return this.#changed.size > 0 || this.#sending > 0;
  }

  /** @param {EventTarget | null} field */
  #note(field) {
    const name = field instanceof Element ? field.getAttribute("name") : null;
    if (!name || !this.#seen(name)) return;
    this.#changed.add(name);
    element("#saving", HTMLElement).textContent = phrase("saving");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  /** @param {File[]} pictures */
  async #send(pictures) {
    const names = [...this.#changed];
    if (names.length + pictures.length === 0) return [];
    this.#changed.clear();
    const reply = await this.#post(names, pictures);
    const saved = typeof reply === "string" ? undefined : reply;
    for (const name of names) {
      const seen = this.#seen(name);
      if (seen && saved?.seen[name]) seen.value = saved.seen[name];
      else if (!saved || saved.conflict || saved.refusal) this.#changed.add(name);
    }
    if (saved) {
      this.#report(saved.conflict ? phrase("conflict") : saved.refusal, saved.conflict);
      this.#afterSaving();
    } else {
      this.#report(String(reply), false);
      this.#timer = setTimeout(() => this.save(), RETRY_MS);
    }
    return saved?.pictures ?? [];
  }

  /**
   * @param {string[]} names
   * @param {File[]} pictures
   * @returns {Promise<Saved | string>} or why there is no reply
   */
  async #post(names, pictures) {
    const all = new FormData(this.#form);
    const body = new FormData();
    body.set("stamp", all.get("stamp") ?? "");
    body.set("action", "autosave");
    for (const name of names) {
      body.append("seen", this.#seen(name)?.value ?? "");
      body.set(name, all.get(name) ?? "");
    }
    for (const picture of pictures) body.append("pictures", picture);
    try {
      const reply = await fetch(this.#form.getAttribute("action") ?? "", { method: "POST", body });
      if (reply.redirected || reply.status === 401) return phrase("signed-out");
      return reply.ok ? await reply.json() : phrase("not-saved");
    } catch {
      return phrase("not-saved");
    }
  }

  /**
   * @param {string} trouble empty if there is none
   * @param {boolean} comparable
   */
  #report(trouble, comparable) {
    element("#unsaved", HTMLElement).hidden = trouble === "";
    element("#unsaved span", HTMLElement).textContent = trouble;
    element("#unsaved button", HTMLElement).hidden = !comparable;
    element("#saving", HTMLElement).textContent = trouble ? "" : phrase(this.#changed.size ? "saving" : "saved");
  }

  /**
   * A save that is under way changes what the form has seen, so it must end first.
   * @param {SubmitEvent} event
   */
  #submit(event) {
    clearTimeout(this.#timer);
    this.#leaving = this.#sending === 0;
    if (this.#leaving) return;
    event.preventDefault();
    const button = event.submitter;
    this.#line.then(() => setTimeout(() => this.#form.requestSubmit(this.#stillThere(button))));
  }

  /**
   * A panel may have been drawn anew since its button was pressed.
   * @param {HTMLElement | null} button
   */
  #stillThere(button) {
    if (!button || button.isConnected) return button;
    const twin = /** @type {HTMLElement} */ (button.cloneNode());
    twin.hidden = true;
    return this.#form.appendChild(twin);
  }

  /** @param {MouseEvent} event */
  async #followLink(event) {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || !this.#unsaved || link.target || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    await this.save();
    location.assign(link.href);
  }

  /** @param {string} name */
  #seen(name) {
    const seen = this.#form.querySelector(`[data-of="${CSS.escape(name)}"]`);
    return seen instanceof HTMLInputElement ? seen : undefined;
  }
}

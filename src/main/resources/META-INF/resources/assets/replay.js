import { Board } from "./board.js";

const STEP_MS = 900;

/** Shows the steps that the tag `replay` lists, one at a time. It knows no particular game. */
class ReplayPlayer extends HTMLElement {
  /** @type {Element[]} */
  #steps = [];
  /** @type {Board | undefined} */
  #board;
  /** @type {number | undefined} */
  #timer;
  #index = 0;

  connectedCallback() {
    if (this.#board) return;
    this.#steps = Array.from(this.#part(".steps").children);
    this.#board = new Board(this.#part(".board"), this.dataset.tiles ?? "");
    this.#part(".steps").remove();
    for (const part of [".stage", ".event", ".controls"]) this.#part(part).hidden = false;

    const slider = this.#slider();
    slider.max = String(this.#last());
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber));
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("click", (event) => {
      if (event.target instanceof HTMLButtonElement) this.#onButton(event.target);
    });
    this.#show(0);
  }

  disconnectedCallback() {
    this.#pause();
  }

  /** @param {HTMLButtonElement} button */
  #onButton(button) {
    if (button.name === "play") this.#toggle();
    if (button.name === "back") this.#goTo(this.#index - 1);
    if (button.name === "forward") this.#goTo(this.#index + 1);
    if (button.name === "key") this.#goTo(Number(button.value));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "ArrowLeft") this.#goTo(this.#index - 1);
    else if (event.key === "ArrowRight") this.#goTo(this.#index + 1);
    else if (event.key === "Home") this.#goTo(0);
    else if (event.key === "End") this.#goTo(this.#last());
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) this.#toggle();
    else return;
    event.preventDefault();
  }

  #toggle() {
    if (this.#timer === undefined) this.#play();
    else this.#pause();
  }

  #play() {
    if (this.#index === this.#last()) this.#show(0);
    this.#timer = window.setInterval(() => {
      this.#show(this.#index + 1);
      if (this.#index === this.#last()) this.#pause();
    }, STEP_MS);
    this.#labelPlayButton("pause");
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#labelPlayButton("play");
  }

  /** @param {"play" | "pause"} action */
  #labelPlayButton(action) {
    const button = this.#part("[name=play]");
    button.textContent = button.dataset[action] ?? "";
  }

  /** @param {number} index */
  #goTo(index) {
    this.#pause();
    this.#show(index);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const index = Math.min(Math.max(wanted, 0), this.#last());
    const step = this.#steps[index];
    this.#index = index;
    this.#board?.draw(grid(step), (row, column) => this.#before(index, row, column));
    this.#part(".event").textContent = texts(step, "p").join(" ");
    this.#part(".position").textContent = `${index} / ${this.#last()}`;
    this.#slider().valueAsNumber = index;
    this.classList.toggle("at-key-step", this.querySelector(`[name=key][value="${index}"]`) !== null);
    this.#showStatus(step, this.#steps[index - 1] ?? step);
  }

  /**
   * What a cell held before the character that it has in this step, or the empty string.
   * @param {number} index
   * @param {number} row
   * @param {number} column
   */
  #before(index, row, column) {
    const at = (/** @type {number} */ step) => Array.from(grid(this.#steps[step])[row] ?? "")[column] ?? "";
    const now = at(index);
    let step = index - 1;
    while (step >= 0 && at(step) === now) step--;
    return at(step);
  }

  /**
   * Marks the figures that this turn changed.
   * @param {Element | undefined} step
   * @param {Element | undefined} before
   */
  #showStatus(step, before) {
    const unchanged = new Set(texts(before, "dl > div"));
    const figures = Array.from(step?.querySelectorAll("dl > div") ?? []);
    for (const figure of figures) figure.classList.toggle("changed", !unchanged.has(figure.textContent ?? ""));
    this.#part(".status").replaceChildren(...figures.map((figure) => figure.cloneNode(true)));
  }

  #last() {
    return this.#steps.length - 1;
  }

  #slider() {
    return /** @type {HTMLInputElement} */ (this.#part("input"));
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }
}

/**
 * @param {Element | undefined} step
 * @param {string} selector
 */
function texts(step, selector) {
  return Array.from(step?.querySelectorAll(selector) ?? [], (element) => element.textContent ?? "");
}

/** @param {Element | undefined} step */
function grid(step) {
  return texts(step, "samp").join("").split("\n");
}

customElements.define("replay-player", ReplayPlayer);

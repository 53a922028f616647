/** Shows one of a pane's panels at a time. Each keeps its own place when another is shown. */
export class Tabs {
  #pane;
  #links;
  #scroller;
  #shown = "";
  /** @type {Map<string, number>} */
  #places = new Map();

  /** @param {HTMLElement} pane */
  constructor(pane) {
    this.#pane = pane;
    this.#links = [...pane.querySelectorAll("a")].filter((link) => link.matches(".tabs > a"));
    this.#scroller = pane.querySelector(".panels") ?? pane;
    for (const link of this.#links) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        this.show(link.hash.slice(1));
      });
    }
  }

  /** @param {string} id */
  show(id) {
    this.#places.set(this.#shown, this.#scroller.scrollTop);
    this.#shown = id;
    for (const panel of this.#scroller.children) panel.toggleAttribute("hidden", panel.id !== id);
    for (const link of this.#links) link.ariaCurrent = link.hash === `#${id}` ? "true" : null;
    this.#scroller.scrollTop = this.#places.get(id) ?? 0;
  }

  /**
   * Shows a panel from its top, also on a phone, where the pane is above the editor.
   * @param {string} id
   */
  bringIntoView(id) {
    this.show(id);
    this.#scroller.scrollTop = 0;
    this.#pane.scrollIntoView({ block: "start" });
  }
}

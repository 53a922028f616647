/** @type {Map<string, Promise<Set<string>>>} */
const tileSets = new Map();

/** Draws a grid of characters: as a tile where the problem has one, and else as it is. */
export class Board {
  /** @type {Set<string>} */
  #tiles = new Set();
  #element;
  #tilesUrl;

  /**
   * @param {HTMLElement} element
   * @param {string} tilesUrl
   */
  constructor(element, tilesUrl) {
    this.#element = element;
    this.#tilesUrl = tilesUrl;
    tileNames(tilesUrl).then((names) => {
      this.#tiles = names;
      for (const cell of this.#cells()) this.#paint(cell, cell.textContent ?? "");
    });
  }

  /** @param {string[]} lines */
  draw(lines) {
    const rows = lines.map((line) => Array.from(line));
    const columns = Math.max(1, ...rows.map((row) => row.length));
    if (this.#element.childElementCount !== rows.length * columns) {
      const cells = Array.from({ length: rows.length * columns }, () => document.createElement("span"));
      this.#element.replaceChildren(...cells);
    }
    this.#element.style.setProperty("--columns", String(columns));
    this.#element.style.setProperty("--rows", String(Math.max(1, rows.length)));
    this.#element.setAttribute("aria-label", `${this.#element.dataset.label}: ${lines.join(" / ")}`);
    this.#cells().forEach((cell, index) => {
      const character = rows[Math.floor(index / columns)]?.[index % columns] ?? "";
      if (cell.textContent !== character) this.#paint(cell, character);
    });
  }

  #cells() {
    return this.#element.querySelectorAll("span");
  }

  /**
   * @param {HTMLElement} cell
   * @param {string} character
   */
  #paint(cell, character) {
    const name = `c${character.codePointAt(0)}`;
    const drawn = this.#tiles.has(name);
    cell.textContent = character;
    cell.title = character;
    cell.classList.toggle("tile", drawn);
    cell.style.backgroundImage = drawn ? `url("${this.#tilesUrl}#${name}")` : "";
  }
}

/**
 * The views in a file of tiles. Without the file, a board shows characters.
 * @param {string} url
 */
function tileNames(url) {
  const names =
    tileSets.get(url) ??
    fetch(url)
      .then((response) => response.text())
      .then((text) => new DOMParser().parseFromString(text, "image/svg+xml"))
      .then((svg) => new Set(Array.from(svg.querySelectorAll("view"), (view) => view.id)))
      .catch(() => new Set());
  tileSets.set(url, names);
  return names;
}

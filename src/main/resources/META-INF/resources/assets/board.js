/** @type {Map<string, Promise<Set<string>>>} */
const tileSets = new Map();

/** Draws a grid of characters: as a tile where the problem has one, and else as it is. */
export class Board {
  /** @type {Set<string>} */
  #tiles = new Set();
  #element;
  #tilesUrl;
  #redraw = () => {};

  /**
   * @param {HTMLElement} element
   * @param {string} tilesUrl
   */
  constructor(element, tilesUrl) {
    this.#element = element;
    this.#tilesUrl = tilesUrl;
    tileNames(tilesUrl).then((names) => {
      this.#tiles = names;
      this.#redraw();
    });
  }

  /**
   * @param {string[]} lines
   * @param {(row: number, column: number) => string} before what a cell held before its character came
   */
  draw(lines, before) {
    this.#redraw = () => this.draw(lines, before);
    const rows = lines.map((line) => Array.from(line));
    const columns = Math.max(1, ...rows.map((row) => row.length));
    if (this.#element.childElementCount !== rows.length * columns) {
      const cells = Array.from({ length: rows.length * columns }, () => document.createElement("span"));
      this.#element.replaceChildren(...cells);
    }
    this.#element.style.setProperty("--columns", String(columns));
    this.#element.style.setProperty("--rows", String(Math.max(1, rows.length)));
    this.#element.setAttribute("aria-label", `${this.#element.dataset.label}: ${lines.join(" / ")}`);
    const standing = new Set([...this.#tiles].filter((name) => name.includes("-")).map((name) => name.split("-")[0]));
    this.#element.querySelectorAll("span").forEach((cell, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const character = rows[row]?.[column] ?? "";
      const alone = `c${character.codePointAt(0)}`;
      const over = standing.has(alone) ? `${alone}-${before(row, column).codePointAt(0)}` : alone;
      const tile = [over, alone].find((name) => this.#tiles.has(name)) ?? "";
      if (cell.textContent !== character || cell.dataset.tile !== tile) this.#paint(cell, character, tile);
    });
  }

  /**
   * @param {HTMLElement} cell
   * @param {string} character
   * @param {string} tile its view, or the empty string
   */
  #paint(cell, character, tile) {
    cell.dataset.tile = tile;
    cell.textContent = character;
    cell.title = character;
    cell.classList.toggle("tile", tile !== "");
    cell.style.backgroundImage = tile ? `url("${this.#tilesUrl}#${tile}")` : "";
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

import { ace } from "./ace.js";

// Beyond these, colours would keep the page busy for seconds.
const MAX_COLOURED_LINES = 3000;
const MAX_COLOURED_LENGTH = 500;

/**
 * Colours a listing as the editor does.
 * @param {HTMLElement} listing
 */
export function colourSource(listing) {
  ace.config.loadModule(["mode", `ace/mode/${listing.dataset.mode}`], (/** @type {{Mode: new () => any}} */ { Mode }) => {
    const tokenizer = new Mode().getTokenizer();
    let state = "start";
    for (const line of [...listing.querySelectorAll("code > span")].slice(0, MAX_COLOURED_LINES)) {
      const text = (line.textContent ?? "").slice(0, -1);
      if (text.length > MAX_COLOURED_LENGTH) continue;
      const read = tokenizer.getLineTokens(text, state);
      state = read.state;
      line.replaceChildren(...read.tokens.map(coloured), "\n");
    }
  });
}

/** @param {{type: string, value: string}} token */
function coloured({ type, value }) {
  const span = document.createElement("span");
  span.className = `ace_${type.replaceAll(".", " ace_")}`;
  span.textContent = value;
  return span;
}

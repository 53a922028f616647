/**
 * An element that the page's template is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${selector}`);
}

/**
 * A text in the page's language, or the name itself if the page has none for it.
 * @param {string} name
 */
export function phrase(name) {
  return document.querySelector(`#phrases [data-name="${CSS.escape(name)}"]`)?.textContent ?? name;
}

/**
 * Says above the editor why something did not work. The empty string takes that away.
 * @param {string} reason
 */
export function showTrouble(reason) {
  const notice = element("#trouble", HTMLElement);
  notice.textContent = reason;
  notice.hidden = reason === "";
  if (reason) notice.scrollIntoView({ block: "nearest" });
}

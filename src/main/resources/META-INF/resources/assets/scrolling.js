const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const scrolls = target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
    if (scrolls) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

/**
 * Makes a part a stop for Tab while it does not fit, so that the arrow keys can scroll it.
 * @param {Element} part
 */
export function scrollByKeys(part) {
  overflow.observe(part);
}

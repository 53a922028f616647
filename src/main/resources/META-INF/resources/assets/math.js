const KATEX = "/webjars/katex/dist/katex";

/** Draws a statement's formulas. KaTeX is fetched only by a page that has one. */
export async function typesetFormulas() {
  const formulas = document.querySelectorAll(".statement .math");
  if (formulas.length === 0) return;

  const styles = document.createElement("link");
  styles.rel = "stylesheet";
  styles.href = `${KATEX}.min.css`;
  document.head.append(styles);

  /** @type {{render(tex: string, target: Element, options: object): void}} */
  const katex = await import(`${KATEX}.mjs`);
  for (const formula of formulas) {
    const tex = formula.textContent ?? "";
    try {
      katex.render(tex, formula, { displayMode: formula.classList.contains("display"), strict: false });
    } catch {
      // A formula that KaTeX cannot read stays readable as its source.
      formula.textContent = tex;
    }
  }
}

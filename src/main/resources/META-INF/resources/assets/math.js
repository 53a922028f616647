const KATEX = "/webjars/katex/dist/katex";

/** What statements use of LaTeX and MathJax that KaTeX lacks. */
const MACROS = {
  "\\mbox": "\\text{#1}",
  "\\t": "\\texttt{#1}",
  "\\textsc": "\\text{#1}",
  "\\textsl": "\\textit{#1}",
  "\\uline": "\\underline{#1}",
  "\\ensuremath": "{#1}",
  "\\lefteqn": "\\mathrlap{#1}",
  "\\intertext": "\\text{#1}\\\\",
  "\\mathds": "\\mathbb",
  "\\mathbbm": "\\mathbb",
  "\\mit": "\\mathit",
  "\\scr": "\\mathscr",
  "\\nicefrac": "{}^{#1}\\!/_{#2}",
  "\\sideset": "{}#1\\!#3\\nolimits#2",
  "\\iiiint": "\\iint\\!\\!\\iint",
  "\\idotsint": "\\int\\cdots\\int",
  "\\overparen": "\\overgroup",
  "\\underparen": "\\undergroup",
  "\\strut": "\\mathstrut",
  "\\mspace": "\\mkern#1",
  "\\hfill": "\\quad",
  "\\hfil": "\\quad",
  "\\symbol": "\\char#1\\relax",
  "\\textquotedbl": "\\char34\\relax",
  "\\textvisiblespace": "␣",
  "\\DeclareMathOperator": "\\gdef#1{\\operatorname{#2}}",
  "\\cases": "\\begin{cases}#1\\end{cases}",
  "\\matrix": "\\begin{matrix}#1\\end{matrix}",
  "\\pmatrix": "\\begin{pmatrix}#1\\end{pmatrix}",
  "\\eqalign": "\\begin{aligned}#1\\end{aligned}",
  "\\displaylines": "\\begin{gathered}#1\\end{gathered}",
};

/** @type {[RegExp, string][]} What a macro cannot mend: environments, and commands that show nothing. */
const SPELLINGS = [
  [/\\(label|vspace\*?|require|cline)\s*\{[^{}]*\}/g, ""],
  [/\\(xspace|protect|centering|boldmath|displaybreak|(small|med|big)skip)(?![a-zA-Z])/g, ""],
  [/\\(begin|end)\{displaymath\}/g, ""],
  [/\\begin\{eqnarray\*?\}/g, "\\begin{darray}{rcl}"],
  [/\\end\{eqnarray\*?\}/g, "\\end{darray}"],
  [/\\(begin|end)\{multline\*?\}/g, "\\$1{gathered}"],
  [/\\(begin|end)\{flalign\*?\}/g, "\\$1{aligned}"],
  [/(?<=\\begin\{array\}\{[^\n]{0,60})@\{[^{}]*\}/g, ""],
];

const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${KATEX}.min.css` });

/**
 * Draws a statement's formulas. KaTeX is fetched only by a page that has one.
 * @param {ParentNode} root
 */
export async function typesetFormulas(root) {
  const formulas = root.querySelectorAll(".statement .math");
  if (formulas.length === 0) return;
  if (!styles.isConnected) document.head.append(styles);

  /** @type {{render(tex: string, target: Element, options: object): void}} */
  const katex = await import(`${KATEX}.mjs`);
  // Shared, so that a macro which one formula defines is known to the next.
  const macros = { ...MACROS };
  for (const formula of formulas) {
    const source = formula.textContent ?? "";
    const tex = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), source);
    const displayMode = formula.classList.contains("display") || /\\begin\{(align|gather|equation)\*?\}/.test(tex);
    try {
      katex.render(tex, formula, { displayMode, macros, globalGroup: true, maxSize: 100, strict: false });
    } catch {
      // A formula that KaTeX cannot read stays readable as its source.
      formula.textContent = source;
    }
  }
}

// Typesets each formula as MathML. One that the library cannot read stays as its source.
// An exported MkDocs project uses this file too, so it needs nothing from site.js.
"use strict";

(() => {
  const vendor = new URL("vendor/", document.currentScript.src);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  // Typesetting would wipe out a highlighted quote.
  const formulas = document.querySelectorAll(".math:not(:has(mark))");

  function typeset(formula) {
    const source = formula.textContent;
    const displayMode = /^(\$\$|\\\[)/.test(source);
    const edge = displayMode || source.startsWith("\\") ? 2 : 1;
    const result = element("span");
    try {
      temml.render(source.slice(edge, -edge), result, { displayMode, throwOnError: true, maxSize: [20, 200] });
    } catch {
      return;
    }
    formula.replaceChildren(...result.childNodes);
    formula.classList.toggle("display", displayMode);
    if (displayMode && formula.scrollWidth > formula.clientWidth + 1) formula.tabIndex = 0;
  }

  if (!formulas.length) return;
  document.head.append(
    element("link", { rel: "stylesheet", href: `${vendor}temml.css` }),
    element("script", { src: `${vendor}temml.min.js`, onload: () => formulas.forEach(typeset) }),
  );
})();

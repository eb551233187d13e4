// Typesets each formula as MathML. One that the library cannot read stays as its source.
"use strict";

(async () => {
  document.head.append(site.element("link", { rel: "stylesheet", href: `${site.root}assets/vendor/temml.css` }));
  await site.load("assets/vendor/temml.min.js");
  // Typesetting would wipe out a highlighted quote.
  for (const formula of document.querySelectorAll(".math:not(:has(mark))")) {
    const source = formula.textContent;
    const displayMode = /^(\$\$|\\\[)/.test(source);
    const edge = displayMode || source.startsWith("\\") ? 2 : 1;
    const typeset = site.element("span");
    try {
      temml.render(source.slice(edge, -edge), typeset, { displayMode, throwOnError: true, maxSize: [20, 200] });
    } catch {
      continue;
    }
    formula.replaceChildren(...typeset.childNodes);
    formula.classList.toggle("display", displayMode);
    if (formula.scrollWidth > formula.clientWidth + 1 && displayMode) formula.tabIndex = 0;
  }
})();

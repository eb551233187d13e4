// For the messages of a chat and the findings of a topic: shortens long ones, and colours code as it scrolls into view.
"use strict";

site.expand = (said) => {
  said.classList.remove("long");
  if (said.nextElementSibling?.matches(".expand")) said.nextElementSibling.remove();
};

(() => {
  const LONGEST_COLOURED = 20000;
  const long = () => [...document.querySelectorAll(".said.long")];

  // The page was built without knowing the screen, on which some of these fit after all.
  long().filter((said) => said.clientHeight && said.scrollHeight < 1.2 * said.clientHeight).forEach(site.expand);
  for (const said of long()) {
    const words = said.closest(".turn") ? "Show the whole message" : "Show all";
    said.after(site.element("button", { className: "expand", onclick: () => site.expand(said) }, words));
    said.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && site.expand(said));
  }

  for (const block of document.querySelectorAll(":is(.turn, .passage) .said pre")) {
    const frame = site.element("div", { className: "code" });
    block.replaceWith(frame);
    frame.append(block, site.element("button", { className: "copy", ariaLabel: "Copy the code" }, "Copy"));
  }

  let highlighter;
  const watcher = new IntersectionObserver(async (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      watcher.unobserve(target);
      await (highlighter ??= site.load("assets/vendor/highlight.min.js"));
      if (!target.childElementCount && hljs.getLanguage(target.className.replace("language-", ""))) hljs.highlightElement(target);
    }
  });
  for (const code of document.querySelectorAll('pre > code[class^="language-"]:not([class="language-"])')) {
    // Colouring would wipe out a highlighted quote.
    if (!code.childElementCount && code.textContent.length < LONGEST_COLOURED) watcher.observe(code);
  }
})();

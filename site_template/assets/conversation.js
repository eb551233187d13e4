// Lands on the quoted words, shortens long messages, and colours code as it scrolls into view.
"use strict";

(() => {
  const LONGEST_COLOURED = 20000;

  function expand(said) {
    said.classList.remove("long");
    said.parentElement.querySelector(".expand")?.remove();
  }

  function land() {
    const turn = document.getElementById(location.hash.slice(1));
    if (!turn?.matches(".turn")) return;
    const wanted = new URLSearchParams(location.search).get("quote");
    const marks = [...turn.querySelectorAll("mark")].filter((mark) => mark.dataset.quote.split(" ").includes(wanted));
    turn.querySelectorAll(".long").forEach(expand);
    marks.forEach((mark) => mark.classList.add("quoted"));
    const first = marks[0] ?? turn;
    const fold = first.closest("details");
    if (fold) fold.open = true;
    const scroll = () => first.scrollIntoView({ block: marks.length ? "center" : "start" });
    scroll();
    // The browser scrolls to the fragment once more when the page has loaded, and fonts move the text.
    if (document.readyState !== "complete") {
      addEventListener("load", () => document.fonts.ready.then(() => requestAnimationFrame(scroll)));
    }
  }

  for (const said of document.querySelectorAll(".said.long")) {
    const button = site.element("button", { className: "expand", onclick: () => expand(said) }, "Show the whole message");
    said.after(button);
    said.addEventListener("focusin", () => expand(said));
  }

  let highlighter;
  const watcher = new IntersectionObserver(async (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      watcher.unobserve(target);
      await (highlighter ??= site.load("assets/vendor/highlight.min.js"));
      if (hljs.getLanguage(target.className.replace("language-", ""))) hljs.highlightElement(target);
    }
  });
  for (const code of document.querySelectorAll('pre > code[class^="language-"]:not([class="language-"])')) {
    // Colouring would wipe out a highlighted quote.
    if (!code.childElementCount && code.textContent.length < LONGEST_COLOURED) watcher.observe(code);
  }

  addEventListener("hashchange", land);
  land();
})();

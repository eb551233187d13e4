// Lands on the quoted or searched words of a chat, opens its folds, and follows its outline.
"use strict";

(() => {
  const { expand } = site;

  // Marks the words that a search found in a message, as they are spelled there.
  function markFound(turn, words) {
    const escaped = words.split(" ").map((word) => word.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`));
    const pattern = new RegExp(`(?<![A-Za-z0-9])(${escaped.join("|")})(?![A-Za-z0-9])`, "u");
    const walker = document.createTreeWalker(turn, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (!walker.currentNode.parentElement.closest(".who, .learned, .math, button")) texts.push(walker.currentNode);
    for (const text of texts) {
      const parts = text.data.split(pattern);
      if (parts.length > 1) text.replaceWith(...parts.map((part, at) => (at % 2 ? site.element("mark", { className: "found" }, part) : part)));
    }
  }

  function land() {
    const turn = document.getElementById(location.hash.slice(1));
    if (!turn?.matches(".turn")) return;
    const wanted = new URLSearchParams(location.search).get("quote");
    const marks = [...turn.querySelectorAll("mark")].filter((mark) => mark.dataset.quote?.split(" ").includes(wanted) ?? true);
    turn.querySelectorAll(".long").forEach(expand);
    marks.forEach((mark) => mark.classList.add("quoted"));
    const first = marks[0] ?? turn;
    for (let fold = first; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    const scroll = () => first.scrollIntoView({ block: marks.length ? "center" : "start" });
    scroll();
    // The browser scrolls to the fragment once more when the page has loaded, and fonts move the text.
    if (document.readyState !== "complete") {
      addEventListener("load", () => document.fonts.ready.then(() => requestAnimationFrame(scroll)));
    }
  }

  const expandAll = document.getElementById("expand-all");
  const folds = [...document.querySelectorAll("details.aside-turns")];
  expandAll.hidden = !folds.length && !document.querySelector(".turn .long");
  expandAll.addEventListener("click", () => {
    const open = expandAll.textContent === "Expand all";
    for (const fold of folds) fold.open = open;
    document.querySelectorAll(".turn .long").forEach(expand);
    expandAll.textContent = open ? "Collapse all" : "Expand all";
    expandAll.hidden = !folds.length;
  });

  const outline = document.querySelector(".outline");
  if (outline) {
    // On a narrow screen it stands above the chat, and would push that out of sight.
    outline.open = matchMedia("(min-width: 60.01em)").matches;
    const links = [...outline.querySelectorAll("a")];
    const turns = links.map((link) => document.getElementById(link.hash.slice(1)));
    const follow = () => {
      const current = turns.findLastIndex((turn) => turn.getBoundingClientRect().top < innerHeight / 3);
      links.forEach((link, number) => (link.ariaCurrent = number === current ? "true" : null));
    };
    addEventListener("scroll", follow, { passive: true });
  }

  const [searched, hit] = [new URLSearchParams(location.search).get("find")?.trim(), document.getElementById(location.hash.slice(1))];
  if (searched && hit) markFound(hit, searched);
  addEventListener("hashchange", land);
  land();
})();

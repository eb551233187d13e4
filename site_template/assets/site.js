// What every page does. It runs before the page is painted, so that light or dark is settled first.
"use strict";

const site = {
  root: new URL("..", document.currentScript.src).href,

  // Text is only ever added as text nodes, never as HTML.
  element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  },

  url(address) {
    const [, path, fragment = ""] = address.match(/^(.*?)(#m-[a-z0-9-]+)?$/s);
    return site.root + path.split("/").map(encodeURIComponent).join("/") + fragment;
  },

  load(address) {
    return new Promise((onload, onerror) => {
      document.head.append(site.element("script", { src: site.root + address, onload, onerror }));
    });
  },

  // For a list that a script fills: Back shows as much of it as before, and at the same place.
  keepPlace(search, limit) {
    const place = history.state?.search === search ? history.state.place : 0;
    history.replaceState({ search, limit, place }, "", search || location.pathname);
    onclick = ({ target }) => void (target.closest("a") && history.replaceState({ ...history.state, place: scrollY }, ""));
  },

  returnToPlace: () => history.state?.place && scrollTo(0, history.state.place),

  plural: (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`,

  // A day, a month or a year, given as 2026-03-14, 2026-03 or 2026.
  spellDate(date, month = "long") {
    const [year, number, day] = date.split("-");
    const name = number && new Date(2000, number - 1).toLocaleDateString("en-US", { month });
    return [Number(day), name, year].filter(Boolean).join(" ");
  },

  fold: (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase(),
};

(() => {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  function setScheme(scheme) {
    document.body.dataset.mdColorScheme = scheme ?? (prefersDark.matches ? "slate" : "default");
    dispatchEvent(new Event("schemechange"));
  }

  // A browser may refuse storage, above all to a page opened from disk.
  function savedScheme(scheme) {
    try {
      if (scheme) localStorage.setItem("pkmwiki-scheme", scheme);
      return localStorage.getItem("pkmwiki-scheme");
    } catch {
      return scheme;
    }
  }

  function setUpMenu() {
    const drawer = document.getElementById("__drawer");
    const button = document.getElementById("menu-button");
    const show = (open) => {
      drawer.checked = open;
      button?.setAttribute("aria-expanded", open);
    };
    button?.addEventListener("click", () => show(!drawer.checked));
    drawer.addEventListener("change", () => show(drawer.checked));
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") show(false);
      if (event.key === "/" && !event.target.matches("input, textarea")) {
        event.preventDefault();
        (document.querySelector("#search input") ?? document.querySelector("[name=q]"))?.focus();
      }
    });
  }

  async function copy(button) {
    const source = button.previousElementSibling;
    try {
      await navigator.clipboard.writeText(button.dataset.copy ?? source.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(source);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  }

  function fillParameter({ dataset, value }) {
    for (const place of document.querySelectorAll(".steps var")) {
      place.dataset.blank ??= place.textContent;
      if (place.dataset.blank.replace(/[<>{}]/g, "") === dataset.parameter) {
        place.textContent = value || place.dataset.blank;
      }
    }
  }

  function markPassedPlans() {
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString();
    for (const badge of document.querySelectorAll("[data-last-day]")) {
      const lastDay = badge.dataset.lastDay.slice(0, 10);
      badge.hidden = today.slice(0, lastDay.length) <= lastDay;
    }
  }

  document.documentElement.classList.replace("no-js", "js");
  setScheme(savedScheme());
  prefersDark.addEventListener("change", () => setScheme(savedScheme()));
  addEventListener("input", ({ target }) => target.dataset.parameter && fillParameter(target));
  addEventListener("click", ({ target }) => {
    if (target.matches(".copy")) copy(target);
    if (target.id === "scheme-button") {
      setScheme(savedScheme(document.body.dataset.mdColorScheme === "slate" ? "default" : "slate"));
    }
  });
  addEventListener("DOMContentLoaded", () => {
    setUpMenu();
    markPassedPlans();
  });
})();

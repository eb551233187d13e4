// Corrects the wiki from its pages. Under `pkmwiki serve` the server does it; a built site shows the command instead.
"use strict";

(() => {
  const { element } = site;
  const isLive = () => Boolean(document.querySelector("script[data-can-correct]"));
  const quoted = (word) => (/^[\w./][\w./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const holds = (page) => ["current", "disputed", "proposed", "doubted"].includes(page.status);

  // Each runs the command of its name, or else `command`. `ask` labels the text that it needs, and `start` gives that
  // text's first value. One with a `warning` shows that first.
  const ACTIONS = {
    accept: { label: "Accept", done: "Accepted.", offered: (page) => page.status !== "current" },
    reject: { label: "Wrong", done: "Marked as wrong. It will not be learned again.", offered: holds },
    retract: { label: "Outdated", done: "Marked as no longer true.", offered: holds },
    correct: { label: "Reword", done: "Reworded. The old words stay as history.", ask: "What is true", start: (page) => page.title, offered: holds },
    rename: { label: "Rename", done: "Renamed.", ask: "New name", start: (page) => page.title },
    merge: { label: "Merge", done: "Merged.", ask: "Make this a part of", suggests: true },
    file: { label: "Move", done: "Moved.", ask: "Add it to a topic, old or new", suggests: true, listsTopics: true },
    hide: { label: "Make private", done: "Made private. It has left the site, and stays in your wiki." },
    removeLine: { command: "reject", label: "Remove", done: "Removed. Agents are no longer told it." },
    rewordLine: { command: "correct", label: "Reword", done: "Reworded.", ask: "What agents are to be told", start: (page) => page.title },
    addLine: { command: "correct", label: "Add one", done: "Added.", ask: "What every agent that works here is to be told" },
    undo: { label: "Undo", done: "Undone.", warning: (page) => `This takes back all that the ${page.title} changed. Later work stays.` },
  };
  const OFFERED = {
    claim: ["accept", "reject", "retract", "correct", "hide"],
    playbook: ["accept", "reject", "retract", "hide"],
    entity: ["rename", "merge", "hide"],
    owner: ["rename"],
    conversation: ["file", "hide"],
    note: ["hide"],
    line: ["removeLine", "rewordLine"],
    section: ["addLine"],
    run: ["undo"],
  };

  function openDialog(title, ...children) {
    document.querySelector("dialog.correct")?.remove();
    const close = element("button", { className: "close", type: "button", ariaLabel: "Close", onclick: () => dialog.close() }, "×");
    const dialog = element("dialog", { className: "correct", ariaLabel: title }, element("h2", {}, title), ...children, close);
    dialog.addEventListener("close", () => dialog.remove());
    document.getElementById("content").append(dialog);
    dialog.showModal();
  }

  // `from` is the page on which the correction was made, to which Undo returns.
  function showNotice({ words, run, from }) {
    document.querySelector(".toast")?.remove();
    const toast = element("div", { className: "toast", role: "status" }, element("span", {}, words));
    if (run) toast.append(element("button", { className: "button", onclick: () => send("undo", { target: run, returnTo: from }, []) }, "Undo"));
    const dismiss = () => (sessionStorage.removeItem("pkmwiki-notice"), toast.remove());
    toast.append(element("button", { className: "close", ariaLabel: "Dismiss", onclick: dismiss }, "×"));
    document.getElementById("content").append(toast);
  }

  async function send(name, page, values) {
    if (document.body.matches(".busy")) return;
    document.body.classList.add("busy");
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${localStorage.getItem("pkmwiki-key")}` };
    const body = JSON.stringify({ action: ACTIONS[name].command ?? name, target: page.target, values });
    const reply = await fetch("/__correct", { method: "POST", headers, body })
      .then((response) => response.json())
      .catch(() => ({ error: "The server does not answer. Is pkmwiki serve still running?" }));
    if (reply.error) {
      document.body.classList.remove("busy");
      const alert = document.querySelector("dialog.correct [role=alert]");
      if (alert) return alert.replaceChildren(reply.error);
      document.querySelector("dialog.correct")?.close();
      return showNotice({ words: reply.error });
    }
    // A correction of the open page may have taken it away, so the server says which page shows the result.
    const to = new URL(page.returnTo ?? (page.isOpen ? site.url(reply.address) : location.href));
    const words = reply.run ? ACTIONS[name].done : "Nothing changed.";
    sessionStorage.setItem("pkmwiki-notice", JSON.stringify({ words, run: name === "undo" ? "" : reply.run, from: location.href, at: to.pathname }));
    if (to.pathname === location.pathname) location.reload();
    else location.assign(to);
  }

  async function start(name, page) {
    const action = ACTIONS[name];
    if (isLive() && !action.ask && !action.warning) return send(name, page, []);
    const form = element("form");
    const values = () => {
      const typed = [...form.querySelectorAll(".typed-value, :checked")].map((field) => field.value.trim()).filter(Boolean);
      // Two entities may share a name, so one that was chosen from the list goes by its page.
      const pageOf = (text) => site.entityNames.find(([known, target]) => site.fold(known) === site.fold(text) && target !== page.target)?.[1];
      return action.suggests ? typed.map((text) => pageOf(text) ?? text) : typed;
    };
    if (action.warning) form.append(element("p", {}, action.warning(page)));
    if (action.listsTopics && page.topics !== "[]") {
      const box = (value) => element("label", {}, element("input", { type: "checkbox", checked: true, value }), value);
      form.append(element("p", {}, "Keep it under"), element("div", { className: "chips" }, ...JSON.parse(page.topics).map(box)));
    }
    if (action.ask) {
      const value = action.start?.(page) ?? "";
      const isLong = value.length > 60;
      const field = element(isLong ? "textarea" : "input", { className: "typed-value", value, required: !action.listsTopics, autocomplete: "off", autofocus: true });
      form.append(element("label", {}, action.ask, field));
      if (action.suggests) field.setAttribute("list", "entity-names");
    }
    if (action.suggests) {
      if (!site.entityNames) await site.load("assets/entity-names.js");
      const others = site.entityNames.filter(([, target]) => target !== page.target);
      form.append(element("datalist", { id: "entity-names" }, ...others.map(([value]) => element("option", { value }))));
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (isLive()) send(name, page, values());
    });
    if (isLive()) {
      form.append(element("p", { role: "alert" }), element("button", { className: "button primary" }, action.ask ? "Save" : action.label));
    } else {
      const code = element("code", { tabIndex: 0 });
      const spell = () => {
        const words = [page.target, ...values()];
        const verb = name === "accept" ? "review --accept" : name === "file" && words.length === 1 ? "file --none" : (action.command ?? name);
        code.textContent = ["pkmwiki", verb, ...(words.some((word) => word.startsWith("-")) ? ["--"] : []), ...words.map(quoted)].join(" ");
      };
      form.addEventListener("input", spell);
      spell();
      form.append(
        element("p", {}, "Run this in your wiki’s folder, and then build the site again:"),
        element("div", { className: "command" }, element("pre", {}, code), element("button", { className: "copy", type: "button" }, "Copy")),
        element("p", { className: "meta" }, "Under ", element("code", {}, "pkmwiki serve"), " these buttons do it for you."),
      );
    }
    openDialog(action.label, form);
  }

  const button = (name, page) => element("button", { className: "button", onclick: () => start(name, page) }, ACTIONS[name].label);

  function buttons(page) {
    const names = (OFFERED[page.kind] ?? []).filter((name) => ACTIONS[name].offered?.(page) ?? true);
    return element("div", { className: "corrections", role: "group", ariaLabel: "Correct this" }, ...names.map((name) => button(name, page)));
  }

  function pencil(page) {
    const onclick = () => openDialog("Correct this", element("p", { className: "statement" }, page.title), buttons(page));
    return element("button", { className: "pencil", ariaLabel: `Correct: ${page.title}`, title: "Correct this", onclick });
  }

  const panel = document.getElementById("correct");
  const heading = document.querySelector("#content h1");
  if (panel && heading) {
    const title = [...heading.childNodes].map((node) => (node.nodeName === "CODE" ? `\`${node.textContent}\`` : node.textContent)).join("");
    const bar = buttons({ ...panel.dataset, title: title.trim(), isOpen: true });
    if (heading.closest("#content header")) heading.parentElement.append(bar);
    else heading.after(bar);
  }

  for (const link of document.querySelectorAll(".rows a.claim, .learned a.claim")) {
    const target = link.pathname.match(/\/claims\/.*-([0-9a-f]{10})\.html$/)?.[1];
    if (target) link.after(pencil({ kind: "claim", target, status: link.classList[1], title: link.textContent }));
  }

  for (const place of document.querySelectorAll("[data-target]:not(#correct)")) {
    const [only, other] = OFFERED[place.dataset.kind];
    place.append(other ? pencil(place.dataset) : button(only, place.dataset));
  }

  addEventListener("DOMContentLoaded", () => {
    const notice = isLive() && JSON.parse(sessionStorage.getItem("pkmwiki-notice"));
    if (notice?.at === location.pathname) showNotice(notice);
    else if (notice) sessionStorage.removeItem("pkmwiki-notice");
  });
})();

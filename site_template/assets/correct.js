// Corrects the wiki from its pages. Under `pkmwiki serve` the server does it; a built site shows the command instead.
"use strict";

(() => {
  const { element } = site;
  const isLive = () => Boolean(document.querySelector("script[data-can-correct]"));
  const quoted = (word) => (/^[\w./][\w./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const holds = (page) => ["current", "disputed", "proposed", "doubted"].includes(page.status);

  // Each is named after its command. `ask` is the label of the text that it needs, and `start` that text's first value.
  const ACTIONS = {
    accept: { label: "Accept", done: "Accepted.", offered: (page) => page.status !== "current" },
    reject: { label: "Wrong", done: "Marked as wrong. It will not be learned again.", offered: holds },
    retract: { label: "Outdated", done: "Marked as no longer true.", offered: holds },
    correct: { label: "Reword", done: "Reworded. The old words stay as history.", ask: "What is true", start: (page) => page.title, offered: holds },
    rename: { label: "Rename", done: "Renamed.", ask: "New name", start: (page) => page.title },
    merge: { label: "Merge", done: "Merged.", ask: "Make this a part of", suggests: true },
    file: { label: "Move", done: "Moved.", ask: "Topics", suggests: true, many: true },
    hide: { label: "Make private", done: "Made private. It has left the site, and stays in your wiki." },
  };
  const OFFERED = {
    claim: ["accept", "reject", "retract", "correct", "hide"],
    playbook: ["accept", "reject", "retract", "hide"],
    entity: ["rename", "merge", "hide"],
    owner: ["rename"],
    conversation: ["file", "hide"],
    note: ["hide"],
  };

  function openDialog(title, ...children) {
    document.querySelector("dialog.correct")?.remove();
    const close = element("button", { className: "close", type: "button", ariaLabel: "Close", onclick: () => dialog.close() }, "×");
    const dialog = element("dialog", { className: "correct", ariaLabel: title }, element("h2", {}, title), ...children, close);
    dialog.addEventListener("close", () => dialog.remove());
    document.getElementById("content").append(dialog);
    dialog.showModal();
  }

  function showNotice({ words, run }) {
    document.querySelector(".toast")?.remove();
    const toast = element("div", { className: "toast", role: "status" }, element("span", {}, words));
    if (run) toast.append(element("button", { className: "button", onclick: () => send("undo", run, [], true) }, "Undo"));
    const dismiss = () => (sessionStorage.removeItem("pkmwiki-notice"), toast.remove());
    toast.append(element("button", { className: "close", ariaLabel: "Dismiss", onclick: dismiss }, "×"));
    document.getElementById("content").append(toast);
  }

  // `follow` leads to the page that the correction gives, as it may have taken this one away.
  async function send(action, target, values, follow) {
    if (document.body.matches(".busy")) return;
    document.body.classList.add("busy");
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ action, target, values }) };
    const reply = await fetch("/__correct", request).then((response) => response.json()).catch(() => ({ error: "The server does not answer. Is pkmwiki serve still running?" }));
    if (reply.error) {
      document.body.classList.remove("busy");
      const alert = document.querySelector("dialog.correct [role=alert]");
      return alert ? alert.replaceChildren(reply.error) : (document.querySelector("dialog.correct")?.close(), showNotice({ words: reply.error }));
    }
    const undone = action === "undo";
    const from = undone ? JSON.parse(sessionStorage.getItem("pkmwiki-notice"))?.from : location.href;
    const words = undone ? "Undone." : reply.run ? ACTIONS[action].done : "Nothing changed.";
    const to = new URL(undone ? (from ?? location.href) : follow ? site.url(reply.address) : location.href);
    sessionStorage.setItem("pkmwiki-notice", JSON.stringify({ words, run: undone ? "" : reply.run, from, at: to.pathname }));
    if (to.pathname === location.pathname) location.reload();
    else location.assign(to);
  }

  async function start(name, page) {
    const action = ACTIONS[name];
    if (isLive() && !action.ask) return send(name, page.target, [], page.isOpen);
    const fields = element("div", { className: "fields" });
    const form = element("form", {}, fields);
    const values = () => {
      const typed = [...fields.querySelectorAll("input")].map((input) => input.value.trim()).filter(Boolean);
      // Two entities may share a name, so one that was chosen from the list goes by its page.
      return action.suggests ? typed.map((text) => site.entityNames.find(([known, target]) => known === text && target !== page.target)?.[1] ?? text) : typed;
    };
    const addField = (value = "") => {
      const input = element("input", { value, required: !action.many, autocomplete: "off", ariaLabel: action.ask });
      if (action.suggests) input.setAttribute("list", "entity-names");
      fields.append(input);
      return input;
    };
    if (action.suggests) {
      if (!site.entityNames) await site.load("assets/entity-names.js");
      const others = site.entityNames.filter(([, target]) => target !== page.target);
      form.append(element("datalist", { id: "entity-names" }, ...others.map(([value]) => element("option", { value }))));
    }
    if (action.ask) {
      form.prepend(element("p", {}, action.many ? "Its topics. Empty a box to take it out of one. A new name makes a new topic." : action.ask));
      (action.many ? [...JSON.parse(page.topics), ""] : [action.start?.(page)]).forEach((value) => addField(value));
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (isLive()) send(name, page.target, values(), page.isOpen);
    });
    if (isLive()) {
      form.append(element("p", { role: "alert" }), element("button", { className: "button primary" }, "Save"));
    } else {
      const code = element("code", { tabIndex: 0 });
      const spell = () => {
        const words = [page.target, ...values()];
        const verb = name === "accept" ? "review --accept" : name === "file" && words.length === 1 ? "file --none" : name;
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

  function buttons(page) {
    const names = (OFFERED[page.kind] ?? []).filter((name) => ACTIONS[name].offered?.(page) ?? true);
    const made = names.map((name) => element("button", { className: "button", onclick: () => start(name, page) }, ACTIONS[name].label));
    return element("div", { className: "corrections", role: "group", ariaLabel: "Correct this" }, ...made);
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
    if (!target) continue;
    const page = { kind: "claim", target, status: link.classList[1], title: link.textContent };
    const onclick = () => openDialog("Correct this", element("p", { className: "statement" }, page.title), buttons(page));
    link.after(element("button", { className: "pencil", ariaLabel: `Correct: ${page.title}`, title: "Correct this", onclick }));
  }

  addEventListener("DOMContentLoaded", () => {
    const notice = isLive() && JSON.parse(sessionStorage.getItem("pkmwiki-notice"));
    if (notice?.at === location.pathname) showNotice(notice);
    else if (notice) sessionStorage.removeItem("pkmwiki-notice");
  });
})();

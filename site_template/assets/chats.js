// Filters the list of all chats, which pkmwiki/site/chat_list.py writes. The filter is kept in the address.
"use strict";

(() => {
  const PAGE = 100;
  const NONE = "-";
  const { element, plural, spellDate } = site;
  const topics = chatData.topics.map(([key, name, address]) => ({ key, name, address }));
  const chats = chatData.chats.map(([title, address, day, source, project, messages, who, line, numbers]) => (
    { title, address, day, source, project, messages, who, line, topics: numbers.map((number) => topics[number]) }
  ));
  const names = new Map(topics.map(({ key, name }) => [key, name]));

  // `when` is a day, month or year, or two of them with ".." between.
  const spellWhen = (when) => (when === NONE ? "Undated" : when.split("..").map((date) => spellDate(date)).join(" – "));
  const FILTERS = {
    when: { label: "Month", any: "Any month", of: (chat) => [chat.day.slice(0, 7) || NONE], spell: spellWhen },
    topic: {
      label: "Topic", any: "Any topic", of: (chat) => (chat.topics.length ? chat.topics.map(({ key }) => key) : [NONE]),
      spell: (key) => (key === NONE ? "No topic" : (names.get(key) ?? key)),
    },
    project: { label: "Project", any: "Any project", of: (chat) => [chat.project || NONE], spell: (name) => (name === NONE ? "No project" : name) },
    source: { label: "Source", any: "Any source", of: (chat) => [chat.source], spell: String },
  };
  let wanted = new URLSearchParams(location.search);

  function passes(chat, name, value) {
    if (name === "q") return site.fold(value).split(/\s+/).every((word) => (chat.words ??= site.fold(`${chat.title} ${chat.line}`)).includes(word));
    if (name !== "when" || value === NONE) return !Object.hasOwn(FILTERS, name) || FILTERS[name].of(chat).includes(value);
    const [first, last = first] = value.split("..");
    return chat.day >= first && chat.day.slice(0, last.length) <= last;
  }

  function matching(but) {
    const tests = [...wanted].filter(([name]) => name !== but);
    return chats.filter((chat) => tests.every(([name, value]) => passes(chat, name, value)));
  }

  // What each choice of one filter would leave, given the other filters.
  function counts(name) {
    const found = new Map();
    for (const value of matching(name).flatMap(FILTERS[name].of)) found.set(value, (found.get(value) ?? 0) + 1);
    return name === "when" ? found : new Map([...found].sort((a, b) => (a[0] === NONE) - (b[0] === NONE) || b[1] - a[1]));
  }

  function choose(name, value) {
    if (name !== "q") history.pushState(null, "");
    if (!name) wanted = new URLSearchParams();
    else if (value) wanted.set(name, value);
    else wanted.delete(name);
    show();
  }

  function row(chat) {
    const tags = chat.topics.map(({ name, address }) => element("a", { className: "tag", href: site.url(address) }, name));
    const project = chat.topics.some(({ name }) => name === chat.project) ? "" : chat.project;
    const facts = [chat.source, project, plural(chat.messages, "message")].filter(Boolean).join(" · ");
    const body = element("div", {}, element("a", { className: "title", href: site.url(chat.address) }, chat.title));
    if (chat.line) body.append(element("p", {}, element("i", {}, `${chat.who}:`), ` ${chat.line}`));
    body.append(element("span", { className: "facts" }, ...tags, facts));
    return element("li", {}, element("span", { className: "when" }, chat.day && spellDate(chat.day, "short").slice(0, -5)), body);
  }

  function monthBars() {
    const months = [...counts("when")].filter(([month]) => month !== NONE).reverse();
    const most = Math.max(...months.map(([, count]) => count));
    return months.map(([month, count], number) => {
      const isChosen = wanted.get("when") === month;
      const onclick = (event) => (event.preventDefault(), choose("when", isChosen ? "" : month));
      const [name, year] = spellDate(month, "short").split(" ");
      const label = element("span", {}, name, element("br"), months[number - 1]?.[0].startsWith(year) ? "" : year);
      const bar = element("i", { style: `height:${4 + (52 * count) / most}px` }, element("b", {}, count));
      return element("a", { href: `?when=${month}`, onclick, ariaCurrent: isChosen ? "true" : null }, bar, label);
    });
  }

  function show(limit = PAGE) {
    site.keepPlace(wanted.size ? `?${wanted}` : "", limit);
    // Setting it while it is typed in would break off an input method, as for Chinese.
    if (finder.value !== (wanted.get("q") ?? "")) finder.value = wanted.get("q") ?? "";
    for (const [name, select] of selects) {
      const [{ any, spell }, value, found] = [FILTERS[name], wanted.get(name), counts(name)];
      const options = [...found].map(([one, count]) => new Option(`${spell(one)} (${count})`, one));
      select.replaceChildren(new Option(any, ""), ...(value && !found.has(value) ? [new Option(spell(value), value)] : []), ...options);
      Object.assign(select, { value: value ?? "", className: value ? "set" : "" });
    }
    const [found, bars] = [matching(), monthBars()];
    chart.hidden = bars.length < 2;
    chart.firstChild.replaceChildren(...bars);
    summary.textContent = wanted.size ? `${found.length.toLocaleString("en")} of ${plural(chats.length, "chat")}` : plural(chats.length, "chat");
    clear.hidden = !wanted.size;
    list.replaceChildren(...found.slice(0, limit).flatMap((chat, number) => {
      const month = chat.day.slice(0, 7);
      return found[number - 1]?.day.slice(0, 7) === month ? row(chat) : [element("li", { className: "month" }, spellWhen(month || NONE)), row(chat)];
    }));
    Object.assign(more, { hidden: found.length <= limit, onclick: () => show(limit + PAGE) });
  }

  const finder = element("input", { type: "search", placeholder: "Words in a title or its line", ariaLabel: "Filter by words", oninput: () => choose("q", finder.value) });
  const selects = Object.entries(FILTERS)
    .filter(([name, { of }]) => wanted.has(name) || new Set(chats.flatMap(of)).size > 1)
    .map(([name, { label }]) => [name, element("select", { ariaLabel: label, onchange: ({ target }) => choose(name, target.value) })]);
  const chart = element("nav", { className: "months", ariaLabel: "Chats over time" }, element("div"));
  const summary = element("span", { role: "status" });
  const clear = element("button", { className: "expand", onclick: () => choose() }, "Clear filters");
  const list = element("ul", { className: "chats" });
  const more = element("button", { className: "button" }, "Show more");
  const filters = element("div", { className: "filters" }, element("div", { className: "find" }, finder), ...selects.map(([, select]) => select));
  document.getElementById("chats").replaceChildren(filters, chart, element("p", { className: "meta" }, summary, clear), list, more);
  document.querySelector(".pager")?.remove();

  function restore() {
    wanted = new URLSearchParams(location.search);
    show(history.state?.limit);
    site.returnToPlace();
  }
  addEventListener("popstate", restore);
  restore();
})();

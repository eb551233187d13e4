// Searches the index that pkmwiki/site/search_data.py writes, loading only the files that a query needs.
// Under `pkmwiki serve` it asks the server for words, and uses the index only to list what a date has.
"use strict";

(() => {
  const BOOKS = ["records", "messages"];
  const TYPES = {
    entity: "Entities", claim: "Claims", playbook: "Playbooks", note: "Notes", conversation: "Conversations", message: "Messages",
  };
  const PAGE = 15;
  const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
  const WORD = /[\p{L}\p{N}]+(?:\+\+|#)?/gu;
  const FILLERS = new Set(
    "a about am an and are at did do does for how i in is it me my of on or s t the to was what when where which who why with".split(" "),
  );
  const SHORTEST_TYPO = 4;
  const isServed = Boolean(document.querySelector("script[data-can-search]"));
  const { element } = site;
  const [form, types, summary, results, more] = ["search", "types", "summary", "results", "more"].map((id) => document.getElementById(id));
  const input = form.elements.q;
  const loading = new Map();
  const loaded = new Map();
  let type = new URLSearchParams(location.search).get("type") ?? "";
  let latest = 0;

  window.searchData = (name, data) => loaded.set(name, data);

  async function file(name) {
    if (!loading.has(name)) loading.set(name, site.load(`search/${name}.js`));
    await loading.get(name);
    return loaded.get(name);
  }

  function queryWords(query) {
    const folded = site.fold(query);
    const pairs = (folded.match(UNSPACED) ?? []).flatMap((run) =>
      run.length === 1 ? [run] : [...run].slice(1).map((next, index) => run[index] + next),
    );
    const all = [...new Set([...pairs, ...(folded.replace(UNSPACED, " ").match(WORD) ?? [])])];
    const telling = all.filter((word) => !FILLERS.has(word));
    return (telling.length ? telling : all).slice(0, 12);
  }

  const stem = (word) => word.replace(/(?<=^\p{L}{3,})(ies|ied|ing|ed|es|(?<!s)s|e|y)$/u, "");

  // How well a word of the index answers a word of the query, from 0 to 1.
  function likeness(asked, word) {
    if (word === asked) return 1;
    if (asked.length < 3) return 0;
    if (stem(word) === stem(asked)) return 0.8;
    return word.startsWith(asked) ? 0.45 : 0;
  }

  // For each document that has the word, how well it matches.
  async function lookUp(book, index, asked) {
    const number = [...asked].slice(0, 3).reduce((sum, letter) => (sum * 131 + letter.codePointAt(0)) % 1000003, 0);
    const found = new Map();
    for (const [word, steps] of Object.entries(await file(`${book}/w${number % index.shards}`))) {
      const match = word[0] === asked[0] ? likeness(asked, word) : 0;
      let posting = 0;
      for (const step of match ? steps : []) {
        posting += step;
        found.set(posting >> 1, Math.max(found.get(posting >> 1) ?? 0, match * (posting & 1 ? 1 : 0.6)));
      }
    }
    return found;
  }

  // Whether one letter was added, dropped or changed, or two were swapped.
  function isTypoOf(asked, word) {
    let at = 0;
    while (at < asked.length && asked[at] === word[at]) at += 1;
    const isSwap = asked[at] === word[at + 1] && asked[at + 1] === word[at];
    return [[1, 0], [0, 1], [1, 1], ...(isSwap ? [[2, 2]] : [])].some(([one, other]) => asked.slice(at + one) === word.slice(at + other));
  }

  // A word that nothing has gives way to the most used one that it could be a typo of.
  async function corrected(books, asked) {
    const found = await Promise.all(books.map(({ book, index }) => lookUp(book, index, asked)));
    if (asked.length < SHORTEST_TYPO || !/^\p{L}+$/u.test(asked) || found.some(({ size }) => size)) return asked;
    const near = (index) => index.lengths.filter((length) => Math.abs(length - asked.length) <= 1);
    const lists = await Promise.all(books.flatMap(({ book, index }) => near(index).map((length) => file(`${book}/s${length}`))));
    const guesses = lists.map((list) => list.split(" ").find((word) => isTypoOf(asked, word))).filter(Boolean);
    const uses = async (word) => (await Promise.all(books.map(({ book, index }) => lookUp(book, index, word)))).reduce((sum, { size }) => sum + size, 0);
    const counts = await Promise.all(guesses.map(uses));
    return guesses[counts.indexOf(Math.max(...counts))] ?? asked;
  }

  // The numbers of the documents of the days that a date covers.
  function dated({ days, weights }, date) {
    const run = (start, end) => Array.from({ length: end - start }, (_, offset) => start + offset);
    return new Set(days.flatMap(([start, day], at) => (day && date.covers(day) ? run(start, days[at + 1]?.[0] ?? weights.length) : [])));
  }

  async function findIn({ book, index }, words, date) {
    const starts = Object.entries(index.types);
    const allowed = date && dated(index, date);
    index.chatOf ??= index.chats.flatMap((size, chat) => Array(size).fill(chat));
    const blank = (number) => ({ book, index, number, chat: index.chatOf[number], type: starts.findLast(([, start]) => start <= number)[0], words: 0, score: 0 });
    if (!words.length) return [...(allowed || [])].map(blank);
    const hits = new Map();
    for (const found of await Promise.all(words.map((word) => lookUp(book, index, word)))) {
      const rarity = 1 / Math.log(8 + found.size);
      for (const [number, match] of found) {
        if (allowed && !allowed.has(number)) continue;
        if (!hits.has(number)) hits.set(number, blank(number));
        const hit = hits.get(number);
        hit.words += 1;
        hit.score += match * rarity * (1 + Number(index.weights[number]));
      }
    }
    return [...hits.values()];
  }

  const open = async (book) => ({ book, index: await file(`${book}/index`) });
  const dateIn = (query, books) => site.findDate(query, [...new Set(books.flatMap(({ index }) => index.days.map(([, day]) => day.slice(0, 4)).filter(Boolean)))]);
  const wordsBeside = (date) => queryWords(date.rest).filter((word) => !FILLERS.has(word));

  // A date alone lists that time's chats, and then its claims. Null for any other query.
  async function listDate(query) {
    const records = await open("records");
    const date = dateIn(query, [records]);
    if (!date || wordsBeside(date).length) return null;
    const isChat = (hit) => hit.type === "conversation";
    const hits = (await findIn(records, [], date)).sort((a, b) => isChat(b) - isChat(a));
    return { hits, words: [], notes: [`Read “${date.words}” as a date.`] };
  }

  // Documents with every word, or failing that with as many of them as any has. `notes` says how the query was read.
  async function find(query, readsDates = true) {
    const books = await Promise.all(BOOKS.map(open));
    const date = readsDates && dateIn(query, books);
    const asked = date ? wordsBeside(date) : queryWords(query);
    const words = await Promise.all(asked.map((word) => corrected(books, word)));
    const hits = (await Promise.all(books.map((book) => findIn(book, words, date)))).flat();
    if (date && !hits.length) {
      const undated = await find(date.rest, false);
      return { ...undated, notes: [`Nothing for the date “${date.words}”, so any date is shown.`, ...undated.notes] };
    }
    const most = hits.reduce((best, hit) => Math.max(best, hit.words), 0);
    const notes = words.flatMap((word, at) => (word === asked[at] ? [] : `Read “${asked[at]}” as “${word}”.`));
    if (date) notes.push(`Read “${date.words}” as a date.`);
    if (most < words.length) notes.push("Nothing has every word.");
    return { hits: hits.filter((hit) => hit.words === most).sort((a, b) => b.score - a.score), words, notes };
  }

  async function askServer(query) {
    const hits = await (await fetch(`/__search?${new URLSearchParams({ q: query })}`)).json();
    const inHits = hits.flatMap(({ title, text }) => site.fold(`${title} ${text}`).match(WORD) ?? []);
    const spelled = (asked) => (asked.length < SHORTEST_TYPO || inHits.some((word) => likeness(asked, word)) ? asked : (inHits.find((word) => isTypoOf(asked, word)) ?? asked));
    for (const hit of hits) if (hit.type === "message") hit.chat = hit.address.replace(/#[^#]*$/, "");
    return { hits, words: queryWords(site.findDate(query, [])?.rest ?? query).map(spelled), notes: [] };
  }

  // One long chat must not fill the page, so its later hits go with its best one.
  function byChat(hits) {
    const groups = new Map();
    for (const hit of hits) {
      const key = hit.chat ?? hit;
      if (groups.has(key)) groups.get(key).push(hit);
      else groups.set(key, [hit]);
    }
    return [...groups.values()].map(([best, ...others]) => ({ ...best, others }));
  }

  async function read(hit) {
    if (!hit.book) return hit;
    const chunk = hit.index.chunks.findLastIndex((start) => start <= hit.number);
    const [title, address, detail, text, status] = (await file(`${hit.book}/d${chunk}`))[hit.number - hit.index.chunks[chunk]];
    return { ...hit, title, address, detail, text, status };
  }

  function matches(text, words) {
    const spaced = [...text.matchAll(WORD)].filter(([word]) => words.some((asked) => likeness(asked, site.fold(word))));
    const spans = spaced.map((found) => [found.index, found.index + found[0].length]);
    for (const word of words.filter((asked) => asked.match(UNSPACED))) {
      for (const found of text.matchAll(new RegExp(word, "g"))) spans.push([found.index, found.index + word.length]);
    }
    return spans.sort((a, b) => a[0] - b[0]);
  }

  function marked(text, words) {
    const parts = [];
    let last = 0;
    for (const [start, end] of matches(text, words)) {
      if (end <= last) continue;
      parts.push(text.slice(last, Math.max(start, last)), element("mark", {}, text.slice(Math.max(start, last), end)));
      last = end;
    }
    return [...parts, text.slice(last)];
  }

  // The stretch of the text that holds the most of the words.
  function snippet(text, words) {
    const plain = text.replace(/\*\*|```\w*|`|^#+ /gm, "").replace(/\s+/g, " ");
    const spans = matches(plain, words).slice(0, 200);
    const variety = ([from]) =>
      new Set(spans.filter(([start]) => start >= from && start < from + 160).map((span) => plain.slice(...span).toLowerCase())).size;
    const [best] = spans.reduce((a, b) => (variety(b) > variety(a) ? b : a), spans[0] ?? [0]);
    const nextSpace = plain.indexOf(" ", best - 50) + 1;
    const start = best < 60 ? 0 : nextSpace && nextSpace <= best ? nextSpace : best - 20;
    return (start ? "… " : "") + plain.slice(start, start + 220) + (start + 220 < plain.length ? " …" : "");
  }

  function row(hit, words) {
    const title = hit.type === "message" ? [hit.title] : marked(hit.title, words);
    const link = element("a", { href: site.url(hit.address), className: `claim ${hit.status}` }, ...title);
    const found = new Set(hit.type === "message" ? matches(hit.text, words).map((span) => hit.text.slice(...span)) : []);
    if (found.size) link.search = new URLSearchParams({ find: [...found].slice(0, 12).join(" ") });
    const line = element("span", {}, link);
    if (hit.status && hit.status !== "current") line.append(" ", element("span", { className: `badge ${hit.status}` }, hit.status));
    const excerpt = marked(snippet(hit.text, words), words);
    if (hit.type === "message" || excerpt.length > 1) line.append(element("p", {}, ...excerpt));
    line.append(element("small", {}, hit.detail));
    const item = element("li", {}, element("span", { className: `kind ${hit.type}` }, hit.type), line);
    if (hit.others?.length) line.lastChild.append(" · ", othersButton(item, hit.others, words));
    return item;
  }

  function othersButton(item, others, words) {
    const onclick = async ({ target }) => {
      target.previousSibling.remove();
      target.remove();
      const hits = await Promise.all(others.slice(0, PAGE).map(read));
      hits.at(-1).others = others.slice(PAGE);
      const rows = hits.map((hit) => Object.assign(row(hit, words), { className: "same-chat" }));
      item.after(...rows);
      rows[0].querySelector("a").focus();
    };
    return element("button", { className: "expand", onclick }, `${others.length} more in this chat`);
  }

  function showTypes(hits) {
    const hadFocus = types.contains(document.activeElement);
    const chips = [["", "All"], ...Object.entries(TYPES)].flatMap(([name, label]) => {
      const count = hits.filter((hit) => !name || hit.type === name).length;
      const choose = () => {
        type = name;
        search();
      };
      const properties = { onclick: choose, ariaPressed: String(name === type) };
      return count || (name && name === type) ? element("button", properties, `${label} `, element("small", {}, count.toLocaleString())) : [];
    });
    types.replaceChildren(...chips);
    if (hadFocus) types.querySelector("[aria-pressed=true]")?.focus();
  }

  async function search(limit = PAGE) {
    const turn = ++latest;
    const query = input.value.trim();
    site.keepPlace(`?${new URLSearchParams(type ? { q: query, type } : { q: query })}`, limit);
    try {
      const { hits, words, notes } = query ? ((await listDate(query)) ?? (await (isServed ? askServer(query) : find(query)))) : { hits: [] };
      const wanted = hits.filter((hit) => !type || hit.type === type);
      const groups = byChat(wanted);
      const shown = await Promise.all(groups.slice(0, limit).map(read));
      if (turn !== latest) return;
      const isExact = (hit) => hit.type !== "message" && site.fold(hit.title) === site.fold(query);
      if (!isServed) shown.sort((a, b) => isExact(b) - isExact(a));
      showTypes(hits);
      results.replaceChildren(...shown.map((hit) => row(hit, words)));
      more.hidden = groups.length <= limit;
      more.onclick = () => search(limit + PAGE);
      summary.textContent = !query ? "" : !wanted.length ? "Nothing found." : [`${site.plural(wanted.length, "result")}.`, ...notes].join(" ");
    } catch {
      loading.clear();
      summary.textContent = "The search data could not be loaded. Reload the page, or build the site again.";
    }
  }

  let timer;
  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, isServed ? 250 : 120);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    search();
  });
  if (input.value) search(history.state?.limit).then(site.returnToPlace);
  else input.focus();
})();

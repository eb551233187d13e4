// Finds a date in a query. Under `pkmwiki serve` a date beside words is read by the server, which knows more forms.
"use strict";

// The query without its date, the date's words, and a test for days written as 2026-03-14. Null if it has no date.
site.findDate = (query, years) => {
  const names = new Map([["sept", 9]]);
  for (const locale of [navigator.language, "en-US"]) {
    for (let number = 1; number <= 12; number++) {
      for (const month of ["short", "long"]) names.set(site.fold(new Date(2000, number - 1).toLocaleDateString(locale, { month })).replace(".", ""), number);
    }
  }
  const [MONTH, DAY, YEAR] = [`(?<name>${[...names.keys()].filter((name) => /^\p{L}+$/u.test(name)).join("|")})\\.?`, "(?<day>[0-3]?\\d)(?:st|nd|rd|th)?", "(?<year>(?:19|20)\\d\\d)"];
  const two = (number) => String(number).padStart(2, "0");
  const spell = (date) => `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

  // With no year, it is that day or month of any year.
  function onCalendar({ year, name, month = names.get(name), day }) {
    const pattern = new RegExp(`^${year ?? "\\d{4}"}${month ? `-${two(month)}` : ""}${day ? `-${two(day)}` : ""}`);
    return (one) => pattern.test(one);
  }

  function fromToday({ which = "this", unit }) {
    const [now, back] = [new Date(), Number(which === "last" || unit === "yesterday")];
    const shifted = (days) => spell(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days));
    const monday = -((now.getDay() + 6) % 7) - 7 * back;
    if (unit === "week") return (one) => one >= shifted(monday) && one <= shifted(monday + 6);
    const start = { year: String(now.getFullYear() - back), month: spell(new Date(now.getFullYear(), now.getMonth() - back)).slice(0, 7) }[unit];
    return (one) => one.startsWith(start ?? shifted(-back));
  }

  // A month or a year alone could be another word ("may", "port 2020"), so it needs an "in", or to be the whole query.
  const FORMS = [
    [`${YEAR}-(?<month>[01]\\d)(?:-${DAY})?`], [`${YEAR}[年년](?: ?(?<month>1?\\d)[月월](?: ?${DAY}[日일])?)?`],
    [`${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?`], [`${MONTH} ${DAY}(?:,? ${YEAR})?`], [`${MONTH},? ${YEAR}`],
    [`(?:in|during) ${MONTH}`], [`(?:^|in |during )(?<year>${years.join("|") || "0000"})(?:$|(?<=\\D.{4}))`],
    ["(?<which>last|this) (?<unit>week|month|year)", fromToday], ["(?<unit>yesterday|today)", fromToday],
  ];
  const text = site.fold(query);
  for (const [form, test = onCalendar] of FORMS) {
    const found = text.match(new RegExp(`(?<!\\S)(?:(?:in|on|from|during) )?${form}(?=[?!.,]?(?:\\s|$))`, "u"));
    if (found) return { rest: text.replace(found[0], " "), words: found[0], covers: test(found.groups) };
  }
  return null;
};

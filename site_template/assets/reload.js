// Added by `pkmwiki serve`.
"use strict";

// The key that allows corrections comes in the first address. It is kept for other tabs, and leaves the address bar.
(() => {
  const address = new URL(location);
  if (!address.searchParams.has("key")) return;
  localStorage.setItem("pkmwiki-key", address.searchParams.get("key"));
  address.searchParams.delete("key");
  history.replaceState(history.state, "", address);
})();

// Reloads the page after an edit. The server holds each request until a file changes, or for a moment.
(async () => {
  const { version } = document.currentScript.dataset;
  const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
  let leftAt = 0;
  addEventListener("beforeunload", () => (leftAt = Date.now()));
  for (;;) {
    // A browser allows one host few connections, so tabs in the background hold none.
    while (document.hidden) await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    try {
      const reply = await fetch(`/__version?${version}`);
      if (!reply.ok) await pause(3000);
      else if ((await reply.text()) === version) continue;
      // A reload would lose a correction that is being typed or sent, or cancel the way to another page.
      else if (document.querySelector("body.busy, dialog[open]") || Date.now() - leftAt < 10_000) await pause(500);
      else return location.reload();
    } catch {
      await pause(3000);
    }
  }
})();

// Added by `pkmwiki serve`. The server holds each request until a file changes, or for a moment.
"use strict";

(async () => {
  const { version } = document.currentScript.dataset;
  const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
  for (;;) {
    // A browser allows one host few connections, so tabs in the background hold none.
    while (document.hidden) await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    try {
      const reply = await fetch(`/__version?${version}`);
      if (!reply.ok) await pause(3000);
      else if ((await reply.text()) !== version) return location.reload();
    } catch {
      await pause(3000);
    }
  }
})();

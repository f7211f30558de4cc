import { watchBadge } from "./badge.js";
import { watchDialogs } from "./dialogs.js";
import { watchDrafts } from "./drafts.js";
import { watchHelpers } from "./helpers.js";
import { goLive } from "./live.js";
import { watchMotion } from "./motion.js";
import { watchMoves } from "./moves.js";
import { watchNotices } from "./notices.js";
import { watchShortcuts } from "./shortcuts.js";
import { watchTabs } from "./tabs.js";
import { watchTaps } from "./taps.js";

watchDialogs();
watchMoves();
watchTaps();
watchTabs();
watchHelpers();
watchDrafts();
watchNotices();
watchMotion();
watchShortcuts();
watchBadge();
document.addEventListener("focusin", ({ target }) => {
  // Offline, a link can still be typed in full.
  if (document.body.dataset.suggestLinks && target.matches("[data-links]")) import("./link-suggestions.js").catch(() => {});
});
if (document.body.dataset.stream) goLive(document.body.dataset.stream);

import { watchDialogs } from "./dialogs.js";
import { watchHelpers } from "./helpers.js";
import { goLive } from "./live.js";
import { watchMotion } from "./motion.js";
import { watchMoves } from "./moves.js";
import { watchShortcuts } from "./shortcuts.js";

watchDialogs();
watchMoves();
watchHelpers();
watchMotion();
watchShortcuts();
if (document.body.dataset.stream) goLive(document.body.dataset.stream);

import { watchDialogs } from "./dialogs.js";
import { watchHelpers } from "./helpers.js";
import { goLive } from "./live.js";
import { watchMoves } from "./moves.js";

watchDialogs();
watchMoves();
watchHelpers();
if (document.body.dataset.stream) goLive(document.body.dataset.stream);

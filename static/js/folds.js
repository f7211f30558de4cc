// A fold marked data-lazy arrives empty. Its region lists the topic "folds", and is fetched when it opens.
import { hear } from "./live.js";

// The event does not bubble.
document.addEventListener(
  "toggle",
  ({ target }) => target.matches("[data-lazy][open]") && hear({ topics: ["folds"] }),
  { capture: true },
);

// The table display makes no moves: it only keeps itself fresh, and its screen awake.
import { goLive } from "./live.js";

function stayAwake() {
  // Browsers offer this only over HTTPS, and may refuse it to save a battery.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
goLive(document.body.dataset.stream);

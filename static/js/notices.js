// What interrupts every screen: a pause, and something that the GM shows everyone.
import { open } from "./dialogs.js";

let wasPaused = false;
let onShow = "";
let newestShown = "";

function followPause() {
  const dialog = document.getElementById("pause");
  const isPaused = Boolean(dialog.querySelector("h2"));
  // Someone who has closed the notice is not shown it again until the next pause.
  if (isPaused && !wasPaused) dialog.showModal();
  if (!isPaused) dialog.close();
  wasPaused = isPaused;
}

function followShowing(quietly) {
  const link = document.querySelector("[data-showing]");
  const stamp = link?.dataset.showing ?? "";
  if (stamp === onShow) return;
  onShow = stamp;
  document.querySelectorAll("dialog #on-show").forEach((each) => each.closest("dialog").close());
  // Stamps grow with time, and an undo brings back an older one, which is no news.
  if (stamp <= newestShown) return;
  newestShown = stamp;
  if (!quietly) open("shown", link.href);
}

export function watchNotices() {
  followPause();
  // What was on show before this page opened is no news.
  followShowing(true);
  document.addEventListener("pw:fresh", () => {
    followShowing(false);
    followPause();
  });
}

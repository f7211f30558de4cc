// What interrupts every screen: a pause, and something that the GM shows everyone.
import { open } from "./dialogs.js";

let wasPaused = false;
const shownAlready = new Set();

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
  if (!link) return document.getElementById("shown").close();
  if (!quietly && !shownAlready.has(link.dataset.showing)) open("shown", link.href);
  shownAlready.add(link.dataset.showing);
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

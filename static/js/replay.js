// The slider under a kingdom's picture. The game session goes in the address, so live updates keep to it.
import { hear } from "./live.js";

const FRAME_MS = 900;
let playing = null;

/** The buttons are drawn for a page without scripts, and again whenever their region is. */
function showButtons() {
  const form = document.querySelector(".replay");
  if (!form) return;
  form.querySelector("[data-show]").hidden = true;
  form.querySelector("[data-play]").hidden = false;
  form.querySelector("[data-play]").textContent = playing ? "Stop" : "Replay";
}

async function show(slider) {
  const { value } = slider;
  const url = new URL(location.href);
  url.hash = "";
  if (value === slider.max) url.searchParams.delete("session");
  else url.searchParams.set("session", value);
  history.replaceState(null, "", url);
  await hear({ topics: ["replay"] });
  // Once it has come to rest, the slider can follow the table again.
  if (slider.value === value) delete slider.form.dataset.dirty;
}

async function play(slider) {
  const run = (playing = {});
  showButtons();
  for (let session = Number(slider.min); playing === run && session <= Number(slider.max); session++) {
    slider.value = session;
    await Promise.all([show(slider), new Promise((resolve) => setTimeout(resolve, FRAME_MS))]);
  }
  if (playing === run) stop();
}

function stop() {
  playing = null;
  showButtons();
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".replay input")) return;
  stop();
  show(target);
});
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".replay [data-play]")) return;
  if (playing) stop();
  else play(target.form.elements.session);
});
document.addEventListener("pw:drawn", showButtons);
showButtons();

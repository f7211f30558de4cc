// New dice tumble and changed clocks swell, briefly.
const TUMBLE = [{ transform: "rotate(-200deg) scale(0.4)", opacity: 0 }, { transform: "none" }];
const SWELL = [{ transform: "none" }, { transform: "scale(1.25)" }, { transform: "none" }];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let shown = new Map();

function look() {
  const now = new Map();
  for (const entry of document.querySelectorAll(".log > li, [data-entry]")) {
    now.set(entry.id || entry.dataset.entry, { parts: entry.querySelectorAll(".die"), frames: TUMBLE });
  }
  for (const pie of document.querySelectorAll("svg.pie")) {
    const name = `${pie.closest("[id]").id} ${pie.querySelector(".on")?.getAttribute("d")}`;
    now.set(name, { parts: [pie], frames: SWELL });
  }
  return now;
}

function animate() {
  const before = shown;
  shown = look();
  if (calm.matches) return;
  for (const [name, { parts, frames }] of shown) {
    if (before.has(name)) continue;
    parts.forEach((part, index) => part.animate(frames, { duration: 320 + 40 * Math.min(index, 6), easing: "ease-out" }));
  }
}

export function watchMotion() {
  shown = look();
  document.addEventListener("pw:fresh", animate);
}

// The hex map: one tab stop with arrow keys inside it, opening at home, and the paint button's count.
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const centred = new WeakSet();
let current = null;

const targets = () => [...document.querySelectorAll(".map-target")];

function settle() {
  const all = targets();
  if (!all.length) return;
  if (!current?.isConnected) current = all.find((each) => "home" in each.dataset) ?? all[0];
  for (const each of all) each.tabIndex = each === current ? 0 : -1;
  const box = current.closest(".map-box");
  if (centred.has(box)) return;
  centred.add(box);
  const [hex, frame] = [current.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollBy(hex.left - frame.left - (frame.width - hex.width) / 2, hex.top - frame.top - frame.height / 3);
}

function count() {
  const button = document.querySelector("[data-paint]");
  const picked = targets().filter((each) => each.checked).length;
  if (button) button.textContent = picked ? `Paint ${picked} ${picked === 1 ? "hex" : "hexes"}` : "Paint";
}

function unpick() {
  for (const each of targets()) each.checked = false;
  count();
}

document.addEventListener("keydown", (event) => {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || !event.target.matches(".map-target")) return;
  event.preventDefault();
  const row = event.target.parentElement;
  const rows = [...row.parentElement.children];
  rows[rows.indexOf(row) + step[1]]?.children[[...row.children].indexOf(event.target) + step[0]]?.focus();
});
document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".map-target")) return;
  current = target;
  settle();
});
document.addEventListener("change", count);
document.addEventListener("click", ({ target }) => target.closest("[data-unpick]") && unpick());
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.matches(".map-paint") && detail.xhr.status === 204) unpick();
});
document.addEventListener("pw:drawn", settle);
settle();
count();

// One-key shortcuts. A link opens at once; a move only takes the focus, so a stray key changes nothing.
const SWITCH = "pw-shortcuts";
const FOCUSED = { n: "#suggested .primary, #now .primary", u: '.log form[action$="/undo/"] button', "/": ".masthead [type=search]" };

const isOn = () => localStorage.getItem(SWITCH) !== "off";

function press(event) {
  const isTyping = event.target.closest("input:not([type=radio], [type=checkbox]), textarea, select");
  const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  if (isTyping || isTaken || !isOn() || document.querySelector("dialog[open]")) return;
  const control = FOCUSED[event.key] && document.querySelector(FOCUSED[event.key]);
  const link = document.querySelector(`a[data-key="${CSS.escape(event.key)}"]`);
  if (control?.getClientRects().length) control.focus();
  else if (link) link.click();
  else return;
  event.preventDefault();
}

function showSwitch() {
  const box = document.getElementById("use-shortcuts");
  if (box) box.checked = isOn();
}

export function watchShortcuts() {
  document.addEventListener("keydown", press);
  document.addEventListener("change", ({ target }) => {
    if (target.id === "use-shortcuts") localStorage.setItem(SWITCH, target.checked ? "on" : "off");
  });
  document.addEventListener("pw:drawn", showSwitch);
  showSwitch();
}

// After "[[" in a box marked data-links, lists what this person can link to. It loads when such a box gets the focus.
const BEGUN_LINK = /\[\[([^[\]|\n]{0,120})$/;
const PAUSE_MS = 80;
const MARGIN = 8;

const list = Object.assign(document.createElement("ul"), { id: "link-suggestions", className: "suggestions" });
list.setAttribute("role", "listbox");
list.setAttribute("aria-label", "Things to link to");
// The page's own announcer is silent behind a dialog.
const status = Object.assign(document.createElement("span"), { className: "unseen" });
status.setAttribute("role", "status");

/** The box that the list belongs to, and the request that will fill it. */
let box, request;
let filled = Promise.resolve();

/** What stands between an unclosed "[[" and the caret, or undefined. */
const typedIn = (field) => field.value.slice(0, field.selectionStart).match(BEGUN_LINK)?.[1];
const current = () => list.querySelector('[aria-selected="true"]');

function close() {
  request?.abort();
  list.remove();
  status.remove();
  for (const name of ["aria-autocomplete", "aria-controls", "aria-activedescendant"]) box?.removeAttribute(name);
}

function select(option) {
  current()?.setAttribute("aria-selected", "false");
  option.setAttribute("aria-selected", "true");
  box.setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

/** A browser does not say where a caret is, so this lays out an unseen copy of the text before it. */
function caretLine() {
  const style = getComputedStyle(box);
  const copy = document.createElement("div");
  for (const name of ["font", "padding", "letterSpacing", "overflowWrap"]) copy.style[name] = style[name];
  Object.assign(copy.style, { position: "fixed", visibility: "hidden", whiteSpace: "pre-wrap", width: `${box.clientWidth}px` });
  copy.textContent = box.value.slice(0, box.selectionStart);
  const caret = copy.appendChild(Object.assign(document.createElement("span"), { textContent: "|" }));
  document.body.append(copy);
  const frame = box.getBoundingClientRect();
  const top = frame.top + caret.offsetTop - box.scrollTop;
  const line = { top, bottom: top + caret.offsetHeight, left: frame.left };
  copy.remove();
  return line;
}

/** Under the line that is being typed, or over it where a phone's keyboard leaves more room there. */
function place() {
  if (!list.isConnected) return;
  const line = caretLine();
  const above = line.top - visualViewport.offsetTop - 2 * MARGIN;
  const below = visualViewport.offsetTop + visualViewport.height - line.bottom - 2 * MARGIN;
  const goesBelow = below >= Math.min(list.scrollHeight, above);
  list.style.width = `${Math.min(box.offsetWidth, 380)}px`;
  list.style.maxHeight = `${goesBelow ? below : above}px`;
  list.style.left = `${line.left}px`;
  list.style.top = `${goesBelow ? line.bottom + MARGIN : line.top - MARGIN - list.offsetHeight}px`;
}

function optionFor({ name, kind, link, is_secret: isSecret }, number) {
  const option = Object.assign(document.createElement("li"), { id: `link-suggestion-${number}` });
  option.setAttribute("role", "option");
  option.dataset.link = link;
  const about = Object.assign(document.createElement("small"), { textContent: isSecret ? `secret ${kind}` : kind });
  option.append(name, " ", about);
  return option;
}

function show(suggestions) {
  if (!suggestions.length) return close();
  list.replaceChildren(...suggestions.map(optionFor));
  if (!list.isConnected) box.after(list);
  box.setAttribute("aria-autocomplete", "list");
  box.setAttribute("aria-controls", list.id);
  place();
  select(list.firstChild);
  status.textContent = `${suggestions.length} to link to. Choose with the arrows and Enter.`;
}

async function ask(typed, signal) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  try {
    const url = `${document.body.dataset.suggestLinks}?${new URLSearchParams({ q: typed })}`;
    const response = await fetch(url, { signal });
    show((await response.json()).suggestions);
  } catch {
    // Without suggestions the name can still be typed in full.
    if (!signal.aborted) close();
  }
}

function suggest(field) {
  if (!field.matches("textarea[data-links]")) return;
  const typed = typedIn(field);
  if (typed === undefined) return close();
  box = field;
  if (!status.isConnected) box.after(status);
  request?.abort();
  request = new AbortController();
  filled = ask(typed, request.signal);
}

function choose(option) {
  const typed = typedIn(box);
  if (!list.isConnected || typed === undefined) return;
  // Inside a link that is closed already, the rest of its name goes too, and its own words stay.
  const [rest, words = ""] = box.value.slice(box.selectionStart).match(/^[^[\]|\n]*(\|[^[\]\n]*)?\]\]/) ?? [""];
  const caret = box.selectionStart;
  box.setRangeText(`${option.dataset.link}${words}]]`, caret - typed.length, caret + rest.length, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function onKey(event) {
  if (!list.isConnected || event.isComposing || event.shiftKey) return;
  if (event.key === "ArrowDown") select(current().nextSibling ?? list.firstChild);
  else if (event.key === "ArrowUp") select(current().previousSibling ?? list.lastChild);
  // A quick typist presses Enter before the list has caught up.
  else if (event.key === "Enter" || event.key === "Tab") filled.then(() => choose(current()));
  else if (event.key === "Escape") close();
  else return;
  // Or Enter would send a line of talk, and Escape would close the dialog.
  event.preventDefault();
  event.stopPropagation();
}

function closeIfTheCaretLeft() {
  if (list.isConnected && typedIn(box) === undefined) close();
}

document.addEventListener("input", ({ target }) => suggest(target));
document.addEventListener("keydown", onKey, { capture: true });
document.addEventListener("keyup", closeIfTheCaretLeft);
document.addEventListener("click", closeIfTheCaretLeft);
document.addEventListener("focusout", close);
document.addEventListener("scroll", ({ target }) => target === list || place(), { capture: true });
visualViewport.addEventListener("resize", place);
// The box keeps the focus, and a phone keeps its keyboard.
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", (event) => {
  const option = event.target.closest("li");
  if (option) choose(option);
});
// Typing may have begun while this file was on its way.
suggest(document.activeElement);

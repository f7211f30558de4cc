// What is typed into a move's form stays on this device until it is saved, or its writer logs out.
const PREFIX = "pw-draft ";
const TEXT = 'textarea, input[type="text"]:not([inputmode="numeric"]), input:not([type])';
const NEVER_KEPT = '[type="hidden"], [type="password"], [type="file"], [inputmode="numeric"], button, fieldset, output';
const seen = new WeakSet();

const isTickable = (field) => field.matches('[type="checkbox"], [type="radio"]');
const idOf = (field) => (isTickable(field) ? `${field.name}=${field.value}` : field.name);
const valueOf = (field) => (isTickable(field) ? field.checked : field.value);

function isChanged(field) {
  if (isTickable(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
}

/** Null for a form that keeps no draft. */
function storeOf(form) {
  const text = form.querySelector('[name="key"]') && form.querySelector(TEXT);
  if (!text) return null;
  // The link that opened a form may have filled it in, and two forms on one page may post to one address.
  const filledBy = form.closest("dialog")?.dataset.query ?? location.search;
  return `${PREFIX}${document.body.dataset.account} ${form.getAttribute("action")} ${filledBy} ${text.name}`;
}

function fieldsToKeep(form) {
  const fields = [...form.elements].filter((field) => field.name && !field.matches(NEVER_KEPT));
  // A roll's other choices belong to their moment.
  if (form.querySelector(".preview")) return fields.filter((field) => field.matches(TEXT));
  // Someone else may edit what this person has left alone. The versions let the server notice a clash.
  const versions = form.querySelector('[name="versions"]');
  return versions ? [...fields.filter(isChanged), versions] : fields;
}

/** Beside a box that empties, a choice counts too: the next whisper must not become open talk. */
const worthKeeping = (form) => (form.dataset.clears ? `${TEXT}, select` : TEXT);

export const hasUnsent = (form) => [...form.querySelectorAll(worthKeeping(form))].some(isChanged);

function save(form) {
  const store = storeOf(form);
  if (!store) return;
  if (!hasUnsent(form)) return localStorage.removeItem(store);
  const draft = Object.fromEntries(fieldsToKeep(form).map((field) => [idOf(field), valueOf(field)]));
  localStorage.setItem(store, JSON.stringify(draft));
}

export function forgetDraft(form) {
  if (storeOf(form)) localStorage.removeItem(storeOf(form));
  form.querySelector(".draft")?.remove();
}

function offerToDiscard(form, before) {
  const note = document.createElement("p");
  note.className = "notice pair draft";
  note.innerHTML = '<span class="grow">Your unsaved draft is back.</span><button type="button" class="quiet">Discard it</button>';
  note.lastChild.addEventListener("click", () => {
    before.forEach(([field, value]) => (field[isTickable(field) ? "checked" : "value"] = value));
    form.querySelector(TEXT).dispatchEvent(new Event("input", { bubbles: true }));
    forgetDraft(form);
    delete form.dataset.dirty;
  });
  form.prepend(note);
}

/** A rule entry's draft may have more modifiers than its form has rows. */
function addMissingRows(form, draft) {
  const add = form.querySelector("[data-add-modifier]");
  const nameOfFirstField = add && form.querySelector(".modifiers template").content.querySelector("select").name;
  const nextRow = () => nameOfFirstField.replace("NUMBER", form.querySelectorAll(".modifier").length);
  while (add && nextRow() in draft) add.click();
}

function restore(form) {
  const store = storeOf(form);
  const draft = store && JSON.parse(localStorage.getItem(store));
  if (!draft) return;
  addMissingRows(form, draft);
  const fields = [...form.elements].filter((field) => field.name && idOf(field) in draft);
  // It may have been saved after all, by a request whose answer never arrived.
  const unsent = fields.filter((field) => field.matches(worthKeeping(form)) && draft[field.name] !== field.value);
  if (!unsent.length) return forgetDraft(form);
  unsent.forEach((field) => field.closest("details")?.setAttribute("open", ""));
  const before = fields.map((field) => [field, valueOf(field)]);
  for (const field of fields) field[isTickable(field) ? "checked" : "value"] = draft[idOf(field)];
  // A box that empties as it is sent needs no explanation.
  if (!form.dataset.clears) offerToDiscard(form, before);
  form.querySelector(TEXT).dispatchEvent(new Event("input", { bubbles: true }));
}

function restoreAll() {
  for (const form of document.forms) {
    if (!seen.has(form)) restore(form);
    seen.add(form);
  }
}

function forgetAll({ target }) {
  if (!target.getAttribute("action")?.endsWith("/logout/")) return;
  for (const store of Object.keys(localStorage)) if (store.startsWith(PREFIX)) localStorage.removeItem(store);
}

export function watchDrafts() {
  document.addEventListener("input", ({ target }) => target.form && save(target.form));
  document.addEventListener("submit", forgetAll);
  document.addEventListener("pw:drawn", restoreAll);
  restoreAll();
}

// The steps of making a princess: ideas to tap, a portrait that follows its parts, and choices that outlast a reload.
const IDEAS_AT_ONCE = 3;
const form = document.querySelector("form[data-step], form:has(.looks)");
const store = `pw-step ${document.body.dataset.account} ${location.pathname}`;

function changed(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function offerIdeas(group) {
  const field = document.getElementById(group.dataset.for);
  const ideas = [...group.querySelectorAll("[data-idea]")];
  let first = 0;
  const show = () => ideas.forEach((idea, place) => (idea.hidden = place < first || place >= first + IDEAS_AT_ONCE));
  group.addEventListener("click", ({ target }) => {
    if (target.matches("[data-idea]")) {
      field.value = target.textContent;
      changed(field);
    } else if (target.matches("button")) {
      first = first + IDEAS_AT_ONCE < ideas.length ? first + IDEAS_AT_ONCE : 0;
      show();
    }
  });
  show();
  group.hidden = false;
}

function shuffle() {
  const radios = [...form.querySelectorAll('[type="radio"]')].filter((radio) => !radio.closest("details"));
  for (const name of new Set(radios.map((radio) => radio.name))) {
    const options = radios.filter((radio) => radio.name === name && radio.value);
    options[Math.floor(Math.random() * options.length)].checked = true;
  }
  changed(radios[0]);
}

function redrawPortrait() {
  const portrait = form.querySelector(".mirror img");
  const parts = [...form.querySelectorAll(".looks :checked")].map((radio) => radio.value);
  if (portrait) portrait.src = portrait.src.replace(/[^/]+\.svg/, `${parts.join("-")}.svg`);
}

// drafts.js keeps what is typed. A step may have nothing but choices.
const choices = () => [...form.querySelectorAll('select, [type="radio"], [type="checkbox"]')];

function keepChoices() {
  const made = choices().filter((field) => field.options || field.checked);
  sessionStorage.setItem(store, JSON.stringify(made.map((field) => [field.name, field.value])));
}

function restoreChoices() {
  const made = JSON.parse(sessionStorage.getItem(store));
  if (!made) return;
  for (const field of choices()) {
    const values = made.filter(([name]) => name === field.name).map(([, value]) => value);
    for (const option of field.options ?? []) if (values.includes(option.value)) option.selected = true;
    if (!field.options) field.checked = values.includes(field.value);
  }
  redrawPortrait();
}

if (form) {
  form.querySelectorAll(".ideas").forEach(offerIdeas);
  for (const button of form.querySelectorAll("[data-shuffle]")) {
    button.addEventListener("click", shuffle);
    button.hidden = false;
  }
  form.addEventListener("input", keepChoices);
  form.addEventListener("input", redrawPortrait);
  form.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    if (detail.xhr.status === 204) sessionStorage.removeItem(store);
  });
  restoreChoices();
}

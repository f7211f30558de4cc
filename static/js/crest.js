// Each choice in the crest's form shows a whole crest. As one part is chosen, the other parts' choices take it on.

/** Where each part of a crest is in templates/kingdoms/scenery/_arms.html, as selectors and attributes. */
const PARTS = {
  shape: [["path:not(:last-child)", "d"]],
  colour: [["g", "fill"]],
  charge: [["path:last-child", "d"]],
  trim: [["g", "stroke"], ["path:last-child", "fill"]],
};

document.addEventListener("change", ({ target }) => {
  const chosen = target.closest(".chip")?.querySelector(".crest");
  if (!chosen) return;
  for (const [selector, attribute] of PARTS[target.name]) {
    const value = chosen.querySelector(selector).getAttribute(attribute);
    const others = target.form.querySelectorAll(`[data-field]:not([data-field="${target.name}"]) .crest ${selector}`);
    others.forEach((each) => each.setAttribute(attribute, value));
  }
});

// A roll's tags are redrawn with its odds, which must not undo what was done in the meantime.
const isPreview = (element) => element?.matches?.(".tag-preview");
let isStale, opened;

// Captured, so that it comes before the request that the same tap sends.
document.addEventListener("input", ({ target }) => (isStale ||= Boolean(target.form?.querySelector(".tag-preview"))), true);

document.addEventListener("htmx:beforeSend", ({ target }) => {
  if (isPreview(target)) isStale = false;
});

document.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
  if (!isPreview(target)) return;
  // A later tap has queued a request of its own.
  if (isStale) detail.shouldSwap = false;
  opened = [...target.querySelectorAll("details[open]")].map((each) => each.classList[0]);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!isPreview(target)) return;
  for (const kind of opened) target.querySelector(`details.${kind}`)?.setAttribute("open", "");
});

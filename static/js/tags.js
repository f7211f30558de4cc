// A roll's tags are redrawn with its odds, which must not undo what was done in the meantime.
const isPreview = (element) => element?.matches?.(".tag-preview");
let askedAt, opened;

document.addEventListener("htmx:beforeSend", ({ target }) => {
  if (isPreview(target)) askedAt = performance.now();
});

document.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
  if (!isPreview(target)) return;
  // A later tap has queued a request of its own.
  if (Number(target.closest("form").dataset.dirty) > askedAt) detail.shouldSwap = false;
  opened = [...target.querySelectorAll("details[open]")].map((each) => each.classList[0]);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!isPreview(target)) return;
  for (const kind of opened) target.querySelector(`details.${kind}`)?.setAttribute("open", "");
});

// Small comforts. Every page works without them.
const announced = new Set();
const WITH_WEEKDAY = {
  weekday: "short", day: "numeric", month: "short", year: "numeric",
  hour: "numeric", minute: "2-digit", timeZoneName: "short",
};

function localTimes() {
  for (const time of document.querySelectorAll("time")) {
    const style = "weekday" in time.dataset ? WITH_WEEKDAY : { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(time.dateTime).toLocaleString([], style);
  }
}

function announceNews(quietly) {
  const entries = [...document.querySelectorAll(".log > li")].filter((entry) => !announced.has(entry.id));
  entries.forEach((entry) => announced.add(entry.id));
  const news = entries[0] ?? document.querySelector("main:not(:has(.log)) .latest");
  if (!news) return;
  const parts = news.querySelectorAll(".lines summary, .lines > p:not(.throw), .outcome, .said");
  const text = [...parts].map((part) => part.textContent.trim()).join(". ");
  const announcer = document.getElementById("announcer");
  if (!quietly && (entries.length || announcer.dataset.last !== text)) announcer.textContent = text;
  announcer.dataset.last = text;
}

function untickRivals({ target }) {
  if (!target.checked || !target.dataset.alone) return;
  for (const box of target.form.querySelectorAll("[data-alone]")) {
    if (box !== target && box.dataset.alone === target.dataset.alone) box.checked = false;
  }
}

/** A roll's Social box starts afresh with each Action. */
function tickSocial({ target }) {
  if (!target.dataset.social) return;
  const isSocial = target.dataset.social.split(" ").includes(target.value);
  target.form.querySelector('[name="factors"][value="social"]').checked = isSocial;
  target.form.elements.began_social.value = isSocial;
}

/** A phone shows only part of the stepper and of the navigation. */
function centreCurrent() {
  for (const current of document.querySelectorAll('#steps [aria-current], .masthead nav [aria-current="page"]')) {
    const [row, box] = [current.parentElement, current.getBoundingClientRect()];
    if (!box.width || row.dataset.centred === current.textContent) continue;
    row.dataset.centred = current.textContent;
    row.scrollLeft += box.left + box.width / 2 - row.getBoundingClientRect().left - row.clientWidth / 2;
  }
}

/** A way out of a roll with No Effect ticks a choice that may be folded away. */
function takeWayOut({ target }) {
  if (!target.dataset.chooses) return;
  const choice = target.form.querySelector(`input[name="${target.dataset.chooses}"][value="${target.value}"]`);
  choice.checked = true;
  choice.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A roll's preview is drawn afresh with each choice, and what was unfolded in it stays so. */
function keepPreviewOpen({ target }) {
  if (!target.matches(".preview")) return;
  const wasOpen = [...target.querySelectorAll("details")].map((each) => each.open);
  const reopen = () => target.querySelectorAll("details").forEach((each, index) => (each.open = wasOpen[index]));
  target.addEventListener("htmx:afterSwap", reopen, { once: true });
}

export function watchHelpers() {
  document.addEventListener("htmx:beforeSwap", keepPreviewOpen);
  document.querySelector(".tabs")?.addEventListener("change", centreCurrent);
  document.addEventListener("click", takeWayOut);
  document.addEventListener("keydown", ({ key, target }) => {
    const menu = key === "Escape" && target.closest(".menu[open]");
    if (!menu) return;
    menu.open = false;
    menu.firstElementChild.focus();
  });
  document.addEventListener("input", untickRivals, { capture: true });
  document.addEventListener("input", tickSocial, { capture: true });
  document.addEventListener("click", ({ target }) => {
    for (const menu of document.querySelectorAll(".menu[open]")) if (!menu.firstElementChild.contains(target)) menu.open = false;
  });
  const redraw = (quietly) => {
    localTimes();
    centreCurrent();
    announceNews(quietly);
  };
  redraw(true);
  document.addEventListener("pw:drawn", () => redraw(false));
  document.addEventListener("focusin", (event) => event.target.matches("[data-select]") && event.target.select());
}

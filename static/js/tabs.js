// A phone shows one panel of the table at a time.
const STORE = `pw-tab ${location.pathname}`;
let step, lastRead;

function choose(name) {
  const tab = document.querySelector(`.tabs [value="${CSS.escape(name)}"]`);
  if (tab) tab.checked = true;
}

/** A GM runs the steps on the Now tab, and an affair on the Play tab. */
function followTheStep() {
  const now = document.querySelector("#steps form.steps") && document.querySelector(".now")?.className;
  if (now && now !== step) {
    choose(now.includes("step-affair") ? "play" : "now");
    if (step) scrollTo(0, 0);
  }
  step = now;
}

/** Talk that arrives behind another tab marks the Log tab until it is opened. */
function markUnreadTalk() {
  const tab = document.querySelector('.tabs [value="log"]');
  if (!tab) return;
  const newest = document.querySelector(".log .said")?.closest("li").id ?? "";
  if (tab.checked || lastRead === undefined) lastRead = newest;
  tab.parentElement.classList.toggle("unread", newest !== "" && newest !== lastRead);
}

export function watchTabs() {
  followTheStep();
  // With no kingdom yet, the way to found one is on the Now tab.
  if (document.querySelector("#now > .empty a")) choose("now");
  // A reload, or a trip to a sheet, comes back to the panel that was in use.
  choose(sessionStorage.getItem(STORE));
  document.querySelector(".tabs")?.addEventListener("change", ({ target }) => sessionStorage.setItem(STORE, target.value));
  document.addEventListener("pw:fresh", followTheStep);
  markUnreadTalk();
  for (const name of ["change", "pw:fresh"]) document.addEventListener(name, markUnreadTalk);
}

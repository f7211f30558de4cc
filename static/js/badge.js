// Counts what waits for this member. It asks after the page has loaded, and after news that may change the count.
import { BACKGROUND } from "./retries.js";

const FIRST_MS = 400;
const SOON_MS = 1500;
// Most rolls touch a princess and change no count. Each answer that is the same as the last lengthens the gap.
const GAPS_MS = [0, 5000, 20000, 60000];

export function watchBadge() {
  const badge = document.querySelector("[data-count-at]");
  if (!badge?.offsetParent) return;
  let topics, timer, waiting;
  let askedAt = 0;
  let repeats = 0;

  async function count() {
    timer = null;
    askedAt = Date.now();
    try {
      const reply = await (await fetch(badge.dataset.countAt, { headers: BACKGROUND })).json();
      topics = ["*", "campaign", "members", "rules", ...reply.topics];
      repeats = reply.count === waiting ? repeats + 1 : 0;
      waiting = reply.count;
      badge.querySelector("b").textContent = waiting || "";
      badge.setAttribute("aria-label", `Between game sessions${waiting ? `: ${waiting} waiting for you` : ""}`);
    } catch {
      // The page says when it is offline, and the next news brings another try.
      topics = null;
      repeats += 1;
    }
  }

  timer = setTimeout(count, FIRST_MS);
  document.addEventListener("pw:news", ({ detail }) => {
    if (topics && !detail.some((topic) => topics.includes(topic))) return;
    const gap = GAPS_MS[repeats] ?? GAPS_MS.at(-1);
    timer ??= setTimeout(count, Math.max(SOON_MS, askedAt + gap - Date.now()));
  });
  // Someone who has just done what was waiting expects the count to fall.
  document.addEventListener("pw:moved", () => {
    if (!waiting) return;
    clearTimeout(timer);
    timer = setTimeout(count, SOON_MS);
  });
}

// Counts what waits for this member. It asks after the page has loaded, and once for each burst of news.
const FIRST_MS = 400;
const LATER_MS = 1500;

export function watchBadge() {
  const badge = document.querySelector("[data-count-at]");
  if (!badge?.offsetParent) return;
  let topics, timer;

  async function count() {
    timer = null;
    try {
      const response = await fetch(badge.dataset.countAt, { headers: { "HX-Request": "true" } });
      const reply = await response.json();
      topics = ["*", "campaign", "members", "rules", ...reply.topics];
      badge.querySelector("b").textContent = reply.count || "";
      badge.ariaLabel = `Between game sessions${reply.count ? `: ${reply.count} waiting for you` : ""}`;
    } catch {
      // The page says when it is offline, and the next news brings another try.
      topics = null;
    }
  }

  timer = setTimeout(count, FIRST_MS);
  document.addEventListener("pw:news", ({ detail }) => {
    if (!topics || detail.some((topic) => topics.includes(topic))) timer ??= setTimeout(count, LATER_MS);
  });
}

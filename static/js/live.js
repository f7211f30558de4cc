// Keeps the page's regions fresh. The stream names topics; the page fetches what shows them.
import { BACKGROUND, pauseAfter } from "./retries.js";

const POLL_MS = 3000;
// The server greets a stream at once, pings it a second later, and then every ten seconds.
const FIRST_PING_MS = 4000;
const SILENCE_MS = 14000;
const TRY_STREAM_MS = 20000;
const BADGES = {
  live: ["● live", "Changes show at once."],
  polling: ["◐ delayed", "Live updates are not getting through, so this page asks for them every 3 seconds."],
  busy: ["◐ busy", "The site is busy. This page will catch up by itself."],
  offline: ["○ offline", "The site is not answering. This page will catch up by itself."],
};
// This script's own address names the release that drew the page.
const RELEASE = new URL(import.meta.url).pathname.split("/").at(-3);

const stale = new Set();
const heard = new Map();
let queue = Promise.resolve();
let isPolling = false;
let retryTimer, reloadTimer;

/** A form that is being typed in is left as it is, but gains new parts. Each names the element that it joins. */
function addNewParts(freshForm) {
  for (const part of freshForm.querySelectorAll("[data-joins]")) {
    if (!document.getElementById(part.id)) document.getElementById(part.dataset.joins)?.append(part.cloneNode(true));
  }
}

const keepWhatThePersonDid = {
  beforeNodeMorphed(old, fresh) {
    if (old.matches?.("form[data-dirty]")) addNewParts(fresh);
    return !(old.matches?.("form[data-dirty], .saved") || old.name === "key");
  },
  beforeAttributeUpdated(name, element) {
    return !(name === "open" && element.matches("details"));
  },
};

function status(state) {
  const badge = document.getElementById("connection");
  if (!badge || badge.dataset.state === state) return;
  badge.dataset.state = state;
  [badge.textContent, badge.title] = BADGES[state];
}

const showWorking = () => status(isPolling ? "polling" : "live");
const showFailure = (response) => status(response?.headers.has("Retry-After") ? "busy" : "offline");

const whatItDoes = (control) => [control.href, control.form?.action, control.name, control.value].join();

/** Morphing may replace the very control that has the focus. */
function refocus(control) {
  if (control.isConnected || document.activeElement !== document.body) return;
  const twins = [...document.querySelectorAll(`main ${control.tagName}:is(a, button)`)];
  twins.find((each) => whatItDoes(each) === whatItDoes(control))?.focus({ preventScroll: true });
}

function draw(html) {
  const focused = document.activeElement;
  const reply = new DOMParser().parseFromString(html, "text/html");
  if (reply.title) document.title = reply.title;
  for (const fresh of [...reply.body.children]) {
    const region = document.getElementById(fresh.id);
    // Like a form, a field that is a region of its own stays as it is while its form is being filled in.
    if (!region || (region.closest("form[data-dirty]") && region.querySelector("[name]"))) continue;
    region.dataset.topics = fresh.dataset.topics;
    Idiomorph.morph(region, [...fresh.childNodes], { morphStyle: "innerHTML", callbacks: keepWhatThePersonDid });
    htmx.process(region);
  }
  refocus(focused);
  document.dispatchEvent(new Event("pw:drawn"));
  // An open roll's odds may depend on what has just changed, such as a friend's Assist.
  document.dispatchEvent(new Event("pw:fresh"));
}

/** Drafts and queued taps would outlast a reload, but an open dialog or a chosen file would not. */
function reloadWhenIdle(release) {
  // If one reload did not bring that release, as behind a cache, another will not.
  if (reloadTimer || sessionStorage.getItem("pw-reloaded-for") === `${RELEASE} ${release}`) return;
  let wasIdle = false;
  reloadTimer = setInterval(() => {
    const isIdle = !document.querySelector("dialog[open]:not(#pause), form[data-dirty], .htmx-request");
    // Twice running, so that a form that has just been saved can go on to its next page.
    if (isIdle && wasIdle) {
      sessionStorage.setItem("pw-reloaded-for", `${RELEASE} ${release}`);
      location.reload();
    }
    wasIdle = isIdle;
  }, 500);
  addEventListener("beforeunload", () => {
    clearInterval(reloadTimer);
    reloadTimer = null;
  });
  document.dispatchEvent(new Event("pw:outdated"));
}

/** Returns whether the page is leaving. */
function leaveIfOutdated(response) {
  // Without it the answer is a proxy's, such as a closed tunnel's 404.
  if (!response.headers.has("PW-Release")) return false;
  // What this page shows has gone, or is no longer this person's to see.
  if ([403, 404].includes(response.status)) {
    location.reload();
    return true;
  }
  const release = response.headers.get("PW-Release");
  if (release && release !== RELEASE) reloadWhenIdle(release);
  return false;
}

async function fetchStale() {
  const shown = [...document.querySelectorAll("[data-topics]")].flatMap((each) => each.dataset.topics.split(" "));
  const topics = [...stale].filter((topic) => topic === "*" || shown.includes(topic));
  stale.clear();
  clearTimeout(retryTimer);
  retryTimer = null;
  if (!topics.length) return;
  let response;
  try {
    const unfolded = [...document.querySelectorAll("details[data-lazy][open]")].map((each) => each.id);
    const headers = { "PW-Topics": topics.join(","), "PW-Unfolded": unfolded.join(",") };
    response = await fetch(location.href, { headers, signal: AbortSignal.timeout(20000) });
    if (leaveIfOutdated(response)) return;
    if (!response.ok) throw new Error(response.statusText);
    draw(await response.text());
    showWorking();
  } catch {
    showFailure(response);
    topics.forEach((topic) => stale.add(topic));
    retryTimer = setTimeout(() => document.hidden || hear({ topics }), pauseAfter(response, POLL_MS));
  }
}

/** Resolves when the page shows the news. A move's own reply and its echo on the stream count once. */
export function hear({ topics, entry }) {
  if (heard.has(entry)) return heard.get(entry);
  topics.forEach((topic) => stale.add(topic));
  document.dispatchEvent(new CustomEvent("pw:news", { detail: topics }));
  queue = queue.then(fetchStale);
  if (entry) heard.set(entry, queue);
  if (heard.size > 100) heard.delete(heard.keys().next().value);
  return queue;
}

/** Asks what has changed, which costs little when nothing has. */
function poller(stream) {
  let cursor = "";
  let timer;
  let isAsking = false;

  async function ask() {
    clearTimeout(timer);
    if (isAsking || document.hidden) return;
    isAsking = true;
    const wasPolling = isPolling;
    const url = new URL(stream, location.href);
    url.searchParams.set("after", cursor);
    let response;
    try {
      response = await fetch(url, { headers: BACKGROUND, signal: AbortSignal.timeout(20000) });
      if (leaveIfOutdated(response)) return;
      if (!response.ok) throw new Error(response.statusText);
      const news = await response.json();
      cursor = news.cursor;
      await Promise.all(news.events.map(hear));
      if (!retryTimer) showWorking();
    } catch {
      showFailure(response);
    }
    isAsking = false;
    if (isPolling || !response?.ok) timer = setTimeout(ask, pauseAfter(response, POLL_MS));
    // When the stream takes over, one more poll covers the time between them.
    else if (wasPolling) ask();
  }

  return ask;
}

export function goLive(url) {
  const poll = poller(url);
  let source, timer;
  let failures = 0;

  function later(task, ms) {
    clearTimeout(timer);
    timer = setTimeout(task, ms);
  }

  function setPolling(value) {
    if (isPolling === value) return;
    isPolling = value;
    poll();
  }

  /** The stream is left open meanwhile, since it may only be waiting its turn at a busy server. */
  function pollAndReconnect(ms) {
    setPolling(true);
    later(connect, ms);
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    // Browsers allow six connections to a host, so hidden tabs give theirs up.
    if (document.hidden) return;
    if (isPolling) poll();
    // A fetch that failed is not tried again while the tab is hidden.
    if (retryTimer) hear({ topics: [] });
    let greetedAt, isPinged;
    source = new EventSource(url);
    later(() => pollAndReconnect(TRY_STREAM_MS), FIRST_PING_MS);
    source.onmessage = (event) => {
      greetedAt ??= performance.now();
      if (!isPolling) hear(JSON.parse(event.data));
    };
    source.addEventListener("ping", () => {
      // A proxy that lets a stream go in lumps delivers the greeting and the first ping together.
      const gap = performance.now() - greetedAt;
      if (!isPinged && gap > 300 && gap < FIRST_PING_MS) setPolling(false);
      isPinged = true;
      if (isPolling) return;
      failures = 0;
      later(() => pollAndReconnect(0), SILENCE_MS);
    });
    source.onerror = () => {
      // Either the server cannot stream, or the stream broke.
      source.close();
      pollAndReconnect(pauseAfter(null, POLL_MS * Math.min(2 ** failures++ / 4, 2)));
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", () => source?.close());
  connect();
}

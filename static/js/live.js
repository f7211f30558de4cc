// Keeps the page's regions fresh. The stream names topics; the page fetches what shows them.
const POLL_MS = 3000;
const SILENCE_MS = 50000;

const stale = new Set();
const heard = new Map();
let queue = Promise.resolve();
let source, timer;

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
  if (badge.dataset.state === state) return;
  badge.dataset.state = state;
  badge.textContent = state === "offline" ? "○ offline" : "● live";
}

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

async function fetchStale() {
  const shown = [...document.querySelectorAll("[data-topics]")].flatMap((each) => each.dataset.topics.split(" "));
  const topics = [...stale].filter((topic) => topic === "*" || shown.includes(topic));
  stale.clear();
  if (!topics.length) return;
  try {
    const headers = { "PW-Topics": topics.join(",") };
    const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(20000) });
    // What this page shows has gone, or is no longer this person's to see.
    if ([403, 404].includes(response.status)) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    draw(await response.text());
    status("live");
  } catch {
    status("offline");
    setTimeout(() => document.hidden || hear({ topics }), POLL_MS);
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

export function goLive(url) {
  const later = (task, ms) => {
    clearTimeout(timer);
    timer = setTimeout(task, ms);
  };

  function connect() {
    source?.close();
    clearTimeout(timer);
    // Browsers allow six connections to a host, so hidden tabs give theirs up.
    if (document.hidden) return;
    source = new EventSource(url);
    source.onmessage = (event) => {
      later(connect, SILENCE_MS);
      hear(JSON.parse(event.data));
    };
    source.addEventListener("ping", () => later(connect, SILENCE_MS));
    source.onerror = () => {
      // Either the server cannot stream, or the stream broke. Both come down to polling.
      source.close();
      hear({ topics: ["*"] });
      later(connect, POLL_MS);
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", () => source?.close());
  connect();
}

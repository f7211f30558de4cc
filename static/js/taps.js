// Taps on pips, counters, clocks and chips, and lines typed into a box. Each has its own key, and is sent in its turn.
import { BUSY, OFFLINE, hideToast, show, toast } from "./dialogs.js";
import { currentValue, paint, rollBack, valueAfter } from "./gauges.js";
import { hear } from "./live.js";
import { csrfToken, oneTimeKey } from "./posting.js";
import { isBusy, pauseAfter } from "./retries.js";

const QUEUED = ".stepper, .pips, form:is([data-gauge], [data-clears], [data-queued])";
const PATIENCE_MS = 60000;
const RETRY_MS = 1500;
const DOUBLE_TAP_MS = 500;
const STORE = `pw-taps ${document.body.dataset.account}`;
const WAITING = '<p class="notice" role="status"><strong>No signal.</strong> Your taps will count when it is back.</p>';

// They outlast a reload. A tap is { url, name, fields, at }, with what its gauge `shows` or the `text` that it took.
let queue = JSON.parse(sessionStorage.getItem(STORE) ?? "[]");
// The newest tap on each gauge, until the page has been drawn with its result.
const held = new Map();
let isSending = false;
let lastPip = {};

const gaugeId = (tap) => `${tap.url} ${tap.name}`;
const formsOf = (tap) => [...document.querySelectorAll(`form[action="${CSS.escape(tap.url)}"]`)];

function gaugesOf(tap) {
  const buttons = formsOf(tap).flatMap((form) => [...form.querySelectorAll(`button[name="${tap.name}"]`)]);
  return new Set(buttons.map((button) => button.closest("[data-gauge]")).filter(Boolean));
}

function paintHeld() {
  for (const tap of held.values()) gaugesOf(tap).forEach((gauge) => paint(gauge, tap.shows));
}

function keep(taps) {
  queue = taps;
  sessionStorage.setItem(STORE, JSON.stringify(queue));
  for (const tap of queue) if (tap.shows) held.set(gaugeId(tap), tap);
  paintHeld();
}

function setBox(form, text) {
  const box = form.elements[form.dataset.clears];
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

async function release(tap, news) {
  await hear(news);
  if (held.get(gaugeId(tap)) !== tap) return;
  held.delete(gaugeId(tap));
  gaugesOf(tap).forEach((gauge) => paint(gauge, gauge.dataset.value));
}

function refuse(tap) {
  // Later taps on the same gauge counted on this one, so they go with it.
  keep(queue.filter((each) => each !== tap && !(tap.shows && gaugeId(each) === gaugeId(tap))));
  held.delete(gaugeId(tap));
  gaugesOf(tap).forEach(rollBack);
  const [form] = formsOf(tap);
  if (tap.text && form) setBox(form, `${tap.text} ${form.elements[form.dataset.clears].value}`.trim());
}

/** Null if the site could not be reached. */
async function post(tap) {
  const body = new URLSearchParams({ ...tap.fields, csrfmiddlewaretoken: csrfToken() });
  try {
    const request = { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(20000) };
    const response = await fetch(tap.url, request);
    const { status, headers } = response;
    const html = await response.text();
    // A proxy answers so for a site that is down. The site's own 503 says what is wrong.
    const isProxys = [502, 503, 504].includes(status) && !html.includes('class="error"');
    return isProxys ? null : { status, headers, html };
  } catch {
    return null;
  }
}

async function send(tap) {
  let reply = null;
  // An old tap may no longer be meant, but words are never given up.
  while (tap.text || Date.now() - tap.at < PATIENCE_MS) {
    reply = await post(tap);
    if (reply && !isBusy(reply)) break;
    toast(reply ? BUSY : WAITING);
    await new Promise((resume) => setTimeout(resume, pauseAfter(reply, RETRY_MS)));
  }
  if (reply?.status === 204) {
    keep(queue.slice(1));
    if (document.querySelector("#toast .notice")) hideToast();
    document.dispatchEvent(new Event("pw:moved"));
    release(tap, JSON.parse(reply.headers.get("PW-News")));
    return;
  }
  refuse(tap);
  if (reply?.status === 409) show("aside", reply.html);
  else toast(reply?.html.includes('class="error"') ? reply.html : OFFLINE);
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (queue.length) await send(queue[0]);
  isSending = false;
}

/** A second tap on one pip would clear it again, or fill a track that has just emptied. */
function isDoubleTap(url, button) {
  if (!button?.closest(".pips")) return false;
  const pip = `${url} ${button.getAttribute("aria-label")}`;
  const isDouble = lastPip.pip === pip && performance.now() - lastPip.at < DOUBLE_TAP_MS;
  lastPip = { pip, at: performance.now() };
  return isDouble;
}

function take(event) {
  const { target: form, submitter: button } = event;
  if (!(button ?? form).closest(QUEUED)) return;
  event.preventDefault();
  // HTMX would send it too.
  event.stopPropagation();
  const url = form.getAttribute("action");
  if (isDoubleTap(url, button)) return;
  const fields = { ...Object.fromEntries(new FormData(form)), key: oneTimeKey() };
  if (button?.name) fields[button.name] = button.value;
  const tap = { url, name: button?.name, fields, at: Date.now() };
  const gauge = button?.closest("[data-gauge]");
  if (gauge) tap.shows = valueAfter(gauge, button);
  if ("seen" in fields) fields.seen = currentValue(gauge);
  if (form.dataset.clears) tap.text = fields[form.dataset.clears];
  keep([...queue, tap]);
  if (tap.text) setBox(form, "");
  sendAll();
}

export function watchTaps() {
  document.addEventListener("submit", take, { capture: true });
  document.addEventListener("pw:drawn", paintHeld);
  keep(queue);
  sendAll();
}

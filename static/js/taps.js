// Taps on pips, counters, clocks and chips. Each shows at once, has its own key, and is sent in its turn.
import { OFFLINE, hideToast, show, toast } from "./dialogs.js";
import { paint, rollBack, valueAfter } from "./gauges.js";
import { hear } from "./live.js";
import { csrfToken, oneTimeKey } from "./posting.js";

const PATIENCE_MS = 60000;
const RETRY_MS = 1500;
const DOUBLE_TAP_MS = 500;
const STORE = `pw-taps ${document.body.dataset.account}`;
const WAITING = '<p class="notice" role="status"><strong>No signal.</strong> Your taps will count when it is back.</p>';

// They outlast a reload. A tap is { url, name, value, key, shows, at }.
let queue = JSON.parse(sessionStorage.getItem(STORE) ?? "[]");
// The newest tap on each gauge, until the page has been drawn with its result.
const held = new Map();
let isSending = false;
let lastPip = {};

const gaugeId = (tap) => `${tap.url} ${tap.name}`;

function gaugesOf(tap) {
  const buttons = document.querySelectorAll(`form[action="${CSS.escape(tap.url)}"] button[name="${tap.name}"]`);
  return new Set([...buttons].map((button) => button.closest("[data-gauge]")).filter(Boolean));
}

function paintHeld() {
  for (const tap of held.values()) gaugesOf(tap).forEach((gauge) => paint(gauge, tap.shows));
}

function keep(taps) {
  queue = taps;
  sessionStorage.setItem(STORE, JSON.stringify(queue));
}

async function release(tap, news) {
  await hear(news);
  if (held.get(gaugeId(tap)) !== tap) return;
  held.delete(gaugeId(tap));
  gaugesOf(tap).forEach((gauge) => paint(gauge, gauge.dataset.value));
}

/** Later taps on the same gauge counted on this one, so they go with it. */
function refuse(tap) {
  keep(queue.filter((each) => gaugeId(each) !== gaugeId(tap)));
  held.delete(gaugeId(tap));
  gaugesOf(tap).forEach(rollBack);
}

/** Null if the site could not be reached, or cannot answer yet. */
async function post(tap) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: csrfToken(), key: tap.key, [tap.name]: tap.value });
  try {
    const headers = { "HX-Request": "true" };
    const response = await fetch(tap.url, { method: "POST", body, headers, signal: AbortSignal.timeout(15000) });
    if ([502, 503, 504].includes(response.status)) return null;
    return { status: response.status, html: await response.text(), news: response.headers.get("PW-News") };
  } catch {
    return null;
  }
}

async function send(tap) {
  let reply = null;
  while (!reply && Date.now() - tap.at < PATIENCE_MS) {
    reply = await post(tap);
    if (reply) break;
    toast(WAITING);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  if (reply?.status === 204) {
    keep(queue.slice(1));
    if (document.querySelector("#toast .notice")) hideToast();
    release(tap, JSON.parse(reply.news));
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
  if (!button.closest(".pips")) return false;
  const pip = `${url} ${button.getAttribute("aria-label")}`;
  const isDouble = lastPip.pip === pip && performance.now() - lastPip.at < DOUBLE_TAP_MS;
  lastPip = { pip, at: performance.now() };
  return isDouble;
}

function take(event) {
  const button = event.submitter;
  if (!button?.closest(".stepper, .pips, form[data-gauge]")) return;
  event.preventDefault();
  // HTMX would send it too.
  event.stopPropagation();
  const url = event.target.getAttribute("action");
  if (isDoubleTap(url, button)) return;
  const gauge = button.closest("[data-gauge]");
  const shows = gauge && valueAfter(gauge, button);
  const tap = { url, name: button.name, value: button.value, key: oneTimeKey(), shows, at: Date.now() };
  keep([...queue, tap]);
  if (gauge) held.set(gaugeId(tap), tap);
  paintHeld();
  sendAll();
}

export function watchTaps() {
  document.addEventListener("submit", take, { capture: true });
  document.addEventListener("pw:drawn", paintHeld);
  sendAll();
}

// An overloaded site answers 503 with Retry-After, and has done nothing. These wait, and ask again.
const PATIENCE_MS = 60000;

/** Headers for what a page fetches by itself. It waits behind what people have asked for. */
export const BACKGROUND = { "HX-Request": "true", "PW-Background": "true" };

export const isBusy = (reply) => reply.status === 503 && reply.headers.has("Retry-After");

/** What HTMX received, shaped like what `fetch` does. */
export function replyOf(xhr) {
  const get = (name) => xhr.getResponseHeader(name);
  return { status: xhr.status, headers: { get, has: (name) => get(name) !== null } };
}

/** Uneven, so that the pages that were turned away together do not come back together. */
export function pauseAfter(reply, usualMs = 2000) {
  const asked = Number(reply?.headers.get("Retry-After")) * 1000;
  return asked ? asked * (1 + Math.random() / 2) : usualMs * (0.75 + Math.random() / 2);
}

/** Asks until the site is no longer busy, for up to a minute. Returns the last reply. */
export async function whileBusy(reply, ask, onWait, isWanted = () => true) {
  const giveUpAt = Date.now() + PATIENCE_MS;
  do {
    onWait();
    await new Promise((resume) => setTimeout(resume, pauseAfter(reply)));
    if (!isWanted()) break;
    reply = await ask();
  } while (isBusy(reply) && Date.now() < giveUpAt);
  return reply;
}

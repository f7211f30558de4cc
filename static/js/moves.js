// What happens when a form posts a move. The form itself is never replaced, so nothing typed is lost.
import { BUSY, OFFLINE, hideToast, show, toast } from "./dialogs.js";
import { forgetDraft, hasUnsent } from "./drafts.js";
import { hear } from "./live.js";
import { csrfToken, oneTimeKey } from "./posting.js";
import { isBusy, replyOf, whileBusy } from "./retries.js";

const retrying = new WeakSet();
let awaitingConfirmation = null;

function clearErrors(form) {
  form.querySelectorAll(".error").forEach((error) => error.remove());
  form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
}

function showErrors(form, html) {
  const errors = [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("body > .error")];
  if (!errors.length) return toast(OFFLINE);
  const footer = form.isConnected && form.querySelector("footer");
  if (!footer) return toast(errors.map((error) => error.outerHTML).join(""));
  for (const error of errors) {
    const field = form.querySelector(`[data-field="${CSS.escape(error.dataset.for ?? "")}"]`);
    if (field) field.append(error);
    else footer.before(error);
    field?.closest("details")?.setAttribute("open", "");
    field?.querySelector("input, select, textarea")?.setAttribute("aria-invalid", "true");
  }
  form.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
  form.querySelector(".error").scrollIntoView({ block: "center" });
}

function newKey(form) {
  const key = form.querySelector('[name="key"]');
  if (key) key.value = oneTimeKey();
}

function tellSaved(form, text) {
  form.querySelector(".saved")?.replaceChildren(text);
}

async function finish(forms, reply, sentAt) {
  hideToast();
  for (const form of forms) {
    // Typing that went on while the request was out is not saved yet.
    if (!(Number(form.dataset.dirty) > sentAt)) {
      delete form.dataset.dirty;
      forgetDraft(form);
    }
    if ("finishes" in form.dataset) form.closest("dialog")?.close();
  }
  if (reply.headers.has("HX-Redirect")) return;
  if (forms.some((form) => "finishes" in form.dataset && form.closest("main"))) {
    // A form that is a page of its own goes back to where its link was.
    const cameFromHere = document.referrer.startsWith(location.origin) && document.referrer !== location.href;
    return location.assign(cameFromHere ? document.referrer : document.querySelector(".brand").href);
  }
  document.dispatchEvent(new Event("pw:moved"));
  // Until the page shows the result, a second tap is the same tap.
  await hear(JSON.parse(reply.headers.get("PW-News")));
  forms.forEach(newKey);
  forms.filter((form) => !form.dataset.dirty).forEach((form) => tellSaved(form, "Saved"));
}

function answered(form, reply, html, sentAt) {
  const origin = form.closest("#aside") && awaitingConfirmation ? awaitingConfirmation : form;
  clearErrors(origin);
  if (reply.status === 204) return finish([...new Set([form, origin])], reply, sentAt);
  if (reply.status === 409) {
    awaitingConfirmation = origin;
    return show("aside", html);
  }
  if (origin !== form) form.closest("dialog").close();
  showErrors(origin, reply.status ? html : OFFLINE);
}

/** Sends just what was turned away, with the same key, whatever has become of its form. */
async function sendAgain(form, refusal, { path, formData }, sentAt) {
  const hasFile = [...formData.values()].some((value) => value instanceof File);
  const body = hasFile ? formData : new URLSearchParams(formData);
  const post = () => fetch(path, { method: "POST", body, headers: { "HX-Request": "true" } });
  let [reply, html] = [Response.error(), ""];
  retrying.add(form);
  try {
    reply = await whileBusy(refusal, post, () => toast(BUSY));
    html = await reply.text();
  } catch {
    // The form will say that the site did not answer.
  }
  retrying.delete(form);
  hideToast();
  // HTMX does these two for its own requests.
  if (reply.headers.has("HX-Trigger")) htmx.trigger(document.body, reply.headers.get("HX-Trigger"));
  if (reply.headers.has("HX-Redirect")) location.assign(reply.headers.get("HX-Redirect"));
  answered(form, reply, html, sentAt);
}

/** The second click of a double tap may land on whatever has taken the first one's place. */
function ignoreSecondClick(event) {
  const button = event.target.closest("form[hx-post] button");
  if (event.detail > 1 && button && !button.closest(".stepper, .pips, [data-gauge]")) event.preventDefault();
}

/** On a keyboard, Enter sends a line of talk, and Shift with Enter breaks it. */
function sendOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches(".talk textarea")) return;
  if (matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.target.form.requestSubmit();
}

export function watchMoves() {
  document.addEventListener("click", ignoreSecondClick, { capture: true });
  document.addEventListener("keydown", sendOnEnter);
  document.addEventListener("input", (event) => {
    const { form } = event.target;
    if (!form) return;
    form.dataset.dirty = performance.now();
    // A box that has just been emptied, with no choice made beside it, can follow the table again.
    if (form.dataset.clears && !hasUnsent(form)) delete form.dataset.dirty;
    tellSaved(form, "");
  });
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const token = csrfToken();
    if (token && detail.verb === "post") detail.parameters.csrfmiddlewaretoken = token;
  });
  // An impatient second tap would only lengthen the line.
  document.addEventListener("htmx:confirm", (event) => retrying.has(event.detail.elt) && event.preventDefault());
  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr, requestConfig } }) => {
    if (requestConfig.verb !== "post") return;
    const sentAt = performance.now();
    // On the request itself, since a live update may have taken the form out of the page by then.
    xhr.addEventListener("loadend", () => {
      const reply = replyOf(xhr);
      if (isBusy(reply)) sendAgain(elt, reply, requestConfig, sentAt);
      else answered(elt, reply, xhr.responseText, sentAt);
    });
  });
}

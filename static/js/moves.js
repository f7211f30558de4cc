// What happens when a form posts a move. The form itself is never replaced, so nothing typed is lost.
import { OFFLINE, hideToast, show, toast } from "./dialogs.js";
import { forgetDraft, hasUnsent } from "./drafts.js";
import { hear } from "./live.js";
import { csrfToken, oneTimeKey } from "./posting.js";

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

async function finish(forms, xhr, sentAt) {
  hideToast();
  for (const form of forms) {
    // Typing that went on while the request was out is not saved yet.
    if (!(Number(form.dataset.dirty) > sentAt)) {
      delete form.dataset.dirty;
      forgetDraft(form);
    }
    if ("finishes" in form.dataset) form.closest("dialog")?.close();
  }
  if (xhr.getResponseHeader("HX-Redirect")) return;
  if (forms.some((form) => "finishes" in form.dataset && form.closest("main"))) {
    // A form that is a page of its own goes back to where its link was.
    const cameFromHere = document.referrer.startsWith(location.origin) && document.referrer !== location.href;
    return location.assign(cameFromHere ? document.referrer : document.querySelector(".brand").href);
  }
  // Until the page shows the result, a second tap is the same tap.
  await hear(JSON.parse(xhr.getResponseHeader("PW-News")));
  forms.forEach(newKey);
  forms.filter((form) => !form.dataset.dirty).forEach((form) => tellSaved(form, "Saved"));
}

function answered(form, xhr, sentAt) {
  const origin = form.closest("#aside") && awaitingConfirmation ? awaitingConfirmation : form;
  clearErrors(origin);
  if (xhr.status === 204) return finish([...new Set([form, origin])], xhr, sentAt);
  if (xhr.status === 409) {
    awaitingConfirmation = origin;
    return show("aside", xhr.responseText);
  }
  if (origin !== form) form.closest("dialog").close();
  showErrors(origin, xhr.status ? xhr.responseText : OFFLINE);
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
  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr, requestConfig } }) => {
    if (requestConfig.verb !== "post") return;
    const sentAt = performance.now();
    // On the request itself, since a live update may have taken the form out of the page by then.
    xhr.addEventListener("loadend", () => answered(elt, xhr, sentAt));
  });
}

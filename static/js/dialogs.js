// Links marked data-dialog open their page in a dialog. Those marked data-aside open above that.
import { isBusy, pauseAfter, replyOf, whileBusy } from "./retries.js";

export const OFFLINE =
  '<p class="error" role="alert"><strong>The site did not answer.</strong> ' +
  "Try again: nothing applies twice.</p>";

export const BUSY = '<p class="notice" role="status"><strong>The site is busy.</strong> Trying again…</p>';
const OUTDATED =
  '<p class="notice" role="status"><strong>The site has been updated.</strong> ' +
  "This page will reload when you have finished what you are doing.</p>";

let toastTimer;
let newestOpening;

export function toast(html) {
  const open = [...document.querySelectorAll("dialog[open]")].at(-1);
  const box = document.getElementById("toast") ?? Object.assign(document.createElement("div"), { id: "toast" });
  box.className = "toast";
  (open ?? document.body).append(box); // Nothing outside a modal dialog can show above it.
  box.innerHTML = html;
  box.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, 12000);
}

export function hideToast() {
  document.getElementById("toast")?.setAttribute("hidden", "");
}

export function show(id, html, query = "") {
  const dialog = document.getElementById(id);
  dialog.innerHTML = html;
  dialog.dataset.query = query;
  dialog.setAttribute("aria-label", dialog.querySelector("h2").textContent);
  htmx.process(dialog);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector("h2").focus();
  dialog.dispatchEvent(new Event("pw:drawn", { bubbles: true }));
}

export async function open(id, url) {
  const opening = (newestOpening = {});
  const ask = () => fetch(url, { headers: { "HX-Request": "true" } });
  try {
    let response = await ask();
    if (isBusy(response)) {
      // Someone who has tapped something else since no longer wants this one.
      response = await whileBusy(response, ask, () => toast(BUSY), () => opening === newestOpening);
      if (opening !== newestOpening) return;
      hideToast();
    }
    const html = await response.text();
    if (response.ok) show(id, html, new URL(url).search);
    else toast(html.includes('class="error"') ? html : OFFLINE);
  } catch {
    toast(OFFLINE);
  }
}

/** A preview or a search that was turned away asks again, with what its form holds by then. */
function fetchAgain({ detail: { elt, xhr, requestConfig } }) {
  const response = replyOf(xhr);
  if (requestConfig.verb !== "get" || !isBusy(response) || elt.matches("[data-tells-failure]")) return;
  const again = () => elt.isConnected && htmx.ajax("get", elt.getAttribute("hx-get"), { source: elt });
  setTimeout(again, pauseAfter(response));
}

export function watchDialogs() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-dialog], a[data-aside]");
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      open(link.matches("[data-aside]") ? "aside" : "dialog", link.href);
    } else if (event.target.closest("[data-close]")) {
      const dialog = event.target.closest("dialog");
      if (dialog) dialog.close();
      else history.back();
    } else if (event.target.matches("dialog:not(#pause, :has([data-dirty]))")) {
      const box = event.target.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      if (x < box.left || x > box.right || y < box.top || y > box.bottom) event.target.close();
    }
  });
  document.addEventListener("pw:outdated", () => toast(OUTDATED));
  document.addEventListener("htmx:afterRequest", fetchAgain);
  // A form that only fetches has no other way to say that it got nothing.
  document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr } }) => {
    if (!elt.matches("[data-tells-failure]") || xhr.status === 200 || xhr.getResponseHeader("HX-Redirect")) return;
    toast(xhr.responseText.includes('class="error"') ? xhr.responseText : OFFLINE);
  });
  document.addEventListener("htmx:beforeSend", ({ target }) => target.matches("[data-tells-failure]") && hideToast());
  for (const dialog of document.querySelectorAll("dialog:not(#pause)")) {
    dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
  }
}

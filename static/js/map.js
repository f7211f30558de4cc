// A map that pans and zooms. It draws whatever the page's still picture and list of pins hold, which are live.
import { open } from "./dialogs.js";
import { hear } from "./live.js";
import { csrfToken, oneTimeKey } from "./posting.js";

// Zoom 0 shows one pixel of the full picture to one of the screen.
const CLOSEST = 1;
const NAMES_FROM_PX = 700;

const view = document.getElementById("map-view");
const placingBar = document.getElementById("map-placing");
const markers = new Map();
let picture, overlay, placingLink;

view.hidden = false;
const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
const map = L.map(view, {
  crs: L.CRS.Simple,
  attributionControl: false,
  minZoom: -10,
  maxZoom: CLOSEST,
  zoomSnap: 0,
  zoomDelta: 0.75,
  zoomAnimation: !calm,
  fadeAnimation: false,
});

// Pins are placed in percent from the top left corner, and Leaflet counts pixels upwards.
const toLatLng = (x, y) => L.latLng((-y * picture.height) / 100, (x * picture.width) / 100);
const wholeMap = () => L.latLngBounds(toLatLng(0, 0), toLatLng(100, 100));

function toPercent({ lat, lng }) {
  const within = (value) => Math.max(0, Math.min(100, value)).toFixed(2);
  return { x: within((100 * lng) / picture.width), y: within((-100 * lat) / picture.height) };
}

function limitZoom() {
  const size = map.getSize();
  const fitting = Math.log2(Math.min(size.x / picture.width, size.y / picture.height));
  map.options.minZoom = fitting;
  map.setMaxZoom(Math.max(CLOSEST, fitting + 2));
  return fitting;
}

/** The full size is fetched only once the page size would look soft, and is shown only once it has come. */
function followZoom() {
  const drawn = 2 ** map.getZoom() * Math.max(picture.width, picture.height);
  view.classList.toggle("shows-names", drawn >= NAMES_FROM_PX);
  if (picture.wantsFull || drawn * devicePixelRatio <= picture.pageSide) return;
  const wanted = picture;
  wanted.wantsFull = true;
  const image = new Image();
  image.onload = () => wanted === picture && overlay.setUrl(wanted.full);
  image.onerror = () => (wanted.wantsFull = false);
  image.src = wanted.full;
}

function drawPicture() {
  const still = document.querySelector(".map-still");
  if (still.href === picture?.full) return;
  const image = still.querySelector("img");
  const before = picture;
  const [width, height] = ["width", "height"].map((name) => Number(image.getAttribute(name)));
  picture = { full: still.href, width, height, pageSide: Number(view.dataset.pageSide) };
  if (before?.width !== width || before?.height !== height) {
    map.setMaxBounds(null).setView(wholeMap().getCenter(), limitZoom(), { animate: false });
    // The room around it lets a popup at its edge come into view.
    map.setMaxBounds(wholeMap().pad(1));
  }
  overlay?.remove();
  overlay = L.imageOverlay(image.src, wholeMap()).addTo(map);
  followZoom();
}

function iconOf(item) {
  const html = document.createElement("div");
  const name = Object.assign(document.createElement("small"), { textContent: item.dataset.name });
  html.append(item.querySelector(".pin-badge").cloneNode(true), name);
  return L.divIcon({ html, className: "map-pin", iconSize: [44, 44], iconAnchor: [22, 44], popupAnchor: [0, -34] });
}

function popupOf(id) {
  const content = document.createElement("div");
  const parts = document.getElementById(id).querySelectorAll(".pin-words, .pin-controls");
  // From their markup, since htmx would take a copied form for one that it has already seen.
  content.innerHTML = [...parts].map((part) => part.outerHTML).join("");
  content.querySelectorAll('[name="key"]').forEach((key) => (key.value = oneTimeKey()));
  htmx.process(content);
  return content;
}

/** Enough of a pin to tell that it has changed. Its forms' keys differ each time that it is drawn. */
const lookOf = (item) => item.querySelector(".pin-badge").outerHTML + item.textContent;

function drawPin(item) {
  const place = toLatLng(item.dataset.x, item.dataset.y);
  if (!markers.has(item.id)) {
    // The list is the way to a pin by keyboard.
    const marker = L.marker(place, { keyboard: false, riseOnHover: true });
    marker.bindPopup(() => popupOf(item.id), { closeButton: false, minWidth: 190, maxWidth: 260 });
    markers.set(item.id, marker);
  }
  const marker = markers.get(item.id);
  if (!marker.getLatLng().equals(place)) marker.setLatLng(place);
  if (marker.look !== lookOf(item)) {
    marker.look = lookOf(item);
    marker.setIcon(iconOf(item)).addTo(map);
    if (marker.isPopupOpen()) marker.getPopup().update();
  }
}

function draw() {
  drawPicture();
  for (const [id, marker] of markers) {
    if (document.getElementById(id)) continue;
    marker.remove();
    markers.delete(id);
  }
  document.querySelectorAll(".pin-list > li").forEach(drawPin);
}

function showPin(id) {
  const marker = markers.get(id);
  if (!marker) return;
  map.setView(marker.getLatLng(), Math.max(map.getZoom(), map.getMinZoom() + 0.75), { animate: false });
  marker.openPopup();
  view.scrollIntoView({ block: "nearest" });
}

function startPlacing(link) {
  placingLink = { href: link.href, moves: "moves" in link.dataset };
  link.closest("details")?.removeAttribute("open");
  map.closePopup();
  placingBar.hidden = false;
  placingBar.firstElementChild.textContent = `Tap the map where ${link.dataset.places} goes.`;
  view.classList.add("is-placing");
  view.parentElement.scrollIntoView({ block: "nearest" });
  view.focus({ preventScroll: true });
}

function stopPlacing() {
  placingLink = null;
  placingBar.hidden = true;
  view.classList.remove("is-placing");
}

/** As a form, so that its answer is handled like that of any other move. */
function post(url, values) {
  const form = Object.assign(document.createElement("form"), { hidden: true });
  document.body.append(form);
  const remove = () => form.remove();
  htmx.ajax("post", url, { source: form, values }).then(remove, remove);
}

function placeAt(latLng) {
  if (!placingLink) return;
  const { href, moves } = placingLink;
  const place = toPercent(latLng);
  stopPlacing();
  if (moves) return post(href, { ...place, key: oneTimeKey(), csrfmiddlewaretoken: csrfToken() });
  const url = new URL(href);
  Object.entries(place).forEach(([name, value]) => url.searchParams.set(name, value));
  open("dialog", url.href);
}

map.on("zoomend", followZoom);
map.on("resize", limitZoom);
map.on("click", ({ latlng }) => placeAt(latlng));
view.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target !== view) return;
  event.preventDefault();
  placeAt(map.getCenter());
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && stopPlacing());
placingBar.addEventListener("click", ({ target }) => {
  if (target.value === "middle") placeAt(map.getCenter());
  else if (target.value === "cancel") stopPlacing();
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-places], .pin-finder");
  if (!link) return;
  event.preventDefault();
  if (link.matches(".pin-finder")) showPin(link.hash.slice(1));
  else startPlacing(link);
});
document.addEventListener("pw:fresh", draw);
addEventListener("hashchange", () => showPin(location.hash.slice(1)));

draw();
showPin(location.hash.slice(1));
const waiting = document.querySelector("[data-at-once]");
if (waiting) {
  startPlacing(waiting);
  // So that neither a reload nor the heading's button offers to pin it a second time.
  history.replaceState(null, "", location.pathname);
  hear({ topics: ["maps"] });
}

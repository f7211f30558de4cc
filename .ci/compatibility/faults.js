// Which uses of a feature are faults.
import { usesInMarkup } from "./markup.js";
import { usesInScript } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { browsersWithout, firstVersion } from "./support.js";

export const READERS = { ".css": usesInStyles, ".js": usesInScript, ".html": usesInMarkup, ".svg": usesInMarkup };

// Phones reach `serve --lan` over plain HTTP, where browsers take these away. The data does not list them.
const NEEDS_HTTPS = new RegExp(
  "^api\\.(Navigator\\.(clipboard|share|canShare|serviceWorker|wakeLock|locks|storage|credentials|mediaDevices|" +
    "geolocation|setAppBadge|clearAppBadge)|Crypto\\.(subtle|randomUUID)|Notification|caches|Window\\.cookieStore)\\b",
);

/** What is wrong with relying on the feature, if anything. */
export function faultOf(feature) {
  if (NEEDS_HTTPS.test(feature)) return "needs HTTPS";
  const needs = browsersWithout(feature).map((browser) => `${browser} ${firstVersion(feature, browser)}`);
  return needs.length ? `needs ${needs.join(", ")}` : null;
}

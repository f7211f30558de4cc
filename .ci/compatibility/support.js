// What MDN's data says of a feature. A feature is named by its path there, such as "css.selectors.has".
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that the docs promise. */
export const OLDEST = { safari_ios: "16.2", safari: "16.2", chrome: "111", chrome_android: "111", firefox: "121" };
export const NEVER = "no version";

export const compareVersions = (one, other) => one.localeCompare(other, "en", { numeric: true });

const entryOf = (feature) => feature.split(".").reduce((parent, name) => parent?.[name], data)?.__compat;

export const isKnown = (feature) => Boolean(entryOf(feature));

/** The first version that has the feature without a flag or a prefix, if only in part. */
export function firstVersion(feature, browser) {
  const statements = [entryOf(feature).support[browser]].flat();
  const plain = statements.filter((each) => !each.flags && !each.prefix && !each.alternative_name);
  const released = plain.filter((each) => /\d/.test(each.version_added));
  if (released.every((each) => each.version_removed)) return NEVER;
  return released.map((each) => each.version_added.replace("≤", "")).sort(compareVersions)[0];
}

export function browsersWithout(feature) {
  const lacksIt = (browser) => compareVersions(firstVersion(feature, browser), OLDEST[browser]) > 0;
  return Object.keys(OLDEST).filter(lacksIt);
}

export const worksEverywhere = (feature) => browsersWithout(feature).length === 0;

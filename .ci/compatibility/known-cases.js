// The check's own test: what it must catch, and what it must let pass.
import assert from "node:assert/strict";
import { READERS, faultOf } from "./faults.js";

const CAUGHT = [
  [".css", "a { text-decoration: underline dotted red; }", "includes_color-and-style"],
  [".css", 'a::after { content: "x" / ""; }', "alt_text"],
  [".css", 'a::after { content: "x" / ""; content: "x"; }', "alt_text"],
  [".css", "a { & b { color: red; } }", "nesting"],
  [".css", "a { color: red; .b { color: red; } }", "nesting"],
  [".css", "a { color: red; b:hover { color: red; } }", "nesting"],
  [".css", ":root { --ink: light-dark(#000, #fff); }", "light-dark"],
  [".css", "a { color: red; color: light-dark(var(--a), var(--b)); }", "light-dark"],
  [".css", "a { color: rgb(from red r g b); }", "relative_syntax"],
  [".css", "input:user-invalid { color: red; }", "user-invalid"],
  [".css", "a { height: 2lh; }", "lh"],
  [".css", "a { user-select: none; }", "user-select"],
  [".css", "textarea { field-sizing: content; }", "field-sizing"],
  [".css", "h1 { text-wrap: balance; }", "text-wrap"],
  [".css", "@media (width < 40rem) { a { color: red; } }", "range_syntax"],
  [".css", "@starting-style { a { color: red; } }", "starting-style"],
  [".js", "control?.checkVisibility();", "checkVisibility"],
  [".js", "menu.showPopover();", "showPopover"],
  [".js", "AbortSignal.any([]);", "any_static"],
  [".js", "Object.groupBy([], String);", "groupBy"],
  [".js", "requestIdleCallback(draw);", "requestIdleCallback"],
  [".js", "/(?<=a)b/.test(text);", "lookbehind_assertion"],
  [".js", 'form.querySelector(":user-invalid");', "user-invalid"],
  [".js", "navigator.clipboard.writeText(link);", "clipboard"],
  [".js", "crypto.randomUUID();", "randomUUID"],
  [".html", "<div {% if a > b %}popover{% endif %}>", "popover"],
  [".html", '<script type="importmap">', "importmap"],
  [".html", '<details name="one">', "name"],
];
const ALLOWED = [
  [".css", 'a::after { content: "x"; content: "x" / ""; }'],
  [".css", "a { -webkit-user-select: none; user-select: none; }"],
  [".css", "a:has(b) { color: color-mix(in srgb, red, blue); }"],
  [".css", "@supports selector(::details-content) { ::details-content { order: 1; } }"],
  [".js", "AbortSignal.timeout(1); rows.toSorted().at(-1); crypto.getRandomValues(bytes);"],
  [".html", "<dialog open>"],
];

const faultsIn = (kind, text) => READERS[kind](text).map(({ feature }) => feature).filter(faultOf);

for (const [kind, text, name] of CAUGHT) {
  assert(faultsIn(kind, text).some((feature) => feature.endsWith(`.${name}`)), `Not caught: ${text}`);
}
for (const [kind, text] of ALLOWED) assert.deepEqual(faultsIn(kind, text), [], `Not allowed: ${text}`);
assert.throws(() => faultsIn(".js", "/[a--b]/v;"), SyntaxError);

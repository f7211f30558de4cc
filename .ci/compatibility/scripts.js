// The features that a script relies on. Nothing here knows types, so a method is judged by its name alone.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { data, isKnown, worksEverywhere } from "./support.js";

// Safari 16.2 reads all of this edition's syntax, but for the two kinds that `syntaxFeatures` names.
const EDITION = 2022;
const GLOBALS = ["window", "self", "globalThis"];

/** For each name of a method or a property, the features that have it. */
const MEMBERS = new Map();
for (const [path, owners] of [["api", data.api], ["javascript.builtins", data.javascript.builtins]]) {
  for (const [owner, members] of Object.entries(owners)) {
    for (const name of Object.keys(members)) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${path}.${owner}.${name}`]);
  }
}

const globalFeature = (name) => [`api.${name}`, `javascript.builtins.${name}`, `api.Window.${name}`].find(isKnown);

function memberFeature({ object, property: { name } }, ownNames) {
  if (GLOBALS.includes(object.name)) return globalFeature(name);
  const owner = object.name?.replace(/^(navigator|document|crypto)$/, (word) => word[0].toUpperCase() + word.slice(1));
  const exact = [`api.${owner}.${name}_static`, `api.${owner}.${name}`, `javascript.builtins.${owner}.${name}`].find(isKnown);
  if (exact) return exact;
  if (ownNames.has(name) || ["dataset", "elements"].includes(object.property?.name)) return undefined;
  const candidates = (MEMBERS.get(name) ?? []).filter(isKnown);
  // If any interface has long had the name, the script may well mean that one.
  return candidates.some(worksEverywhere) ? undefined : candidates[0];
}

function syntaxFeatures(node) {
  if (node.type === "StaticBlock") return ["javascript.classes.static.initialization_blocks"];
  const pattern = node.regex?.pattern ?? (node.callee?.name === "RegExp" && node.arguments[0]?.value);
  return /\(\?<[=!]/.test(pattern) ? ["javascript.regular_expressions.lookbehind_assertion"] : [];
}

/** A selector that the browser cannot read makes `querySelector` and `matches` throw. */
function selectorFeatures(node) {
  const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
  if (typeof text !== "string") return [];
  return [...text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);
}

/** The variables and properties that the script makes for itself. */
function namesMadeIn(program) {
  const names = new Set();
  full(program, (node) => {
    for (const each of [node.id, node.local, ...(node.params ?? [])]) names.add(each?.name);
    if (["ObjectExpression", "ObjectPattern"].includes(node.type)) node.properties.forEach((each) => names.add(each.key?.name));
    if (node.type === "ArrayPattern") node.elements.forEach((each) => names.add(each?.name));
    if (node.type === "AssignmentExpression") names.add(node.left.property?.name);
    if (node.type === "MethodDefinition") names.add(node.key.name);
  });
  return names;
}

/** Throws a SyntaxError for syntax that is too new. */
export function usesInScript(text) {
  const sourceType = /^(import|export) /m.test(text) ? "module" : "script";
  const program = parse(text, { ecmaVersion: EDITION, sourceType, locations: true });
  const ownNames = namesMadeIn(program);
  const uses = [];
  full(program, (node) => {
    const features = [...syntaxFeatures(node), ...selectorFeatures(node)];
    if (node.type === "MemberExpression" && !node.computed) features.push(memberFeature(node, ownNames));
    if (node.type === "Identifier" && !ownNames.has(node.name)) features.push(globalFeature(node.name));
    for (const feature of features.filter(Boolean).filter(isKnown)) uses.push({ feature, line: node.loc.start.line });
  });
  return uses;
}

// The elements and attributes that a template or an SVG file relies on.
import { isKnown } from "./support.js";

const TEMPLATE_SYNTAX = /\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}/g;
const TAG = /<([a-zA-Z][\w-]*)((?:[^>"']|"[^"]*"|'[^']*')*)>/g;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)"|='[^']*')?/g;

function attributeFeatures(element, name, value) {
  const general = `${element.split(".")[0]}.global_attributes.${name}`;
  return [general, `${element}.${name}`, `${element}.${name}.${value}`, `${element}.${name}_${value}`];
}

export function usesInMarkup(template) {
  const text = template.replace(TEMPLATE_SYNTAX, " ");
  const uses = [];
  for (const { 1: tag, 2: attributes, index } of text.matchAll(TAG)) {
    const element = [`html.elements.${tag}`, `svg.elements.${tag}`].find(isKnown);
    if (!element) continue;
    const features = [...attributes.matchAll(ATTRIBUTE)].flatMap(([, name, value]) => attributeFeatures(element, name, value));
    const line = text.slice(0, index).split("\n").length;
    for (const feature of [element, ...features].filter(isKnown)) uses.push({ feature, line });
  }
  return uses;
}

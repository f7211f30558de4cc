// The features that a stylesheet relies on.
import { generate, parse, walk } from "css-tree";
import { data, isKnown, worksEverywhere } from "./support.js";

const LINE_STYLE_OR_COLOUR = /\b(solid|double|dotted|dashed|wavy|var|rgb|currentcolor)\b|#/i;

function unitFeature(unit) {
  if (/^dv/.test(unit)) return "css.types.length.viewport_percentage_units_dynamic";
  if (/^sv/.test(unit)) return "css.types.length.viewport_percentage_units_small";
  if (/^lv/.test(unit)) return "css.types.length.viewport_percentage_units_large";
  if (/^cq/.test(unit)) return "css.types.length.container_query_length_units";
  return `css.types.length.${unit}`;
}

function functionFeatures({ name, children }) {
  const features = [`css.types.${name}`, ...Object.keys(data.css.types).map((type) => `css.types.${type}.${name}`)];
  if (children.first?.name === "from") features.push(`css.types.color.${name}.relative_syntax`);
  return features;
}

function declarationFeatures({ property, value }) {
  const own = `css.properties.${property}`;
  const features = [own];
  walk(value, (node) => {
    if (node.type === "Identifier") features.push(`${own}.${node.name}`);
    if (node.type === "Dimension") features.push(unitFeature(node.unit));
    if (node.type === "Function") features.push(`${own}.${node.name}`, ...functionFeatures(node));
  });
  // The data names these for what they do, and not for anything that is written.
  if (property === "content" && value.children.some((node) => node.value === "/" && node.type === "Operator")) {
    features.push(`${own}.alt_text`);
  }
  if (property === "text-decoration" && LINE_STYLE_OR_COLOUR.test(generate(value))) {
    features.push(`${own}.includes_color-and-style`);
  }
  return features.filter(isKnown);
}

/** A browser drops a declaration that it cannot read, and keeps an earlier or a prefixed one in that rule. */
function hasFallback(declaration, block) {
  const all = block.children.toArray();
  const names = [declaration.property, `-webkit-${declaration.property}`];
  const earlier = all.slice(0, all.indexOf(declaration)).filter((each) => names.includes(each.property));
  // One with var() in it is read only when it is used, and by then the earlier one is gone.
  if (generate(declaration.value).includes("var(")) return false;
  return earlier.some((each) => declarationFeatures(each).every(worksEverywhere));
}

function featuresOf(node, { rule, block, atrule }) {
  const isNested = rule && rule !== node;
  switch (node.type) {
    case "Declaration":
      if (!rule) return [`css.at-rules.${atrule.name}.${node.property}`];
      return hasFallback(node, block) ? [] : declarationFeatures(node);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Rule":
      return isNested ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`, isNested ? "css.selectors.nesting" : ""];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Raw":
      // The parser reads a nested rule only if it starts with "&".
      return node.value.includes("{") ? ["css.selectors.nesting"] : [];
    default:
      return [];
  }
}

export function usesInStyles(text) {
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const feature of featuresOf(node, this).filter(isKnown)) uses.push({ feature, line: node.loc.start.line });
  });
  return uses;
}

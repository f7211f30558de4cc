// Fails if the site relies on something that a supported browser lacks. Its arguments are further files to read.
import { readFileSync, readdirSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { EXCUSED, EXCUSED_IN } from "./excused.js";
import { READERS, faultOf } from "./faults.js";
import { OLDEST, compareVersions, firstVersion } from "./support.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

function isExcused(feature, file) {
  const excused = Object.keys({ ...EXCUSED, ...EXCUSED_IN[basename(file)] });
  return excused.some((each) => feature === each || feature.startsWith(`${each}.`));
}

const files = [...filesIn(join(ROOT, "static")), ...filesIn(join(ROOT, "templates")), ...process.argv.slice(2)];
const readable = files.filter((file) => extname(file) in READERS);
const reliedOn = new Set();
const faults = new Set();

for (const file of readable) {
  const name = relative(ROOT, file);
  try {
    for (const { feature, line } of READERS[extname(file)](readFileSync(file, "utf8"))) {
      if (isExcused(feature, file)) continue;
      const fault = faultOf(feature);
      if (fault) faults.add(`${name}:${line} ${feature} ${fault}`);
      else reliedOn.add(feature);
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    faults.add(`${name} has syntax that is wrong or too new: ${error.message}`);
  }
}

console.log(`${readable.length} files rely on ${reliedOn.size} features. The newest of those in each browser:`);
for (const browser of Object.keys(OLDEST)) {
  const newest = [...reliedOn].map((feature) => firstVersion(feature, browser)).sort(compareVersions).at(-1);
  const features = [...reliedOn].filter((feature) => firstVersion(feature, browser) === newest);
  console.log(`  ${browser} ${newest}: ${features.join(", ")}`);
}
if (faults.size) {
  console.log("Give each of these a fallback, or a reason in .ci/compatibility/excused.js:");
  console.log([...faults].join("\n"));
  process.exitCode = 1;
}

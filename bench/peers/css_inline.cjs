// Prints the seconds that @css-inline/css-inline takes to inline the files named, once warm.
// Prints nothing if it is not installed where Node.js looks, as in a folder of NODE_PATH.
const { readFileSync } = require("node:fs");

let inline;
try {
  ({ inline } = require("@css-inline/css-inline"));
} catch {
  process.exit(0);
}

const pages = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
const options = { keepAtRules: true, loadRemoteStylesheets: false };
let best = Infinity;
for (let round = 0; round < 20; round++) {
  const start = process.hrtime.bigint();
  for (const page of pages) inline(page, options);
  best = Math.min(best, Number(process.hrtime.bigint() - start) / 1e9);
}
console.log(best);

// Prints the seconds of CPU time that mdream's native build takes to convert the files named, once
// warm. Prints nothing if it is not installed where Node.js looks, as in a folder of NODE_PATH.
const { readFileSync } = require("node:fs");

// The binding takes bytes, which spares it the conversion from JavaScript's strings.
let convert;
try {
  const suffix = process.platform === "linux" ? "-gnu" : "";
  convert = require(`@mdream/rust-${process.platform}-${process.arch}${suffix}`).htmlToMarkdownBytes;
} catch {
  process.exit(0);
}

const pages = process.argv.slice(2).map((path) => readFileSync(path));
let best = Infinity;
for (let round = 0; round < 3; round++) {
  const start = process.cpuUsage();
  for (const page of pages) convert(page);
  const { user, system } = process.cpuUsage(start);
  best = Math.min(best, (user + system) / 1e6);
}
console.log(best);

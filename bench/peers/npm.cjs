// Usage: npm.cjs PEER FILE...
// Prints the seconds of CPU time that an npm package takes for the files, once warm. Prints nothing
// if it is not installed where Node.js looks, as in a folder of NODE_PATH.
const { readFileSync } = require("node:fs");

// Each loads a package, and gives its work and the encoding in which that takes a page.
const peers = {
  // The native binding takes bytes, which spares it the conversion from JavaScript's strings.
  mdream() {
    const suffix = process.platform === "linux" ? "-gnu" : "";
    const binding = require(`@mdream/rust-${process.platform}-${process.arch}${suffix}`);
    return [binding.htmlToMarkdownBytes, null];
  },
  "css-inline"() {
    const { inline } = require("@css-inline/css-inline");
    return [(page) => inline(page, { keepAtRules: true, loadRemoteStylesheets: false }), "utf8"];
  },
};

const [name, ...paths] = process.argv.slice(2);
let work, encoding;
try {
  [work, encoding] = peers[name]();
} catch (error) {
  if (error.code === "MODULE_NOT_FOUND") process.exit(0);
  throw error;
}

const pages = paths.map((path) => readFileSync(path, encoding));
let best = Infinity;
for (let round = 0, spent = 0; round < 100 && spent < 1; round++) {
  const start = process.cpuUsage();
  for (const page of pages) work(page);
  const { user, system } = process.cpuUsage(start);
  const seconds = (user + system) / 1e6;
  spent += seconds;
  best = Math.min(best, seconds);
}
console.log(best);

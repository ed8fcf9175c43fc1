/** Writes a package's dist/browser/worker-source.js: its browser worker as one string. Run it there, after tsc. */
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const { buildSync } = createRequire(resolve("package.json"))("esbuild");
const { outputFiles } = buildSync({
  entryPoints: ["dist/browser/worker.js"],
  bundle: true,
  minify: true,
  write: false,
});
writeFileSync("dist/browser/worker-source.js", `export default ${JSON.stringify(outputFiles[0].text)};\n`);

/** Outlines the kernels and writes them as dist/library.js. Runs after tsc, whose output gives the constants. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { inspect } from "node:util";
import { outlineFunctions } from "@gangway/acc-lowering";
import type { FunctionSource } from "@gangway/ir";
import type { PackedFunction } from "../library.js";
import { pack } from "../packing.ts";

const kernels = new URL("../../src/kernels/", import.meta.url);
const sources = new Map<string, FunctionSource>();
const constants = new Map<string, number | readonly number[]>();
const templates: string[] = [];
const outOfLine = new Set<string>();

function claim(name: string): string {
  if (sources.has(name) || constants.has(name)) throw new Error(`${name} is defined twice in the math library`);
  return name;
}

for (const file of readdirSync(kernels).toSorted()) {
  if (file === "intrinsics.ts") continue;
  const code = readFileSync(new URL(file, kernels), "utf8");
  const { functions, diagnostics } = outlineFunctions(code, { file, intrinsics: "./intrinsics.ts" });
  if (diagnostics.length > 0) throw new Error(`${file} is not kernel source: ${inspect(diagnostics, { depth: 4 })}`);
  for (const [name, source] of functions) sources.set(claim(name), source);
  for (const [, name] of code.matchAll(/@outOfLine[^]*?function (\w+)/g)) outOfLine.add(name);
  const exported: Record<string, unknown> = await import(`../kernels/${file.replace(/ts$/, "js")}`);
  for (const [name, value] of Object.entries(exported)) {
    if (typeof value === "number" || Array.isArray(value)) constants.set(claim(name), value);
  }
}

function libraryFunction(name: string, source: FunctionSource): PackedFunction {
  const captured = source.variables.slice(0, source.captureCount).filter((capture) => !sources.has(capture.name));
  const values = captured.map((capture) => {
    const value = constants.get(capture.name);
    if (value === undefined) throw new Error(`${name} uses ${capture.name}, which is not an exported constant`);
    return value;
  });
  // Browsers download this, so it keeps no name or position that only a message would show.
  const variables = source.variables.map((each, at) => ({
    ...each,
    name: at >= source.captureCount ? "" : sources.has(each.name) ? each.name : `${captured.indexOf(each)}`,
  }));
  const bare = { ...source, name: "", variables, origin: { file: "", line: 0, text: "" } };
  const json = JSON.stringify(bare, (key, value: unknown) =>
    key === "at" ? 0 : key === "binding" ? undefined : value,
  );
  return { packed: pack(JSON.parse(json) as object, templates), constants: values, outOfLine: outOfLine.has(name) };
}

const library = Object.fromEntries([...sources].map(([name, source]) => [name, libraryFunction(name, source)]));
// Unlike JSON, `inspect` writes infinities, NaN and -0 as JavaScript reads them.
const literal = inspect(library, {
  compact: true,
  breakLength: Infinity,
  depth: null,
  maxArrayLength: null,
  maxStringLength: null,
});
writeFileSync(
  new URL("../library.js", import.meta.url),
  `export const functions = ${literal};\nexport const templates = ${JSON.stringify(templates)};\n`,
);

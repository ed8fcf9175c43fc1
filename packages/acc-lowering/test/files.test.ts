import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { expect, onTestFinished, test } from "vitest";
import { lower } from "../src/index.ts";
import { errorsOf, lowered, outputs } from "./support/programs.ts";

const program = `const größe = 3, $acc_launch = "😀", $acc1_site1 = Float64Array.of(1, 2, 3)
let 合計 = 0
const twice = (x) => { return 2 * x }
[0].forEach(() => {})
// #pragma acc data copy($acc1_site1[0:größe])
{
\t// #pragma acc parallel loop \\
\t//   reduction(+:合計)
\tfor (let i = 0; i < größe; i++) 合計 += twice($acc1_site1[i])
\t$acc1_site1[0]++
\tconsole.log(合計, $acc_launch, $acc1_site1[0]) // last
}`;

test.each(["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"])(
  "a .%s file without semicolons",
  async (extension) => {
    const { actual, expected } = await outputs(program, `program.${extension}`);
    expect(actual).toEqual(expected);
  },
);

test.each([
  ["a byte order mark", `\uFEFF${program}`],
  ["no-break spaces", program.replaceAll(/(?<=\/\/|#pragma|acc) /g, "\u00A0")],
  ["CRLF", program.replaceAll("\n", "\r\n")],
  ["a shebang", `#!/usr/bin/env node\n${program}`],
  ["a prologue", `"use strict"\n${program}\nconsole.log((function () { return this; })())`],
  [
    "JSX",
    `const h = (...parts) => parts\n${program.replace("// last", "; console.log(<p a={$acc1_site1[1]}>it's ( {合計}</p>)")}`,
  ],
])("%s", async (_, code) => {
  const { actual, expected } = await outputs(code, "program.cjs");
  expect(actual).toEqual(expected);
  expect(lowered(code, "program.cjs")).toContain("_launch(");
  const lineOfLog = (text: string) => text.split("\n").findIndex((line) => line.includes("console.log"));
  expect(lineOfLog(lowered(code, "program.cjs"))).toBe(lineOfLog(code));
});

test("the source map leads back from the user's code and from the added calls", () => {
  const { code, map } = lower(program, { file: "program.ts" });
  const traced = new TraceMap(map!.toString());
  const positionOf = (text: string, line: number, part: string) => ({
    line,
    column: text.split("\n")[line - 1].indexOf(part),
  });
  for (const [line, generated, original] of [
    [11, "合計", "合計"],
    [9, "twice", "twice"],
    [5, "dataBegin", "//"],
    [7, "_launch(", "//"],
    [10, "writingAt", "0]"],
  ] as const) {
    const found = originalPositionFor(traced, positionOf(code, line, generated));
    expect(found).toMatchObject({ source: "program.ts", ...positionOf(program, line, original) });
  }
});

test("a file name stays text", () => {
  const file = 'a"b`${c}\\\n*/.ts';
  expect(lowered("// #pragma acc wait", file)).toContain(JSON.stringify(file));
  expect(errorsOf(`${lowered("// #pragma acc wait", file)}// #pragma acc wait`)).toBe("");
});

test("a function works when an import cycle calls it before its module has run", () => {
  const folder = mkdtempSync(join(tmpdir(), "gangway-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const main = `import "./early.mjs";
    function one() { return 1; }
    export function fill(a) {
      // #pragma acc serial
      a[0] = one();
    }
    // #pragma acc routine
    export default function (x) { return x; }
    // #pragma acc wait await
    import self from "./main.mjs";`;
  const files = {
    "main.mjs": lower(main, { file: "main.mjs", runtime: "./runtime.mjs" }).code,
    "early.mjs": `import { fill } from "./main.mjs"; fill([]);`,
    "runtime.mjs": `const known = new Set();
      export const routine = (fn) => known.add(fn), announcing = () => {}, watch = () => {};
      export const launch = (site, captures) => console.log(site.line, known.has(captures()[1]));
      export const waitAsync = async () => console.log([...known].map((fn) => fn.name).sort().join());`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(execFileSync(process.execPath, [join(folder, "main.mjs")], { encoding: "utf8" })).toBe(
    "4 true\ndefault,one\n",
  );
});

const many = 100_000;

test.each([
  ["brackets", `x = ${"(".repeat(many)}1${")".repeat(many)}`],
  ["blocks", "{".repeat(many)],
  ["operators", `x = 1${" + 1".repeat(many)}`],
  ["a little too many operators", `x = 1${" + 1".repeat(1500)}`],
  ["arrows", `x = ${"a => ".repeat(many)}1`],
  ["conditions", `${"if (a)\n".repeat(many)};`],
  ["else branches", `${"if (a) b();\nelse ".repeat(many)};`],
  ["templates", `x = ${"`${".repeat(many)}`],
  ["type arguments", `let x: ${"A<B, ".repeat(many)}`],
  ["brackets in a clause", `// #pragma acc wait(${"[".repeat(5000)}${"]".repeat(5000)})`],
  ["operators in a clause", `// #pragma acc wait(${"!".repeat(5000)}1)`],
])("too deep a nest of %s is refused", (_, code) => {
  expect(errorsOf(`// #pragma acc wait\n${code}`)).toContain("nested more than 1000 levels");
});

test.each([
  ["a long sum", `// #pragma acc serial\nx = x${" + a[0]".repeat(900)}`],
  ["nested blocks", `// #pragma acc data copy(a)\n${"{".repeat(900)}a[0]++${"}".repeat(900)}`],
  ["many statements without semicolons", `// #pragma acc wait\n${"if (x < 1) a.push(-x)\n".repeat(5000)}`],
  ["a large table", `// #pragma acc wait\nx = [${"-1, ".repeat(20_000)}]`],
])("%s is within the limits", (_, code) => {
  expect(errorsOf(`let x = 0; const a = [1];\n${code}`)).toBe("");
});

test("too long a directive is refused", () => {
  expect(errorsOf(`// #pragma acc data copy(a${"[0:1]".repeat(many)})\n;`)).toContain("longer than 16384 characters");
});

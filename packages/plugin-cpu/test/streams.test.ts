/** Loops that go through memory in order: their checks, and what native code asks for ahead. */
import { differences } from "@gangway/conformance";
import { printKernel } from "@gangway/ir";
import { describe, expect, test, type TestContext } from "vitest";
import { emitC } from "../dist/c/emit-c.js";
import { parameterOffset } from "../dist/image/image.js";
import { lowerKernel } from "../dist/lowering/pipeline.js";
import { nativeTargets } from "../dist/node/targets.js";
import { sessionFor } from "./support/sessions.ts";

const cTarget = { instructionSet: "avx512", architecture: "x64", fastGather: false } as const;

/** Checks a program against plain Node, and gives its kernels as they are lowered for AVX-512. */
async function agreeing(context: TestContext, device: string, source: string) {
  const session = await sessionFor(context, device);
  const { plain, lowered, kernels } = await session.run(source);
  expect([plain.error, lowered.error]).toEqual([undefined, undefined]);
  expect(differences(lowered.value, plain.value)).toEqual([]);
  const native = [...kernels].map((kernel) => lowerKernel(kernel, nativeTargets.avx512));
  return { value: plain.value, lowered: native, images: native.map(({ image }) => image) };
}

describe.for(["cpu:wasm", "cpu:native"])("rows whose bounds come from the data, on %s", (device) => {
  test.for([
    ["at++", "sum += values[at]"],
    ["at++", "sum += values[at - 2] * values[at + 3]"],
    ["at++", "sum += values[3 * at + 1]", "Int16Array"],
    ["at += 2", "sum += values[at]"],
    ["at++", "if (at % 4 === 1) sum += values[at + 1]"],
    ["at++", "sum += values[at] * values[picks[at]]"],
  ])("fault just where an index is outside: %s, %s", async ([step, body, Bounds = "Int32Array"], context) => {
    // Outside an array the plain loop reads undefined, which leaves a NaN.
    const source = `
      const values = Float64Array.from({ length: 40 }, (_, i) => 1 + i / 7);
      const picks = Int32Array.from({ length: 38 }, (_, i) => (i === 20 ? 40 : (i * 7) % 40));
      function sums(starts, ends, out) {
        // #pragma acc parallel loop
        for (let row = 0; row < out.length; row++) {
          let sum = 0;
          for (let at = starts[row]; at < ends[row]; ${step}) { ${body}; }
          out[row] = sum;
        }
        return out.some(Number.isNaN) ? "outside" : out;
      }
      function attempt(start: number, end: number) {
        try {
          return sums(${Bounds}.of(2, start, 5), ${Bounds}.of(9, end, 5), new Float64Array(3));
        } catch (error) {
          if (error._tag !== "OutOfBounds") throw error;
          return "outside";
        }
      }
      const bounds = [-3, -2, -1, 0, 1, 2, 12, 13, 14, 20, 21, 36, 37, 38, 39, 40, 41, 42];
      export const main = () => bounds.flatMap((start) => bounds.map((end) => attempt(start, end)));`;
    const { value, images } = await agreeing(context, device, source);
    expect(value).toContain("outside");
    expect(printKernel(images[0].task)).toMatch(/for .* rare/);
  });
});

describe.for(["cpu:wasm", "cpu:native"])("rows that the data pick, on %s", (device) => {
  test.for([
    "sum += table[picks[i] * 24 + k]",
    "sum += table[picks[picks[i]] * 24 + k] * table[picks[i]]",
    "if (k > width - 3) sum += table[picks[i] * 24 + 2 * k]",
    "sum += table[picks[i] * 24 + k]; if (k === 5) break",
  ])("fault just where an index is outside: %s", async (body, context) => {
    const source = `
      const table = Float64Array.from({ length: 100 }, (_, i) => 1 + i / 7);
      function sums(picks, width, out) {
        // #pragma acc parallel loop
        for (let i = 0; i < out.length; i++) {
          let sum = 0;
          for (let k = 0; k < width; k++) { ${body}; }
          out[i] = sum;
        }
        return out.some(Number.isNaN) ? "outside" : out;
      }
      function attempt(pick: number, width: number) {
        try {
          return sums(Int32Array.of(1, 0, pick, 2, 0), width, new Float64Array(5));
        } catch (error) {
          if (error._tag !== "OutOfBounds") throw error;
          return "outside";
        }
      }
      const picks = [-1, 0, 3, 4, 5, 2 ** 29, 178956971];
      export const main = () => picks.flatMap((pick) => [0, 1, 4, 5, 14, 15, 28, 29].map((width) => attempt(pick, width)));`;
    const { value } = await agreeing(context, device, source);
    expect(value).toContain("outside");
  });
});

test("a row that the data pick is checked once, and read in vectors", async (context) => {
  const source = `
    export function main() {
      const n = 600, width = 200, table = Float64Array.from({ length: 50 * width }, (_, i) => i / 7);
      const picks = Int32Array.from({ length: n }, (_, i) => (i * 7) % 50), out = new Float64Array(n * width);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) for (let k = 0; k < width; k++) out[i * width + k] = 2 * table[picks[i] * width + k];
      return out;
    }`;
  const { images } = await agreeing(context, "cpu:native", source);
  expect(printKernel(images[0].task)).toMatch(/f64x8 = load @table %\d+\n[^]*for .* rare/);
});

test("a large sparse matrix asks ahead for what its indices name, whatever lies further on in their list", async (context) => {
  const source = `
    function job(width: number) {
      const rows = 200_000, starts = new Int32Array(rows + 1), out = new Float64Array(rows);
      for (let row = 0; row < rows; row++) starts[row + 1] = starts[row] + 4 + (row % 19);
      const columns = new Int32Array(starts[rows] + 50).fill(-(2 ** 31)), values = new Float64Array(starts[rows]);
      for (let at = 0; at < values.length; at++) [columns[at], values[at]] = [(at * 7919) % width, at % 13];
      const x = Float64Array.from({ length: width }, (_, i) => i / 7);
      // #pragma acc parallel loop
      for (let row = 0; row < rows; row++) {
        let sum = 0;
        for (let at = starts[row]; at < starts[row + 1]; at++) sum += values[at] * x[columns[at]];
        out[row] = sum;
      }
      return out;
    }
    export const main = () => [400_000, 1000].map(job);`;
  const { images, lowered } = await agreeing(context, "cpu:native", source);
  expect(emitC(images[0], cTarget).code).toMatch(/if \(\(i64\)\w+ < p_\d+\) __builtin_prefetch.*\[128\] \* 8/);

  const { task, reaches } = images[0];
  const reachWith = (length: number) => {
    const frame = new Float64Array(parameterOffset(task.params.length) / 8);
    const arrays = task.arrays.map(({ name }) => ({ address: 0, length: name === "x" ? length : 5000 }));
    lowered[0].placements!.writerFor(task)(frame, arrays, 1);
    return reaches!.map(({ param }) => frame[parameterOffset(task.params.indexOf(param)) / 8]);
  };
  expect([400_000, 1000].map(reachWith)).toEqual([[5000 - 128], [0]]);
});

test("only launches that outgrow the cache ask ahead, and only for what is read once", async (context) => {
  const source = `
    function job(n: number) {
      const cells = new Float64Array(n * n), weights = new Float32Array(n), out = new Int16Array(n * n);
      for (let i = 0; i < n * n; i++) weights[i % n] = cells[i] = i % 101;
      // #pragma acc parallel loop collapse(2)
      for (let y = 1; y < n - 1; y++)
        for (let x = 1; x < n - 1; x++) {
          const at = y * n + x;
          out[at] = weights[x] * (cells[at - n] + cells[at - 1] + cells[at + 1] + cells[at + n]);
        }
      return out;
    }
    export const main = () => [600, 1801].map(job);`;
  const { images } = await agreeing(context, "cpu:native", source);
  const asked = images.map((image) => {
    const { code } = emitC(image, cTarget);
    const names = [...code.matchAll(/prefetch\(\(char \*\)\((a_\d+) .*? \+ 2048\)/g)].map(([, name]) => name);
    return names.map((name) => new RegExp(`(\\w+) \\*restrict ${name}\\b`).exec(code)![1]);
  });
  expect(asked).toEqual([[], ["f64", "f64", "f64", "i16"]]);
});

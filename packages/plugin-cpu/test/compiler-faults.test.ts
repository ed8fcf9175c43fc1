/** Kernels whose C a compiler has crashed on, or built wrongly. */
import { differences } from "@gangway/conformance";
import { OutOfBounds } from "@gangway/core";
import { expect, test } from "vitest";
import { sessionFor } from "./support/sessions.ts";
import { requireTarget } from "./support/targets.ts";

const source = `
function settle(x, y) {
  const c = y & 7;
  let k = 0;
  while (c < x && k++ < 9);
  x >>>= c >>> y;
  return x + c;
}
function job(n, a, out) {
  let mask = 0xffffffff;
  // #pragma acc parallel loop
  for (let i = 0; i < n; i++) {
    const item = { p: a[i - 7], q: [settle(a[i], i), i] };
    const limit = Math.min(n, 20);
    for (let k = limit; k > 0; k--) mask &= item.p | -2.5 | 0xff0;
    out[2 * i] = 16777217;
  }
  return mask;
}
export const main = () => job(37, new Float64Array(164), new Float64Array(238));`;

test("masks of two lanes build without 64-bit comparisons", async (context) => {
  const session = await sessionFor(context, "cpu:native", { GANGWAY_CPU_ISA: "portable" });
  const { lowered } = await session.runLowered(source);
  expect(lowered.error).toBeInstanceOf(OutOfBounds);
});

test("a mask that is kept on the stack gains no lanes from what lay there", async (context) => {
  requireTarget(context, "avx512");
  const session = await sessionFor(context, "cpu:native", { GANGWAY_CPU_ISA: "avx512" });
  const { plain, lowered } = await session.run(`
    function soilStack(picks) {
      // #pragma acc serial
      {
        const own = new Int32Array(512).fill(-1);
        own[picks[0] & 511] = 0;
        picks[0] = own[picks[1] & 511];
      }
    }
    function job(n, rows, a, bytes, pairs, words) {
      const width = Math.min(n, 4) || 1;
      // #pragma acc parallel loop
      for (let i = 0; i < Math.floor(n / width); i++)
        for (let j = 0; j < width; j++) {
          for (const _ of rows[i]);
          bytes[i * width + j] = i >= 2 ? a[i - 2] : -2147483648;
          pairs[2 * (i * width + j)] ^= a[j];
          words[i * width + j] = -2147483648 % a[i];
        }
    }
    export const main = () => [0, 1].map(() => {
      const [bytes, pairs, words] = [Uint8ClampedArray, Uint16Array, Int32Array].map((Class) => new Class(999).fill(1));
      const rows = Array.from({ length: 6 }, (_, r) => new Int16Array(1 + (r % 4)));
      soilStack(Int32Array.of(0, 1));
      job(5, rows, new Int8Array(36).fill(3), bytes, pairs, words);
      return [bytes, pairs, words];
    });`);
  expect([plain.error, lowered.error]).toEqual([undefined, undefined]);
  expect(differences(lowered.value, plain.value)).toEqual([]);
});

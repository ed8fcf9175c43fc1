/** Kernels whose C has crashed a compiler. */
import { Session } from "@gangway/conformance";
import { OutOfBounds } from "@gangway/core";
import { expect, test } from "vitest";
import plugin from "../dist/index.js";
import { imageCache, requireTarget } from "./support/targets.ts";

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
  requireTarget(context, "portable");
  const session = await Session.open({
    plugins: [{ name: "cpu", load: () => plugin }],
    device: "cpu:native",
    environment: { ...process.env, GANGWAY_CPU_ISA: "portable" },
    imageCache,
  });
  context.onTestFinished(() => session.close());
  const { lowered } = await session.runLowered(source);
  expect(lowered.error).toBeInstanceOf(OutOfBounds);
});

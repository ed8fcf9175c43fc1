/** A hot construct counts on small numbers in its 32-bit arrays, and must notice any that is not. */
import { effectsOf, walk } from "@gangway/ir";
import { expect, onTestFinished, test, vi } from "vitest";
import { CpuKernel } from "../dist/device/cpu-kernel.js";
import { sessionFor } from "./support/sessions.ts";

const iterations = {
  "a clamped filter": `let s = 0;
    for (let j = 0; j < k.length; j++) s += k[j] * a[i + j];
    out[i] = Math.min(255, Math.max(0, s));`,
  "a search by distance": `let best = 2e9, at = 0;
    for (let j = 0; j < 20; j++) {
      const d = Math.abs(a[i] - k[j]) + Math.abs(a[i + 1] - k[j + 1]);
      if (d < best) { best = d; at = j; }
    }
    out[i] = at;`,
  "a rule on neighbours": `let s = 0;
    for (let j = 0; j < 12; j++) s += a[i + j];
    out[i] = s > 40 || (s < -3 && k[0] > 0) ? 1 : 0;`,
};

/** Each round runs until the construct is hot, and then plants one large number. `if(false)` runs the plain loop. */
const program = (iteration: string, array: string, least: number) => `
  function job(a, k, out, onDevice) {
    // #pragma acc parallel loop if(onDevice)
    for (let i = 0; i < out.length; i++) { ${iteration} }
  }
  export function main() {
    const n = 20011, wrong = [];
    const a = ${array}.from({ length: n + 24 }, (_, i) => ((i * 7919) % 13) + ${least});
    const k = ${array}.from({ length: 24 }, (_, j) => (j % 5) + ${least});
    const [got, wanted] = [new Int32Array(n), new Int32Array(n)];
    const compare = (what) => {
      job(a, k, got.fill(-1), true);
      job(a, k, wanted, false);
      if (got.some((value, i) => value !== wanted[i])) wrong.push(what);
    };
    for (const [array, at, value] of [[a, n + 10, 2 ** 31 - 1], [k, 3, -(2 ** 31)], [a, 5, 2 ** 31 - 9]]) {
      for (let run = 0; run < 2500; run++) job(a, k, got, true);
      compare("small");
      const before = array[at];
      array[at] = value;
      compare(value);
      array[at] = before;
    }
    return wrong;
  }`;

test.for([
  ...Object.keys(iterations).map((name) => [name, "Int32Array", -4] as const),
  ["a clamped filter", "Uint32Array", 0] as const,
])("%s on an %s runs without doubles, and agrees with the plain loop", async ([name, array, least], context) => {
  const session = await sessionFor(context, "cpu:native");
  const launches = vi.spyOn(CpuKernel.prototype, "launchInPlace");
  onTestFinished(() => launches.mockRestore());
  const { lowered } = await session.runLowered(program(iterations[name as keyof typeof iterations], array, least));
  expect([lowered.error, lowered.value]).toEqual([undefined, []]);

  const kernels = new Set(launches.mock.calls.map(([{ kernel }]) => kernel));
  const hasDoubles = [...kernels]
    .filter(({ body }) => effectsOf(body).stores.size > 0)
    .map(({ body }) => {
      let found = false;
      walk(body, (statement) => (found ||= "type" in statement && statement.type === "f64"));
      return found;
    });
  expect(hasDoubles.slice(0, 2)).toEqual([true, false]);
});

/** After a few launches a construct's checks and host program are generated code, which must miss nothing. */
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { AutoDevice } from "../src/devices/auto.ts";
import { NotPresent, OutOfBounds } from "../src/index.ts";
import { kernels, plain, ramp, start } from "./support/harness.ts";
import { MockDevice } from "./support/mock-plugin.ts";

const source = `${kernels}
exports.strided = (to, from, n, stride, by, k) => {
  // #pragma acc parallel loop
  for (let i = 0; i < n; i++) to[i * stride + by] = from[i] * k + by;
};
exports.stridedQueued = (to, from, n, stride, by, k) => {
  // #pragma acc parallel loop async(1)
  for (let i = 0; i < n; i++) to[i * stride + by] = from[i] * k + by;
};
exports.block = (to, from, n, stride, by, k) => {
  // #pragma acc parallel loop collapse(2)
  for (let y = 0; y < 2; y++) for (let x = 0; x < n; x++) to[y * stride + x + by] = k - x;
};
exports.fields = (to, from, n, stride, by, k) => {
  const it = { to, from, sizes: { n }, k, flip: stride > 1, f: by % 2 ? half : twice };
  let sum = k;
  // #pragma acc parallel loop reduction(+:sum)
  for (let i = 0; i < it.sizes.n; i++) sum += it.to[i] = it.flip ? -it.k : it.f(it.from[i]);
  return sum;
};
function half(x) { return x / 2; }
function twice(x) { return x + x; }
exports.sweeps = (a, steps, limit, seed) => {
  let done = 0;
  // #pragma acc parallel
  {
    for (let step = 0; step < steps; step++) {
      seed = (seed * 69069 + step) % 2147483647;
      let most = 0;
      // #pragma acc loop reduction(max:most)
      for (let i = 0; i < a.length; i++) most = Math.max(most, (a[i] += seed % 3));
      if (most > limit) break;
      if (most < 0.5) throw new Error("too low");
      console.log(most);
      done++;
    }
  }
  return [done, seed];
};
exports.sections = (a, n) => {
  // #pragma acc parallel loop present(a[0:n]) async(1)
  for (let i = 0; i < n; i++) a[i]++;
};`;

const upTo = (max: number) => fc.integer({ min: 0, max });
const step = fc.record({
  name: fc.constantFrom("strided", "stridedQueued", "block", "fields"),
  to: fc.tuple(upTo(2), upTo(2)),
  from: fc.tuple(upTo(2), upTo(2)),
  numbers: fc.tuple(upTo(4), upTo(3), upTo(3), fc.constantFrom(1, -1, 0.5, -0, NaN)),
});

describe.each(["separate", "host"] as const)("hot launches on %s memory", (memory) => {
  test.each([false, true])("agree with the plain loops as views and scalars change (mapped: %s)", (mapped) => {
    const { load, acc, calls } = start([new MockDevice({ memory })]);
    const [program, original] = [load(source), plain(source)];
    const make = () => [ramp(20), ramp(20), Float32Array.from(ramp(20))];
    const [actual, expected] = [make(), make()];
    if (mapped) for (const array of actual) acc.acc_copyin(array);
    for (const [at, { name, to, from, numbers }] of fc.sample(step, { seed: 1, numRuns: 200 }).entries()) {
      const views = (arrays: typeof actual) =>
        [to, from].map(([which, skip]) => (skip ? arrays[which].subarray(skip) : arrays[which]));
      const [given, wanted] = [
        program[name](...views(actual), ...numbers),
        original[name](...views(expected), ...numbers),
      ];
      expect(given).toBe(wanted);
      if (at % 5 > 0) continue;
      expect(actual.map((array) => calls.reading(array))).toEqual(expected);
      for (const arrays of [actual, expected]) calls.writing(arrays[at % 3]).set(ramp(20));
    }
  });

  test("notice arrays that shrink, grow or are transferred, and values of another kind", () => {
    const { copy } = start([new MockDevice({ memory })]).load(source);
    const buffer = Reflect.construct(ArrayBuffer, [32, { maxByteLength: 64 }]);
    const [to, from] = [new Float64Array(buffer), ramp(8)];
    for (let run = 0; run < 40; run++) copy(to, from, run < 12 ? run % 5 : 4);
    buffer.resize(16);
    expect(() => copy(to, from, 4)).toThrow(OutOfBounds);
    buffer.resize(48);
    copy(to, from, 6);
    expect([...to]).toEqual([2, 3, 4, 5, 6, 7]);
    copy(to, [5, 5], 1.5);
    copy(to, from, true);
    expect([...to]).toEqual([2, 6, 4, 5, 6, 7]);
    for (let run = 0; run < 40; run++) copy(to, from, 2);
    structuredClone(from.buffer, { transfer: [from.buffer] });
    expect(() => copy(to, from, 2)).toThrow(OutOfBounds);
  });
});

test("a repeated launch tells -0 from 0, and sees what its functions and objects hold", () => {
  const { load } = start();
  const { fill, shift, field, set } = load(`
    let by = 0;
    const it = { by };
    const shifted = (x) => x + by;
    exports.set = (to) => { it.by = by = to; };
    exports.fill = (a, k) => {
      // #pragma acc parallel loop
      for (let i = 0; i < a.length; i++) a[i] = k;
    };
    exports.shift = (a) => {
      // #pragma acc parallel loop
      for (let i = 0; i < a.length; i++) a[i] = shifted(i);
    };
    exports.field = (a) => {
      // #pragma acc parallel loop
      for (let i = 0; i < a.length; i++) a[i] = it.by;
    };`);
  const [a, b, c] = [ramp(1), ramp(1), ramp(1)];
  for (const k of [0, -0, 5]) {
    set(k);
    for (let run = 0; run < 20; run++) {
      fill(a, k);
      shift(b);
      field(c);
    }
    expect([a[0], b[0], c[0]]).toEqual([k, 0 + k, k]);
  }
});

test("a hot host program loops, leaves, prints and throws as the plain one does", () => {
  const { load, printed } = start();
  const lines: string[] = [];
  const log = vi.spyOn(console, "log").mockImplementation((line) => void lines.push(String(line)));
  const [program, original] = [load(source).sweeps, plain(source).sweeps];
  for (let run = 0; run < 12; run++) {
    const [actual, expected] = [ramp(600), ramp(600)];
    expect([program(actual, 6, 600 + run, run), actual]).toEqual([original(expected, 6, 600 + run, run), expected]);
  }
  log.mockRestore();
  expect(printed).toEqual(lines);
  expect(() => program(new Float64Array(600).fill(-9), 6, 1, 1)).toThrow("too low");
});

test("a queued launch still checks its `present` sections", () => {
  const { load, acc } = start();
  const [{ sections }, a] = [load(source), ramp(6)];
  acc.acc_copyin(a.subarray(0, 4));
  for (let run = 0; run < 10; run++) sections(a, run % 5);
  expect(() => sections(a, 5)).toThrow(NotPresent);
  acc.acc_copyout(a.subarray(0, 4));
  expect([...a]).toEqual([9, 8, 7, 6, 5, 6]);
});

test("`auto` is asked only now and then, and again for another size", () => {
  const { load, report } = start(undefined, { device: "auto" });
  const [{ scale }, a] = [load(source), ramp(20_000)];
  for (let run = 0; run < 100 && !report().regions[0]?.launches; run++) scale(a, 1);
  const choose = vi.spyOn(AutoDevice.prototype, "choose");
  for (let run = 0; run < 10; run++) scale(a, run);
  expect(choose.mock.calls.length).toBeLessThan(2);
  choose.mockRestore();
  const { hostRuns } = report().regions[0];
  scale(a.subarray(0, 2), 1);
  expect(report().regions[0]).toMatchObject({ launches: 11, hostRuns: hostRuns + 1 });
});

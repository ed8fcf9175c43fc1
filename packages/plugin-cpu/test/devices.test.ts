import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { noImageCache, OutOfMemory } from "@gangway/core";
import * as Effect from "effect/Effect";
import fc from "fast-check";
import { expect, test } from "vitest";
import browserDefinition from "../dist/browser.js";
import type { Block } from "../dist/device/heap.js";
import { partition } from "../dist/lowering/partition.js";
import { WasmHeap } from "../dist/wasm/heap.js";
import { deviceFor, pluginFor } from "./support/devices.ts";
import { counting, launch, muchWork, nest, openPlugin, start } from "./support/kernels.ts";
import { temporaryDirectory } from "./support/targets.ts";

test.for([
  [{ CC: "", PATH: temporaryDirectory }, /no C compiler/],
  [{ CC: "no-such-compiler" }, /CC is "no-such-compiler"/],
  [{ CC: process.execPath, GANGWAY_CPU_ISA: "mmx" }, /GANGWAY_CPU_ISA is "mmx"/],
] as const)("cpu is Wasm, and says why, with %j", ([settings, reason], context) => {
  const { devices, unavailable } = pluginFor(context, settings);
  expect(devices.map(({ info }) => info.name)).toEqual(["cpu:wasm"]);
  expect(unavailable).toMatchObject([{ id: "native", reason: expect.stringMatching(reason) }]);
});

test.for(["0", "2.5", "many", "100000"])("GANGWAY_THREADS=%s is refused", (threads, context) => {
  const { devices, unavailable } = pluginFor(context, { GANGWAY_THREADS: threads });
  expect([devices, unavailable[0].reason]).toEqual([[], `GANGWAY_THREADS is "${threads}"`]);
});

test.for(["blocking", "background"] as const)("a %s build that fails gives the compiler's log", (mode, context) => {
  const failing = join(temporaryDirectory, "failing cc");
  writeFileSync(failing, "#!/bin/sh\necho out of cheese >&2\nexit 3\n", { mode: 0o700 });
  const kernel = deviceFor(context, "native", 1, { CC: failing }).kernel(counting());
  Effect.runSyncExit(kernel.build(mode));
  const failure = Effect.runSync(Effect.flip(kernel.build()));
  expect(failure).toMatchObject({ _tag: "CompileFailure", log: "out of cheese\nended with 3" });
});

test("a background build can be polled without the event loop, and is cached", (context) => {
  const make = () => nest(1, ["i32"], (b, [i], [out]) => b.store(out, [i, b.mul(i, b.like(i, 41))]));
  const [device, source] = [deviceFor(context, "native", 1), make()];
  const kernel = device.kernel(source);
  Effect.runSync(kernel.build("background"));
  while (kernel.state === "building") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  const out = new Int32Array(3);
  expect(kernel.state).toBe("ready");
  launch(device, source, [3], [out]);
  expect([...out]).toEqual([0, 41, 82]);

  const twin = device.kernel(make());
  Effect.runSync(twin.build("background"));
  expect(twin.state).toBe("ready");
});

test("native code works in place on small, shared, resizable and offset arrays", (context) => {
  const [device, kernel] = [deviceFor(context, "native", 2), counting()];
  const buffers = [new SharedArrayBuffer(4000), new ArrayBuffer(4000, { maxByteLength: 8000 })];
  for (const whole of [new Int32Array(5), ...buffers.map((buffer) => new Int32Array(buffer))]) {
    const view = whole.subarray(1, -1);
    const request = { kernel, scalars: [view.length], grid: [view.length], work: muchWork };
    const arrays = [{ kind: "host", view } as const];
    Effect.runSync(device.kernel(kernel).launch({ request, arrays, tuning: {}, queue: undefined, mode: "blocking" }));
    expect([...whole]).toEqual([0, ...Array<number>(view.length).fill(1), 0]);
  }
});

test("outside Node, Wasm runs on one thread in memory that is not shared and still grows", () => {
  const opened = openPlugin({}, noImageCache, browserDefinition);
  const [[device], kernel] = [opened.plugin.devices, counting()];
  for (const counts of [new Int32Array(10), new Int32Array(1_000_000)]) {
    start(device, kernel, [counts.length], [counts], "background").finish();
    expect([...new Set(counts)]).toEqual([1]);
  }
  opened.close();
});

test("Wasm memory reaches past 2 GiB, ends at 4, and is reused", (context) => {
  const device = deviceFor(context, "wasm", 2);
  const large = Effect.runSync(device.allocate(3 * 2 ** 30));
  const counts = new Int32Array(1000);
  launch(device, counting(), [1000], [counts]);
  expect([...new Set(counts)]).toEqual([1]);
  expect(() => Effect.runSync(device.allocate(2 ** 30))).toThrow(OutOfMemory);
  Effect.runSync(device.free(large));
  expect(Effect.runSync(device.allocate(2 ** 31)).bytes).toBe(2 ** 31);
});

test("the Wasm heap never overlaps blocks, and is whole again when all are freed", () => {
  const heap = new WasmHeap(false);
  const first = heap.allocate(2 ** 20)!;
  heap.free(first);
  const steps = fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 5000 })), { minLength: 30, maxLength: 80 });
  const property = fc.property(steps, (sequence) => {
    const live: Block[] = [];
    for (const [frees, size] of sequence) {
      if (frees && live.length > 0) heap.free(live.splice(size % live.length, 1)[0]);
      else live.push(heap.allocate(size)!);
      const sorted = live.toSorted((a, b) => a.address - b.address);
      expect(sorted.slice(1).every(({ address }, at) => address >= sorted[at].address + sorted[at].bytes)).toBe(true);
    }
    for (const block of live) heap.free(block);
    const whole = heap.allocate(2 ** 20)!;
    heap.free(whole);
    expect(whole.address).toBe(first.address);
  });
  fc.assert(property, { seed: 1 });
});

test("a partition covers its grid with no empty task and no more tasks than wanted", () => {
  const trips = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 2 ** 31 - 1 }));
  const [grids, wishes] = [fc.array(trips, { maxLength: 4 }), fc.integer({ min: 1, max: 300 })];
  const property = fc.property(grids, wishes, fc.constantFrom("plain", "jammed", "panels"), (grid, wanted, kind) => {
    const least = grid.map(() => (kind === "jammed" ? 4 : 1));
    const grain = { least, inVectors: true, inPanels: kind === "panels" && grid.length === 2 };
    const { tasks, sizes, counts } = partition(grid, wanted, grain);
    expect(counts).toEqual(grid.map((count, depth) => Math.ceil(count / sizes[depth])));
    expect(tasks).toBe(counts.reduce((a, b) => a * b, 1));
    expect(tasks).toBeLessThanOrEqual(wanted);
    const pieces = kind === "plain" ? grid.reduce((a, b) => a * b, 1) : (grid[0] ?? 1) / 32;
    expect(tasks * 16).toBeGreaterThanOrEqual(Math.min(wanted, pieces));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

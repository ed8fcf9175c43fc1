import { tmpdir } from "node:os";
import { join } from "node:path";
import { differences, Session } from "@gangway/conformance";
import { type GenericDevice, type GenericPlugin, Pending } from "@gangway/core";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { expect, test, type TestContext } from "vitest";
import type { Api } from "../dist/driver/api.js";
import { CudaPlugin } from "../dist/plugin.js";
import { download, failureOf, finish, launch, together, upload } from "./support/calls.ts";
import { relay, wildStore } from "./support/hand-written.ts";
import { smallLaunches } from "./support/small-launches.ts";
import { type Card, StandIn } from "./support/stand-in-driver.ts";

function discover(context: TestContext, api?: Api): GenericPlugin {
  const library = join(tmpdir(), "gangway-no-such-driver.so");
  const [plugin, scope] = [new CudaPlugin({ GANGWAY_CUDA_LIBRARY: library }, api), Scope.makeUnsafe()];
  Effect.runSync(Scope.provide(plugin.init(), scope));
  context.onTestFinished(() => Effect.runSync(Scope.close(scope, Exit.void)));
  return plugin;
}

function standIn(context: TestContext, card: Partial<Card> = {}) {
  const { api, failures, calls, live } = new StandIn({ runs: false, ...card });
  return {
    live,
    fail: (name: string, status: number) => failures.set(name, status),
    count: (name: string): number => calls.get(name) ?? 0,
    discover: () => discover(context, api),
    device: (): GenericDevice => discover(context, api).devices[0],
  };
}

test("without a driver there is no device, and the reason says what to install", (context) => {
  const { devices, unavailable } = discover(context);
  expect(devices).toEqual([]);
  expect(unavailable).toMatchObject([{ reason: /driver was not found/, fix: /install NVIDIA's driver/ }].map(matching));
});

function matching(patterns: Record<string, RegExp>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(patterns).map(([key, pattern]) => [key, expect.stringMatching(pattern)]));
}

test.for([
  [{ version: 10_020 }, /offers CUDA 10\.2, and CUDA 11\.0 is needed/],
  [{ cards: 0 }, /sees no GPU/],
  [{ major: 6 }, /is sm_60, and sm_70 is needed/],
] as const)("with %o there is no device", ([settings, reason], context) => {
  const { devices, unavailable } = standIn(context, settings).discover();
  expect(devices).toEqual([]);
  expect(unavailable).toMatchObject([matching({ reason })]);
});

test("a driver that does not start says why", (context) => {
  const driver = standIn(context);
  driver.fail("cuInit", 803);
  expect(driver.discover().unavailable[0].reason).toMatch(/the stand-in failed \(STAND_IN_ERROR\)/);
});

test("each card is listed with its properties, and none is opened", (context) => {
  const driver = standIn(context, { cards: 2 });
  const card = { description: "Stand-in (sm_90)", driver: "CUDA 12.4", computeUnits: 3, memoryBytes: 2 ** 30 };
  expect(driver.discover().devices.map(({ info }) => info)).toMatchObject(
    [0, 1].map((n) => ({ ...card, name: `cuda:${n}` })),
  );
  expect(driver.live.size).toBe(0);
});

test.for([
  ["cuDevicePrimaryCtxRetain", 46, "NoDevice"],
  ["cuDevicePrimaryCtxRetain", 2, "OutOfMemory"],
  ["cuMemAlloc_v2", 2, "OutOfMemory"],
  ["cuModuleLoadDataEx", 218, "CompileFailure"],
  ["cuModuleLoadDataEx", 700, "DeviceLost"],
  ["cuLaunchKernel", 701, "InvalidLaunch"],
  ["cuLaunchKernel", 2, "OutOfMemory"],
  ["cuLaunchKernel", 700, "DeviceLost"],
  ["cuEventSynchronize", 719, "DeviceLost"],
] as const)("when %s gives %i, the error is %s, and closing frees everything", ([name, status, tag], context) => {
  const driver = standIn(context);
  const device = driver.device();
  driver.fail(name, status);
  const work = Effect.gen(function* () {
    const buffer = yield* device.allocate(8);
    const held = { kind: "buffer", buffer, byteOffset: 0, length: 1 } as const;
    const started = yield* launch(device, wildStore(), [0], [held], { mode: "background" });
    if (started instanceof Pending) yield* started.join;
  });
  const failure = failureOf(work);
  expect(failure._tag).toBe(tag);
  expect("log" in failure && failure.log).toBe(tag === "CompileFailure" && "line 1: the stand-in's log");
  Effect.runSync(device.close());
  expect(driver.live.size).toBe(0);
});

test("cooperative groups are limited by occupancy, group size and group memory", (context) => {
  const driver = standIn(context, { multiprocessors: 4, threadsPerMultiprocessor: 2048 });
  const [device, kernel] = [driver.device(), relay()];
  const held = upload(device, new Float64Array(1));
  const attempt = (groups: number, size: number, localMemoryBytes: number) =>
    launch(device, kernel, [1], [held], together(groups, size, localMemoryBytes));
  finish(attempt(32, 256, 65_536));
  const refused = [attempt(33, 256, 0), attempt(1, 2048, 0), attempt(1, 256, 65_537)];
  expect(refused.map((each) => failureOf(each)._tag)).toEqual(Array(3).fill("InvalidLaunch"));
  expect(driver.count("cuLaunchCooperativeKernel")).toBe(1);
});

test("work on a queue comes after a launch that returned early, and waits for it once", (context) => {
  const driver = standIn(context);
  const [device, kernel] = [driver.device(), wildStore()];
  const held = upload(device, new Float64Array(1));
  finish(launch(device, kernel, [0], [held]));
  expect(driver.count("cuStreamWaitEvent")).toBe(0);
  for (let repeat = 0; repeat < 3; repeat++)
    finish(launch(device, kernel, [0], [held], { queue: 1, mode: "background" }));
  expect(driver.count("cuStreamWaitEvent")).toBe(1);
});

test("copies of any length and offset come back whole, with and without the copying threads", (context) => {
  const device = standIn(context).device();
  const words = new Int32Array(11_000_001).map((_, at) => Math.imul(at, 0x9e3779b1));
  for (const length of [1, 2 ** 22 - 1, 2 ** 22, 2 ** 25 + 1, 44_000_001, 44_000_000, 43_999_999]) {
    const bytes = new Uint8Array(words.buffer, 3, length);
    const held = upload(device, bytes);
    expect(Buffer.compare(download(device, new Uint8Array(length), held), bytes)).toBe(0);
    finish(device.free(held.buffer));
  }
});

test("a download in the background gives what the buffer held when it was asked for", (context) => {
  const device = standIn(context).device();
  const [held, target] = [upload(device, Uint8Array.of(1, 2)), new Uint8Array(2)];
  const copy = Effect.runSync(device.copyFromDevice(target, held.buffer, 0, 1, "background"));
  finish(device.copyToDevice(held.buffer, 0, Uint8Array.of(3, 4), 1));
  expect([...target]).toEqual([0, 0]);
  finish(Effect.succeed(copy));
  expect([...target]).toEqual([1, 2]);
});

test("a launch that is joined after its device has closed is a typed error", (context) => {
  const device = standIn(context).device();
  const started = Effect.runSync(
    launch(device, wildStore(), [0], [upload(device, new Float64Array(1))], { mode: "background" }),
  );
  Effect.runSync(device.close());
  expect(started instanceof Pending && started.isDone() && failureOf(started.join)._tag).toBe("DeviceLost");
});

test.for([
  ["as graphs", undefined],
  ["one by one where no graph can be made", "cuGraphInstantiate_v2"],
] as const)("small launches with changing arguments keep their order, %s", async ([, failing], context) => {
  const driver = new StandIn();
  if (failing) driver.failures.set(failing, 2);
  const session = await Session.open({ plugins: [{ name: "cuda", load: () => driver.plugin }], device: "cuda" });
  context.onTestFinished(() => session.close());
  const { plain, lowered } = await session.run(smallLaunches, { call: (exports) => exports.main(3) });
  expect(plain.error ?? lowered.error).toBeUndefined();
  expect(differences(lowered.value, plain.value)).toEqual([]);
  expect((driver.calls.get("cuGraphLaunch") ?? 0) > 3).toBe(!failing);
});

test("a buffer goes from one card to another after what the first was still doing", (context) => {
  const [first, second] = standIn(context, { cards: 2 }).discover().devices;
  const [from, to] = [upload(first, Int32Array.of(1, 2, 3)), upload(second, new Int32Array(3))];
  finish(second.copyDirectly(to.buffer, 4, { device: first, buffer: from.buffer, byteOffset: 0 }, 8)!);
  expect([...download(second, new Int32Array(3), to)]).toEqual([0, 1, 2]);
});

test("pinned memory is copied before the call returns, and outlives its scope", (context) => {
  const driver = standIn(context);
  const [device, scope] = [driver.device(), Scope.makeUnsafe()];
  const { bytes } = Effect.runSync(Scope.provide(device.allocateHost(5_000_000), scope))!;
  const held = upload(device, bytes.fill(7));
  bytes.fill(0);
  download(device, bytes, held);
  Effect.runSync(Scope.close(scope, Exit.void));
  expect([bytes[0], bytes.at(-1), driver.count("cuMemHostAlloc"), driver.count("cuMemHostUnregister")]).toEqual([
    7, 7, 0, 1,
  ]);
});

test("memory that may not be pinned is refused, and the card goes on", (context) => {
  const driver = standIn(context);
  const device = driver.device();
  driver.fail("cuMemHostRegister_v2", 801);
  expect(failureOf(Effect.scoped(device.allocateHost(100)))._tag).toBe("OutOfMemory");
  expect([...download(device, new Uint8Array(1), upload(device, Uint8Array.of(5)))]).toEqual([5]);
});

test("a sum that is repeated goes as a graph, and gives each launch's own result", async (context) => {
  const driver = new StandIn();
  const session = await Session.open({ plugins: [{ name: "cuda", load: () => driver.plugin }], device: "cuda" });
  context.onTestFinished(() => session.close());
  const { plain, lowered } = await session.run(`export function main() {
    const a = new Float64Array(300), sums = [];
    // #pragma acc data copy(a)
    for (let step = 0; step < 40; step++) {
      let sum = 0;
      // #pragma acc parallel loop reduction(+:sum)
      for (let i = 0; i < a.length; i++) { a[i] += i; sum += a[i] > 11_000 ? NaN : a[i]; }
      sums.push(sum);
    }
    return sums;
  }`);
  expect(differences(lowered.value, plain.value)).toEqual([]);
  expect(driver.calls.get("cuGraphLaunch")).toBeGreaterThan(10);
});

test("a launch that was held back and then refused loses the device", (context) => {
  const driver = standIn(context);
  const [device, kernel] = [driver.device(), wildStore()];
  const held = upload(device, new Float64Array(1));
  finish(launch(device, kernel, [0], [held]));
  driver.fail("cuLaunchKernel", 2);
  finish(launch(device, kernel, [0], [held]));
  for (let attempt = 0; attempt < 2; attempt++)
    expect(failureOf(device.copyFromDevice(new Uint8Array(8), held.buffer, 0))._tag).toBe("DeviceLost");
});

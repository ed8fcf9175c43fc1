/** What only a real card can show, beyond the conformance suite. It needs no test runner: use `gangway run`. */
import assert from "node:assert/strict";
import { differences, Session } from "@gangway/conformance";
import { type GenericDevice, OutOfBounds } from "@gangway/core";
import * as Effect from "effect/Effect";
import type { CudaDevice } from "../../dist/device/cuda-device.js";
import { Module } from "../../dist/driver/module.js";
import cuda from "../../dist/index.js";
import { download, failureOf, finish, launch, together, upload } from "../support/calls.ts";
import { relay, relayed, wildStore } from "../support/hand-written.ts";
import { shapes } from "../support/shapes.ts";
import { smallLaunches } from "../support/small-launches.ts";

const session = await Session.open({ plugins: [{ name: "cuda", load: () => cuda }], device: "cuda" });
const device: GenericDevice = session.device!;
const only = new RegExp(process.argv[2] ?? "");

async function check(name: string, body: () => unknown): Promise<void> {
  if (!only.test(name)) return;
  const start = performance.now();
  try {
    await body();
    console.log(`passed: ${name} (${Math.round(performance.now() - start)} ms)`);
  } catch (error) {
    console.log(`FAILED: ${name}`, error);
    process.exitCode = 1;
  }
}

async function agrees(source: string, n: number): Promise<void> {
  const { plain, lowered, report } = await session.run(source, { call: (exports) => exports.main(n) });
  assert.ifError(plain.error ?? lowered.error);
  assert.deepEqual(differences(lowered.value, plain.value), []);
  assert.ok(report.regions.every(({ hostRuns, launches }) => hostRuns === 0 && launches > 0));
}

for (const { name, source, real } of shapes)
  for (const n of real) await check(`strategy for ${name}, ${n}`, () => agrees(source, n));

await check("runs of small launches", () => agrees(smallLaunches, 5000));

await check("an array of more than 2^31 elements", () =>
  agrees(
    `export function main(n) {
      const bytes = new Uint8Array(n), probes = [0, 2 ** 31 - 1, 2 ** 31, 2 ** 31 + 1, n - 1];
      for (const at of probes) bytes[at] = 100;
      let sum = 0;
      // #pragma acc parallel loop reduction(+:sum)
      for (let i = 0; i < n; i++) { bytes[i] += Math.floor(i / 2 ** 28) + (i & 3); sum += bytes[i]; }
      for (let at = 0; at < n; at += 1_000_003) probes.push(at);
      return [sum, probes.map((at) => bytes[at])];
    }`,
    2 ** 31 + 1027,
  ),
);

await check("a fault in millions of iterations names the first, and the card goes on", async () => {
  const { lowered } = await session.run(`export function main() {
    const picks = Int32Array.from({ length: 2e7 }, (_, i) => i), table = new Float64Array(1234), out = new Float64Array(2e7);
    // #pragma acc parallel loop
    for (let i = 0; i < 2e7; i++) out[i] = table[picks[i]];
  }`);
  assert.ok(lowered.error instanceof OutOfBounds);
  assert.equal(lowered.error.index, 1234);
  await agrees(shapes[0].source, 100);
});

await check("a kernel prints many lines, in order", async () => {
  const { plain, lowered } = await session.run(`export function main() {
    // #pragma acc parallel loop
    for (let i = 0; i < 300_000; i++) console.log(i, i / 4);
  }`);
  assert.deepEqual(lowered.lines, plain.lines);
});

for (const length of [37, 50_021]) {
  await check(`a sum into ${length} floats has the same bits every time`, async () => {
    const source = `export function main() {
      const sums = new Float64Array(${length});
      // #pragma acc parallel loop reduction(+:sums)
      for (let i = 0; i < 3e6; i++) sums[i % ${length}] += 1 / (i + 1);
      return sums;
    }`;
    const [first, second] = [await session.run(source), await session.run(source)];
    assert.ifError(first.lowered.error);
    assert.deepEqual(second.lowered.value, first.lowered.value);
  });
}

await check("a cooperative launch of the most groups meets at grid barriers, and one more is refused", () => {
  const kernel = relay();
  finish(device.kernel(kernel).build());
  // The second shape needs more group memory than a kernel gets without asking.
  for (const [size, localMemoryBytes] of [
    [64, 512],
    [1024, 60_000],
  ]) {
    const shape = { groupSize: [size], localMemoryBytes };
    const groups = finish(device.kernel(kernel).getMaxCooperativeGroupCount(shape));
    assert.ok(groups >= device.info.computeUnits!);
    const numbers = new Float64Array(groups * size).map((_, at) => at * 7);
    const held = upload(device, numbers);
    finish(launch(device, kernel, [25], [held], together(groups, size, localMemoryBytes)));
    assert.deepEqual(download(device, numbers.slice(), held), relayed(numbers, size, 25));
    assert.equal(
      failureOf(launch(device, kernel, [1], [held], together(groups + 1, size, localMemoryBytes)))._tag,
      "InvalidLaunch",
    );
  }
});

await check("a kernel may have more fixed group memory than PTX can declare", () => {
  const numbers = new Float64Array(3 * 64).map((_, at) => at * 7);
  const held = upload(device, numbers);
  const range = { ...together(3, 64, 0).range!, groupLengths: [] };
  finish(launch(device, relay(8000), [5], [held], { range }));
  assert.deepEqual(download(device, numbers.slice(), held), relayed(numbers, 64, 5));
});

await check("a large copy at an odd offset comes back whole, on another queue", () => {
  const words = new Int32Array(25_000_001).map((_, at) => Math.imul(at, 0x9e3779b1));
  const bytes = new Uint8Array(words.buffer, 3);
  assert.equal(Buffer.compare(download(device, new Uint8Array(bytes.length), upload(device, bytes, 1), 2), bytes), 0);
});

await check("errors: out of memory leaves the card usable", () => {
  assert.equal(failureOf(device.allocate(device.info.memoryBytes!))._tag, "OutOfMemory");
  assert.deepEqual(download(device, new Int32Array(1), upload(device, Int32Array.of(5))), Int32Array.of(5));
});

await check("errors: bad PTX gives the driver's log", () => {
  finish(device.open());
  const { session: card } = device as CudaDevice;
  const ptx = ".version 7.0\n.target sm_70\n.address_size 64\n.visible .entry broken() { nonsense.b32; }";
  const failure = failureOf(card.attempt("build", () => new Module(card.context, ptx)));
  assert.equal(failure._tag, "CompileFailure");
  assert.match(failure.message, /nonsense/);
});

// Last, since the process cannot use the card afterwards.
await check("errors: a faulted context is a lost device", () => {
  const held = upload(device, new Float64Array(1));
  finish(launch(device, wildStore(), [2 ** 40], [held]));
  assert.equal(failureOf(device.synchronize())._tag, "DeviceLost");
  assert.equal(failureOf(device.allocate(8))._tag, "DeviceLost");
  Effect.runSync(device.close());
  // NVIDIA promises no recovery within the process, so either end is right.
  const reopened = Effect.runSync(
    Effect.match(device.allocate(8), { onSuccess: () => "", onFailure: ({ _tag }) => _tag }),
  );
  assert.match(reopened, /^(|NoDevice|DeviceLost)$/);
  console.log(`passed: afterwards the card gives ${reopened || "memory again"}`);
});

await session.close();

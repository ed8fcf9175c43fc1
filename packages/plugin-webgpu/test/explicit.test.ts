/** What the conformance suite cannot know to ask of the explicit API on WebGPU. */
import { createApi } from "@gangway/core/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { needAdapter, ofKind, open, type Tampering } from "./support/devices.ts";

const kernels = `
// #pragma acc routine
export function number(item, out) {
  out[item.globalLinearId()] = item.groupId(0) + 100 * item.groupId(1) + 10000 * item.groupCount(0);
}
// #pragma acc routine
export function settle(item, data) {
  const [own, flag] = [item.localId(), item.local(Int32Array, 1)];
  if (own === 0) flag[0] = data[0];
  item.barrier();
  while (flag[0] > 0) {
    item.barrier();
    data[own] += own;
    if (own === 3) flag[0]--;
    item.barrier();
  }
}
// #pragma acc routine
export function pass(item, data) {
  const [own, seen] = [item.localId(), item.local(Float32Array, 128)];
  if (item.subgroup.index() === 1) {
    seen[own] = data[own];
    item.subgroup.barrier();
    data[own] = seen[own ^ (item.subgroup.size() - 1)];
  }
}`;

const wgsl = `
struct Terms { scale: i32, @align(256) bias: i32 }
@group(0) @binding(0) var<storage> x: array<i32>;
@group(0) @binding(3) var<uniform> terms: Terms;
@group(2) @binding(0) var<uniform> last: i32;
@group(2) @binding(1) var<storage, read_write> y: array<i32>;
var<workgroup> zero: i32;
@compute @workgroup_size(4) fn affine(@builtin(global_invocation_id) id: vec3u) {
  y[id.x] = terms.scale * x[id.x] + terms.bias + last + zero + 1000 * i32(arrayLength(&y));
}`;

const ramp = (length: number) => Int32Array.from({ length }, (_, i) => i);

async function start(tampering?: Tampering) {
  const { session, sent } = await open(tampering);
  const { exports, runtime } = await session.load(kernels);
  const api = createApi("promise", runtime);
  const context = await api.openContext();
  onTestFinished(() => context.release());
  const define = (name: string, type: Int32ArrayConstructor | Float32ArrayConstructor = Int32Array) =>
    api.defineKernel(exports[name], [type], { name });
  return { queue: await context.openQueue(), context, define, sent, plugged: session.device! };
}

async function startAffine(tampering?: Tampering) {
  const started = await start(tampering);
  const kernel = await (await (await started.context.bundleFromSource("wgsl", wgsl)).build()).kernel("affine");
  const terms = new Int32Array(128).with(0, 2).with(64, 30);
  const affine = (x: unknown, y: unknown) => started.queue.launch(kernel, 4, x as never, terms, 400, y as never);
  return { ...started, affine };
}

describe("the explicit API", () => {
  needAdapter();

  test("a range with more groups than a dispatch holds takes several", async () => {
    const { queue, define, sent } = await start({
      adapter: (real) => ({ ...real, limits: { ...real.limits, maxComputeWorkgroupsPerDimension: 3 } }),
    });
    const out = new Int32Array(14 * 4);
    await queue.launch(define("number"), { global: [14, 4], groupSize: [2, 1] }, out);
    expect(out).toEqual(out.map((_, i) => ((i % 14) >> 1) + 100 * Math.floor(i / 14) + 70_000));
    expect(ofKind(sent, "dispatch")).toHaveLength(6);
  });

  test("a loop with barriers may end on what memory holds", async () => {
    const { queue, define } = await start();
    const data = new Int32Array(8).fill(5);
    await queue.launch(define("settle"), { global: 8, groupSize: 8 }, data);
    expect(data).toEqual(ramp(8).map((i) => 5 + 5 * i));
  });

  test("one subgroup of several can meet by itself", async ({ skip }) => {
    const { queue, define, plugged } = await start();
    const size = plugged.info.groups!.subgroupSize;
    skip(size === 1, "the adapter has no subgroups of one size");
    const data = Float32Array.from(ramp(2 * size));
    await queue.launch(define("pass", Float32Array), { global: 2 * size, groupSize: 2 * size }, data);
    expect(data).toEqual(data.map((_, i) => (i < size ? i : i ^ (size - 1))));
  });

  test("WGSL takes parts of one buffer wherever they start, unless they overlap", async () => {
    const { queue, affine } = await startAffine();
    const buffer = await queue.upload(ramp(12));
    await affine(buffer.subarray(0, 4), buffer.subarray(5, 9));
    expect([...(await queue.read(buffer))]).toEqual([0, 1, 2, 3, 4, 4430, 4432, 4434, 4436, 9, 10, 11]);
    await expect(affine(buffer.subarray(0, 4), buffer.subarray(3, 7))).rejects.toMatchObject({ _tag: "InvalidLaunch" });
  });

  test("WGSL is confined, also where the device has run only kernels that check themselves", async () => {
    const { queue, context, define } = await start();
    const [small, large] = [await queue.upload(ramp(4)), await queue.upload(ramp(1_200_003))];
    const numbered = () => queue.launch(define("number"), { global: 4, groupSize: 1 }, small);
    await numbered();
    const wild = `@group(0) @binding(0) var<storage, read_write> out: array<i32>;
      var<workgroup> shelf: array<i32, 4>;
      @compute @workgroup_size(1) fn wild() { shelf[out[1] * 9973] = 0; out[0] = shelf[out[2] * 9973]; }`;
    const kernel = await (await (await context.bundleFromSource("wgsl", wild)).build()).kernel("wild");
    await queue.launch(kernel, 1, small as never);
    expect([...(await queue.read(small))]).toEqual([0, 40_001, 40_002, 40_003]);
    await numbered();
    expect((await queue.read(small))[0]).toBe(40_000);
    expect((await queue.read(large)).every((x, i) => x === i)).toBe(true);
  });

  test("WGSL may have more uniforms than can have dynamic offsets", async () => {
    const { queue, context } = await start();
    const numbers = [...ramp(12)];
    const code = `${numbers.map((k) => `@group(0) @binding(${k}) var<uniform> u${k}: i32;`).join("")}
      @group(1) @binding(0) var<storage, read_write> out: array<i32>;
      @compute @workgroup_size(1) fn spread() { ${numbers.map((k) => `out[${k}] = u${k};`).join("")} }`;
    const kernel = await (await (await context.bundleFromSource("wgsl", code)).build()).kernel("spread");
    const out = new Int32Array(12);
    await queue.launch(kernel, 1, ...(numbers as never[]), out as never);
    expect(out).toEqual(ramp(12));
  });

  test("on the caller's thread, a GPUBuffer goes out and comes back", async () => {
    const { queue, affine } = await startAffine({ thread: "caller" });
    const own = await queue.upload(ramp(12));
    const again = await queue.adopt("webgpu", await own.subarray(8).native("webgpu"), Int32Array, 4);
    await affine(own.subarray(0, 4), again);
    await again.release();
    expect([...(await queue.read(own))].slice(7)).toEqual([7, 4430, 4432, 4434, 4436]);
  });

  test("a GPUBuffer that cannot be used is refused, and the device goes on", async () => {
    const { queue } = await start({ thread: "caller" });
    const { device } = await queue.device.native("webgpu");
    const [destroyed, unbindable] = [140, 12].map((usage) => device.createBuffer({ size: 16, usage }));
    destroyed.destroy();
    for (const buffer of [destroyed, unbindable]) {
      const adopted = queue.adopt("webgpu", { buffer, byteOffset: 0 }, Int32Array, 4);
      await expect(adopted).rejects.toMatchObject({ _tag: "InvalidValue" });
    }
    expect(await queue.read(await queue.upload(ramp(4)))).toEqual(ramp(4));
  });
});

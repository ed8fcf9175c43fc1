import { type BufferArgument, GenericKernel, type Interval, type KernelLaunch, type NdRange } from "@gangway/core";
import { InvalidLaunch, type Mode, type Started, type WorkGroupInfo } from "@gangway/core";
import { effectsOf, elements, isHandWritten, type Kernel, type Outcome, type SimtPlan } from "@gangway/ir";
import type { ArrayDecl, ArrayFacts, LaunchRequest, Strategy } from "@gangway/ir";
import * as Effect from "effect/Effect";
import type { GroupLayout } from "../lowering/group-shape.ts";
import { granule, type Place, roundUp } from "./allocation.ts";
import { Image } from "./image.ts";
import type { Span } from "./placement.ts";
import { boxesOf, Pace } from "./slicing.ts";
import { submit } from "./submission.ts";
import { Tuning } from "./tuning.ts";
import type { WebGpuDevice } from "./webgpu-device.ts";

const mostImages = 32;
/** Other shapes have to be built, so a kernel tries them only once it has kept the GPU busy for about this long. */
const hotSeconds = 1;
const leastTrialSeconds = 1e-4;
const nothing: Outcome = { results: [], lines: [] };

/**
 * WebGPU has no barrier across groups and does not promise that two run at once, so `getMaxCooperativeGroupCount`
 * stays 1.
 */
export class WebGpuKernel extends GenericKernel<Place> {
  readonly #device: WebGpuDevice;
  readonly #tuning: Tuning;
  readonly #pace: Pace;
  readonly #stores: ReadonlySet<ArrayDecl>;
  /** The last one used comes last. */
  readonly #images = new Map<string, Image>();
  readonly #byStrategy = new WeakMap<Strategy, Image>();
  #busySeconds = 0;

  constructor(device: WebGpuDevice, kernel: Kernel) {
    super(device, kernel);
    const tuning = new Tuning(kernel, device.profile);
    this.#device = device;
    this.#tuning = tuning;
    this.#stores = effectsOf(kernel.body).stores;
    this.#pace = new Pace(
      tuning.slowdown / Math.max(1, device.profile.speed / 2),
      device.adapter.timestamps && !tuning.orderShows,
    );
  }

  override workGroupInfo(): WorkGroupInfo {
    const sizes = (this.kernel.groupArrays ?? []).map(({ element, groupLength }) =>
      typeof groupLength === "number" ? roundUp(groupLength * elements[element].bytes, granule) : 0,
    );
    return { ...this.#device.profile.anyKernel, localMemoryBytes: sizes.reduce((sum, bytes) => sum + bytes, 0) };
  }

  /** Builds what most launches need. The first launch with another strategy, shape or layout builds that. */
  protected initImpl(mode: Mode): Started<void> {
    const { contends, plain } = this.#tuning;
    const built = contends || isHandWritten(this.kernel) ? undefined : this.#imageFor(plain).prebuild();
    return built && (mode === "background" || this.#device.opened.link.canBlock) ? built.ready(mode) : Effect.void;
  }

  protected override shapeCount({ request, arrays }: KernelLaunch<Place>): number {
    const seconds = this.#guessSeconds(request);
    if ((this.#busySeconds += seconds) < hotSeconds || seconds < leastTrialSeconds) return 1;
    return this.#device.adapter.timestamps ? this.#tuning.choose(request, factsOf(inBuffers(arrays))).length : 1;
  }

  protected launchImpl(launch: KernelLaunch<Place>): Started<Outcome> {
    const { request, range, mode, shape = 0 } = launch;
    const arrays = inBuffers(launch.arrays);
    const image = range
      ? this.#imageFor({}, range)
      : this.#imageFor(this.#tuning.choose(request, factsOf(arrays))[shape]);
    const { launcher } = image;
    const { link } = this.#device.opened;
    const plans = range ? this.#plansFor(range, request) : this.#plans(image, request);
    const timed = this.#timer(launch);
    const spans = this.#spans(arrays);
    if (spans.some(({ start }, position) => start % elements[this.kernel.arrays[position].element].bytes !== 0)) {
      const message = `cannot launch ${this.kernel.name} on ${link.name}: an adopted buffer starts within an element`;
      return Effect.fail(new InvalidLaunch({ message }));
    }
    return Effect.flatMapEager(image.encode(spans, plans, timed !== undefined), ({ steps, shaders }) => {
      const send = (): Started<Outcome> =>
        submit(link, {
          steps,
          mode,
          timed,
          untracked: launch.untracked,
          reportBytes: launcher.reportBytes,
          seconds: this.#pace.isNotable(request) ? Infinity : this.#guessSeconds(request),
          silence: nothing,
          read: (step, report) => launcher.read(plans[step], report),
          join: (earlier, later) => launcher.join(earlier, later),
        });
      // A shader that does not build fails the launch before anything has been written.
      const building = mode === "blocking" && link.canBlock ? shaders.filter(({ isBuilt }) => !isBuilt) : [];
      if (building.length === 0) return send();
      return Effect.flatMap(
        Effect.forEach(building, (shader) => shader.ready("blocking")),
        send,
      );
    });
  }

  #guessSeconds(request: LaunchRequest): number {
    const { parallelOperationsPerSecond } = this.#device.info.cost;
    return Math.min(
      this.#pace.secondsFor(request),
      (request.work * this.#tuning.slowdown) / parallelOperationsPerSecond,
    );
  }

  #timer({ request, timed }: KernelLaunch<Place>): KernelLaunch["timed"] {
    if (!this.#pace.wantsTiming(request)) return this.#device.adapter.timestamps ? timed : undefined;
    return (interval: Interval) => {
      this.#pace.record(request, (interval.end - interval.start) / 1000);
      timed?.(interval);
    };
  }

  #plans({ launcher }: Image, request: LaunchRequest): SimtPlan[] {
    return this.#pace.slices(request)?.map((slice) => launcher.plan(request, slice)) ?? [launcher.plan(request)];
  }

  #plansFor(range: NdRange, request: LaunchRequest): SimtPlan[] {
    const widest = this.#device.adapter.limits.maxComputeWorkgroupsPerDimension;
    return boxesOf(
      range.groups,
      widest,
      this.#pace.sliceCount(request.work, [...range.groups, ...range.groupSize]),
    ).map(({ first, groups }) => ({ groups, scalars: [...request.scalars, ...first, ...range.groups] }));
  }

  #imageFor(strategy: Strategy, layout?: GroupLayout): Image {
    const known = this.#byStrategy.get(strategy);
    if (known) return known;
    const images = this.#images;
    const key = JSON.stringify([strategy, layout?.groupSize, layout?.groupLengths]);
    const image =
      images.get(key) ?? new Image(this.#device, this.kernel, this.#tuning.capabilitiesFor(strategy), strategy, layout);
    images.delete(key);
    images.set(key, image);
    if (images.size > mostImages) images.delete(images.keys().next().value!);
    if (!layout) this.#byStrategy.set(strategy, image);
    return image;
  }

  #spans(arrays: readonly BufferArgument<Place>[]): Span[] {
    return arrays.map(({ buffer: { handle }, byteOffset, length }, position) => {
      const array = this.kernel.arrays[position];
      const start = handle.origin + byteOffset;
      const end = start + length * elements[array.element].bytes;
      return { allocation: handle.allocation, start, end, written: this.#stores.has(array) };
    });
  }
}

/** An array in a buffer that ends within a granule counts as not aligned, since a shader would not see that end. */
function factsOf(arrays: readonly BufferArgument<Place>[]): readonly ArrayFacts[] {
  return arrays.map(({ buffer: { handle }, byteOffset, length }) => ({
    length,
    byteOffset: handle.allocation.bytes % granule === 0 ? handle.origin + byteOffset : 1,
  }));
}

/** The base class has refused host memory. */
function inBuffers(arrays: KernelLaunch<Place>["arrays"]): readonly BufferArgument<Place>[] {
  return arrays as readonly BufferArgument<Place>[];
}

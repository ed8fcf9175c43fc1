import { type BufferArgument, GenericKernel, type Interval, type KernelLaunch, type NdRange } from "@gangway/core";
import { type DeviceError, InvalidLaunch, type Mode, type Started, type WorkGroupInfo } from "@gangway/core";
import { effectsOf, elements, isHandWritten, type Kernel, type Outcome, type SimtPlan } from "@gangway/ir";
import { type ArrayDecl, findSplit, type LaunchRequest } from "@gangway/ir";
import * as Effect from "effect/Effect";
import { granule, type Place, roundUp } from "./allocation.ts";
import { boxesOf, Pace } from "./slicing.ts";
import { SplitImages } from "./split-images.ts";
import { submit } from "./submission.ts";
import { type Argument, argumentAt, type Prepared, TunedImages } from "./tuned-images.ts";
import type { Tuning } from "./tuning.ts";
import type { WebGpuDevice } from "./webgpu-device.ts";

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
  readonly #images: TunedImages;
  readonly #split: SplitImages | undefined;
  #busySeconds = 0;
  #firstLaunch: number | undefined;

  constructor(device: WebGpuDevice, kernel: Kernel) {
    super(device, kernel);
    this.#images = new TunedImages(device, kernel);
    const { tuning } = this.#images;
    this.#device = device;
    this.#tuning = tuning;
    this.#stores = effectsOf(kernel.body).stores;
    this.#pace = new Pace(
      tuning.slowdown / Math.max(1, device.profile.speed / 2),
      device.adapter.timestamps && !tuning.orderShows,
    );
    const split = device.info.kind === "gpu" ? findSplit(kernel, device.profile.tuning.residentThreads) : undefined;
    this.#split = split && new SplitImages(device, split, this.#pace);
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
    const built = contends || isHandWritten(this.kernel) ? undefined : this.#images.imageFor(plain).prebuild();
    return built && (mode === "background" || this.#device.opened.link.canBlock) ? built.ready(mode) : Effect.void;
  }

  protected override shapeCount(launch: KernelLaunch<Place>): number {
    const { request } = launch;
    const seconds = this.#guessSeconds(request);
    this.#firstLaunch ??= performance.now();
    if ((this.#busySeconds += seconds) < hotSeconds || seconds < leastTrialSeconds) return 1;
    // The guesses may be many times too long.
    if (performance.now() - this.#firstLaunch < 1000 * hotSeconds) return 1;
    if (!this.#device.adapter.timestamps || this.#split?.split.plan(request)) return 1;
    return this.#tuning.choose(request, this.#arguments(launch)).length;
  }

  protected launchImpl(launch: KernelLaunch<Place>): Started<Outcome> {
    const { request, mode } = launch;
    const { link } = this.#device.opened;
    const timed = this.#timer(launch);
    const arrays = this.#arguments(launch);
    if (arrays.some(({ start }, position) => start % elements[this.kernel.arrays[position].element].bytes !== 0)) {
      const message = `cannot launch ${this.kernel.name} on ${link.name}: an adopted buffer starts within an element`;
      return Effect.fail(new InvalidLaunch({ message }));
    }
    return Effect.flatMapEager(
      this.#prepare(launch, arrays, timed !== undefined),
      ({ steps, shaders, launcher, plans }) => {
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
      },
    );
  }

  #prepare(
    { request, range, shape = 0 }: KernelLaunch<Place>,
    arrays: readonly Argument[],
    timed: boolean,
  ): Effect.Effect<Prepared, DeviceError> {
    if (range) {
      const [image, plans] = [this.#images.imageFor({}, range), this.#plansFor(range, request)];
      const { launcher } = image;
      return Effect.mapEager(image.encode(arrays, plans, timed), (encoded) => ({ ...encoded, launcher, plans }));
    }
    const split = this.#split?.split.plan(request);
    if (split) return this.#split!.prepare(split, arrays, timed);
    return this.#images.prepare(request, arrays, { shape, slices: this.#pace.slices(request), timed });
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

  #plansFor(range: NdRange, request: LaunchRequest): SimtPlan[] {
    const widest = this.#device.adapter.limits.maxComputeWorkgroupsPerDimension;
    return boxesOf(
      range.groups,
      widest,
      this.#pace.sliceCount(request.work, [...range.groups, ...range.groupSize]),
    ).map(({ first, groups }) => ({ groups, scalars: [...request.scalars, ...first, ...range.groups] }));
  }

  /** The base class has refused host memory. */
  #arguments({ arrays }: KernelLaunch<Place>): Argument[] {
    return (arrays as readonly BufferArgument<Place>[]).map(({ buffer: { handle }, byteOffset, length }, position) => {
      const array = this.kernel.arrays[position];
      const start = handle.origin + byteOffset;
      const end = start + length * elements[array.element].bytes;
      return argumentAt({ allocation: handle.allocation, start, end, written: this.#stores.has(array) }, length);
    });
  }
}

import { type ArrayArgument, type DeviceBuffer, type DeviceError, DeviceLost, GenericKernel } from "@gangway/core";
import {
  InvalidLaunch,
  type KernelLaunch,
  type Mode,
  Pending,
  resultOf,
  type Started,
  volume,
  type WorkGroupInfo,
} from "@gangway/core";
import { effectsOf, elements, gridLoops, type Kernel, type LaunchRequest, type Outcome } from "@gangway/ir";
import type { ArrayDecl, TuningClauses, TypedArray } from "@gangway/ir";
import * as Effect from "effect/Effect";
import type { GroupLauncher } from "../groups/group-launcher.ts";
import { groupLauncherOf, groupLimits, mostGroups } from "../groups/support.ts";
import { lowerKernel } from "../lowering/pipeline.ts";
import type { Placed } from "../lowering/placements.ts";
import { now } from "../pool/control.ts";
import type { Ending, Job } from "../pool/pool.ts";
import type { CpuDevice, Team } from "./cpu-device.ts";
import type { Block } from "./heap.ts";
import { Launcher, type Plan, type Workspace } from "./launcher.ts";
import type { BuiltImage } from "./tier.ts";

interface Built {
  readonly image: BuiltImage;
  readonly launcher: Launcher;
  /** For a hand-written kernel. */
  readonly groups: GroupLauncher | undefined;
  readonly lanes: number;
  /** It has no loops but its grid, so its work is known and not guessed. */
  readonly isStraight: boolean;
}

interface FramedJob extends Job {
  readonly launcher: Launcher;
  readonly plan: Plan;
  readonly space: Workspace;
}

const mostBriefWork = 2 ** 20;

export class CpuKernel extends GenericKernel<Block> {
  readonly #device: CpuDevice;
  /** For `launchInPlace` to fill. */
  readonly #placed: { address: number; length: number }[];
  #built: Built | undefined;
  #stores: ReadonlySet<ArrayDecl> | undefined;

  constructor(device: CpuDevice, kernel: Kernel) {
    super(device, kernel);
    this.#device = device;
    this.#placed = kernel.arrays.map(() => ({ address: 0, length: 0 }));
  }

  override workGroupInfo(): WorkGroupInfo {
    const fixed = (this.kernel.groupArrays ?? []).map(({ element, groupLength }) =>
      typeof groupLength === "number" ? groupLength * elements[element].bytes : 0,
    );
    return {
      maxGroupSize: groupLimits.maxSize,
      preferredGroupSizeMultiple: this.#built?.lanes,
      subgroupSize: groupLimits.subgroupSize,
      localMemoryBytes: fixed.reduce((all, bytes) => all + bytes, 0),
    };
  }

  override getMaxCooperativeGroupCount(): Effect.Effect<number> {
    return Effect.succeed(this.#device.threads);
  }

  override launchInPlace(request: LaunchRequest, views: readonly TypedArray[], tuning: TuningClauses): Outcome {
    const device = this.#device;
    const { image, launcher } = this.#built!;
    const placed = this.#placed;
    for (let at = 0; at < views.length; at++) {
      placed[at].address = device.tier.addressOf!(views[at]);
      placed[at].length = views[at].length;
    }
    const plan = launcher.plan(request, placed, device.threads);
    const space = device.borrowWorkspace(plan.bytes);
    if (!space) return super.launchInPlace(request, views, tuning);
    launcher.write(space, plan, request.scalars, placed);
    const ending = this.#run({ image, frame: space.block.address, threads: plan.threads, work: plan.work });
    const outcome = ending === "done" ? launcher.read(space, plan) : resultOf(this.#lost(undefined));
    device.returnWorkspace(space);
    return outcome;
  }

  protected initImpl(mode: Mode): Started<void> {
    const { tier } = this.#device;
    const groups = groupLauncherOf(this.kernel);
    const lowered = lowerKernel(groups?.kernel ?? this.kernel, tier.target);
    const { ops } = effectsOf(gridLoops(this.kernel).at(-1)?.body ?? this.kernel.body);
    const isStraight = !ops.has("for") && !ops.has("loop");
    const install = (image: BuiltImage): void => {
      this.#device.adopt(this, image);
      this.#built = {
        image,
        launcher: new Launcher(lowered, image.scratchBytes),
        groups,
        lanes: lowered.lanes,
        isStraight,
      };
    };
    return Effect.map(tier.build(lowered.image, mode), (started) =>
      started instanceof Pending
        ? new Pending({ isDone: started.isDone, settled: started.settled, join: Effect.map(started.join, install) })
        : install(started),
    );
  }

  protected launchImpl(launch: KernelLaunch<Block>): Started<Outcome> {
    if (!this.#built) throw new Error("The kernel has not been built");
    const { range, mode } = launch;
    const device = this.#device;
    if (range && volume(range.groups) > mostGroups) {
      const message = `cannot launch ${this.kernel.name} on ${device.info.name}: it has over ${mostGroups} groups`;
      return Effect.fail(new InvalidLaunch({ message }));
    }
    const job = this.#frame(launch, this.#built);
    if (typeof job === "number") return device.outOfMemory(job);
    // Waking a thread for some tens of microseconds of work would hold this one for as long as doing it.
    const isBrief = this.#built.isStraight && job.plan.work < mostBriefWork && device.isAtRest;
    return mode === "background" && device.team && !isBrief
      ? Effect.succeed(this.#runInBackground(job, launch, device.team))
      : this.#runNow(job, launch);
  }

  /** Fills a workspace for the launch, or gives the bytes for which there is no room. */
  #frame(
    { request: given, arrays, range }: KernelLaunch<Block>,
    { image, launcher, groups }: Built,
  ): FramedJob | number {
    const device = this.#device;
    const placed = arrays.map((argument) => this.#place(argument));
    const grouped = range && groups?.launch(given.scalars, range, device.threads);
    const request = grouped?.request ?? given;
    const plan = launcher.plan(request, placed, device.threads);
    const bytes = plan.bytes + (grouped?.bytes ?? 0);
    const space = device.borrowWorkspace(bytes);
    if (!space) return bytes;
    if (grouped) placed.push(...grouped.place(space, plan.bytes));
    launcher.write(space, plan, request.scalars, placed);
    const work = grouped ? undefined : plan.work;
    return { image, frame: space.block.address, threads: plan.threads, work, launcher, plan, space };
  }

  #runNow(job: FramedJob, { arrays, timed }: KernelLaunch<Block>): Effect.Effect<Outcome, DeviceError> {
    const device = this.#device;
    if (!device.isAtRest) device.prepare(buffersOf(arrays), this.#written(arrays));
    const start = timed ? now() : 0;
    let ending: Ending;
    try {
      ending = this.#run(job);
    } catch (trap) {
      return this.#conclude(job, "lost", trap);
    }
    timed?.({ start, end: now() });
    return this.#conclude(job, ending);
  }

  #runInBackground(job: FramedJob, { arrays, queue, timed }: KernelLaunch<Block>, team: Team): Pending<Outcome> {
    const device = this.#device;
    const writes = this.#written(arrays);
    device.keepReads(writes);
    const ticket = team.backlog.submit(job);
    const flight = { ticket, queue, space: job.space, uses: buffersOf(arrays), writes };
    device.flights.add(flight);
    return device.after(ticket, team, () => {
      device.flights.delete(flight);
      timed?.(ticket.interval!);
      return this.#conclude(job, ticket.ending);
    });
  }

  #conclude(
    { launcher, space, plan }: FramedJob,
    ending: Ending | undefined,
    cause?: unknown,
  ): Effect.Effect<Outcome, DeviceError> {
    const outcome = ending === "done" ? Effect.succeed(launcher.read(space, plan)) : this.#lost(cause);
    this.#device.returnWorkspace(space);
    return outcome;
  }

  #written(arrays: readonly ArrayArgument<Block>[]): DeviceBuffer[] {
    const stores = (this.#stores ??= effectsOf(this.kernel.body).stores);
    return buffersOf(arrays.filter((_, position) => stores.has(this.kernel.arrays[position])));
  }

  #run(job: Job): Ending {
    if (job.threads > 1) return this.#device.team!.pool.run(job);
    job.image.entry(job.frame, 0);
    return "done";
  }

  #place(argument: ArrayArgument<Block>): Placed {
    if (argument.kind === "buffer") {
      return { address: argument.buffer.handle.address + argument.byteOffset, length: argument.length };
    }
    const address = this.#device.tier.addressOf?.(argument.view);
    if (address === undefined) throw new Error("This device cannot use host memory");
    return { address, length: argument.view.length };
  }

  #lost(cause: unknown): Effect.Effect<never, DeviceLost> {
    const device = this.#device.info.name;
    const reason = cause instanceof Error ? cause.message : "a worker thread stopped";
    return Effect.fail(new DeviceLost({ message: `${device} failed in ${this.kernel.name}: ${reason}`, device }));
  }
}

function buffersOf(arrays: readonly ArrayArgument<Block>[]): DeviceBuffer[] {
  return arrays.flatMap((argument) => (argument.kind === "buffer" ? [argument.buffer] : []));
}

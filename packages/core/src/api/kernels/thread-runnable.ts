/** Launches of a kernel that was written in TypeScript. */
import {
  type ArraySource,
  type CompiledKernel,
  effectsOf,
  mostThreads,
  type NdLaunch,
  type ThreadKernel,
} from "@gangway/ir";
import { InvalidLaunch } from "../../errors.ts";
import type { GenericDevice } from "../../plugin/generic-device.ts";
import type { ArrayArgument, Dispatch, GenericKernel, Interval } from "../../plugin/generic-kernel.ts";
import {
  type GroupLimits,
  groupProblem,
  type NdRange,
  type Size3,
  volume,
  type WorkGroupInfo,
} from "../../plugin/nd-range.ts";
import { type Mode, resultOf } from "../../plugin/pending.ts";
import { complete, type Task } from "../../scheduling/task.ts";
import type { Lifetime } from "../lifetime.ts";
import { holdRegion, type Region } from "../queue/buffer.ts";
import type { Issued, Lane } from "../queue/lane.ts";
import { Tracked, type Use } from "../queue/submit.ts";
import { GroupSizer } from "./group-sizer.ts";
import type { Declaration, Definition } from "./kernel-id.ts";
import { isMemory } from "./launch.ts";
import { paddingFor } from "./padding.ts";
import { groupsOf, type Shape, usualGroupThreads } from "./range.ts";
import type { Checked, Memory, Prepared, Runnable, Signature } from "./runnable.ts";
import { fixedLocalBytes, formOf } from "./thread-form.ts";
import { signatureOf } from "./thread-signature.ts";

export interface ThreadCode {
  readonly declaration: Declaration;
  readonly compiled: CompiledKernel;
  readonly fromSource: boolean;
  readonly definition?: Definition | undefined;
}

/** A guess at how often the body of a loop runs. */
const tripsOfLoops = 64;
/** Tighter code is built once launches have done this much work, and is waited for by one launch that does more. */
const [workWorthVariant, workWorthWaiting] = [2 ** 26, 2 ** 30];
/** Shorter launches are over before their shape matters. */
const leastTunedWork = 2 ** 22;
const triedGroupThreads = [usualGroupThreads, 64, 128, 512, 1024];
/** A CPU does less than this sooner than it wakes a worker. */
const mostBriefWork = 2 ** 20;
const singleThread = [1, 1, 1] as const;
const noTuning = {};
const noGrid = [] as const;

/** Make it once the device has built the general kernel. */
export class ThreadRunnable implements Runnable {
  readonly language = "typescript";
  readonly name: string;
  readonly device: GenericDevice;
  readonly source: ThreadCode;
  readonly fromSource: boolean;
  readonly definition: Definition | undefined;
  readonly signature: Signature;
  readonly cooperative: boolean;
  readonly code: Tracked;
  readonly info: WorkGroupInfo;
  readonly #limits: GroupLimits;
  readonly #sizer: GroupSizer;
  /** The fixed arrays count against the limit even where the driver does not tell of them. */
  readonly #unreportedLocalBytes: number;
  readonly #loops: boolean;
  readonly #statements: number;
  readonly #sizeIsFree: boolean;
  /** The order of its threads cannot show, and its launches can be timed. */
  readonly #tunable: boolean;
  /** Tables by their data, and scratch words by their number. */
  readonly #hidden = new Map<object | string, Region>();
  #workDone = 0;

  constructor(device: GenericDevice, source: ThreadCode, lifetime: Lifetime) {
    const { declaration, compiled } = source;
    const { kernel, seesGroups, cooperative } = compiled.general;
    const { requiredGroupSize, groupSizeHint } = declaration;
    const { ops, size } = effectsOf(kernel.body);
    this.name = declaration.name;
    this.device = device;
    this.source = source;
    this.fromSource = source.fromSource;
    this.definition = source.definition;
    this.signature = signatureOf(compiled.general);
    this.cooperative = cooperative;
    this.code = new Tracked(lifetime);
    this.info = {
      ...this.built.workGroupInfo(),
      ...(requiredGroupSize && { requiredGroupSize }),
      ...(groupSizeHint && { groupSizeHint }),
    };
    this.#limits = device.info.groups!;
    this.#sizer = new GroupSizer(this.#limits, this.info);
    this.#unreportedLocalBytes = this.info.localMemoryBytes === undefined ? fixedLocalBytes(kernel) : 0;
    this.#loops = ops.has("for") || ops.has("loop");
    this.#statements = size + 1;
    this.#sizeIsFree = !seesGroups && !requiredGroupSize;
    this.#tunable =
      !groupSizeHint &&
      !(["update", "atomic", "print"] as const).some((op) => ops.has(op)) &&
      device.info.capabilities?.includes("timestamps") === true;
  }

  /** It is built again after a `shutdown`. */
  get built(): GenericKernel {
    const built = this.device.kernel(this.source.compiled.general.kernel);
    if (built.state === "unbuilt") resultOf(built.build());
    return built;
  }

  *prepare(lane: Lane, shape: Shape, args: readonly Checked[]): Task<Prepared> {
    const { global, offset } = shape;
    const { general } = this.source.compiled;
    if (shape.localMemoryBytes > 0)
      this.#refuse("it gets local memory through `local` parameters, not `localMemoryBytes`");
    const numbers = args.map(numberOf);
    const work = this.#workOf(volume(global), args, numbers);
    const free = this.#sizeIsFree && !shape.groupSize && !shape.cooperative;
    const padding = free ? paddingFor(global, this.#sizer.sizeFor(global), this.#limits, this.info) : undefined;
    const tuned = free && !padding && this.#tunable && work >= leastTunedWork;
    const trials = tuned ? this.built.trialsFor("group size", triedGroupThreads.length, work) : undefined;
    const trial = trials?.nextTrial();
    const groupSize = padding
      ? singleThread
      : (shape.groupSize ?? this.#sizer.sizeFor(global, triedGroupThreads[trial ?? trials?.winner ?? 0]));
    const groups = groupsOf(global, groupSize);
    const launch: NdLaunch = { groups, groupSize, offset, args: numbers, aliased: this.#aliased(args) };
    const cooperative = shape.cooperative || this.cooperative;

    let form = formOf(general, launch, cooperative, padding);
    const localMemoryBytes = form.range.localMemoryBytes + this.#unreportedLocalBytes;
    const problem = groupProblem({ groupSize, localMemoryBytes }, this.#limits, this.info);
    if (problem !== undefined) this.#refuse(problem);
    // A launch with more groups than the kernel reports is refused, even if tighter code could run it.
    if ((this.#workDone += work) >= workWorthVariant && this.#canRun(this.built, form.range)) {
      const tighter = formOf(this.source.compiled.variantFor(launch), launch, cooperative, padding);
      const built = this.device.kernel(tighter.kernel);
      if (built.state === "unbuilt" || built.state === "building")
        yield* buildVariant(built, lane, work >= workWorthWaiting || trial !== undefined);
      if (built.state === "ready" && this.#canRun(built, tighter.range)) form = tighter;
    }
    if (padding) yield* buildAfresh(this.device.kernel(form.kernel), lane.mode);

    const { code, kernel, scalars, range } = form;
    const hidden = code.arrays.map((source, position) => this.#hiddenRegion(source, code, position, lane));
    const uses: Use[] = [];
    hidden.forEach(
      (region, position) =>
        region && uses.push({ tracked: region.tracked, writes: code.arrays[position].from === "zeroed" }),
    );
    const start = (placed: readonly Checked[], { queue, mode, timed }: Dispatch): Issued => {
      const arrays = code.arrays.map((source, position) => {
        if (source.from === "argument") return placed[source.parameter] as ArrayArgument;
        const { argument } = hidden[position]!;
        if (source.from === "zeroed")
          resultOf(this.device.copyToDevice(argument.buffer, 0, new Uint8Array(4 * source.length), queue));
        return argument;
      });
      const record = (interval: Interval): void => {
        trials?.record(trial!, (interval.end - interval.start) / work);
        timed?.(interval);
      };
      return this.device.kernel(kernel).launchNow({
        request: { kernel, scalars, grid: noGrid, work },
        arrays,
        tuning: noTuning,
        range,
        queue,
        mode,
        timed: trial === undefined ? timed : record,
      });
    };
    return { uses, start, brief: !this.#loops && work < mostBriefWork };
  }

  localBytesFor(groupSize: Size3, lengths: readonly number[]): number {
    const { general } = this.source.compiled;
    const rest = [...lengths];
    const args = general.parameters.map(({ kind }) => (kind === "local" ? (rest.shift() ?? 0) : 0));
    return formOf(general, { groups: [1, 1, 1], groupSize, offset: [0, 0, 0], args, aliased: false }, false).range
      .localMemoryBytes;
  }

  /** A guess. Few threads that loop may well sweep their longest array. */
  #workOf(threads: number, args: readonly Checked[], numbers: readonly number[]): number {
    if (!this.#loops) return threads * this.#statements;
    const longest = Math.max(0, ...numbers.filter((_, position) => isMemory(args[position])));
    return Math.max(threads * tripsOfLoops, longest) * this.#statements;
  }

  /** Tighter code may need more registers than the general kernel, for which the launch was sized. */
  #canRun(built: GenericKernel, range: NdRange): boolean {
    if (groupProblem(range, this.#limits, built.knownWorkGroupInfo) !== undefined) return false;
    return !range.cooperative || resultOf(built.getMaxCooperativeGroupCount(range)) >= volume(range.groups);
  }

  #aliased(args: readonly Checked[]): boolean {
    const { parameters } = this.source.compiled.general;
    for (let i = 0; i < args.length; i++) {
      const written = args[i];
      if (!parameters[i].written || !isMemory(written)) continue;
      for (let j = 0; j < args.length; j++) {
        const other = args[j];
        if (j !== i && isMemory(other) && !parameters[j].dead && mayOverlap(written, other)) return true;
      }
    }
    return false;
  }

  #hiddenRegion(source: ArraySource, { kernel }: ThreadKernel, position: number, lane: Lane): Region | undefined {
    if (source.from === "argument") return undefined;
    const { device } = this;
    const [key, length] =
      source.from === "table" ? [source.data, source.data.length] : [`${position} ${source.length}`, source.length];
    const known = this.#hidden.get(key);
    // A `shutdown` frees all of a device's memory.
    if (known && device.rangeProblem(known.argument.buffer, 0, 0) === undefined) return known;
    const region = resultOf(holdRegion(device, this.code.lifetime, kernel.arrays[position].element, length));
    if (source.from === "table") {
      const { buffer, byteOffset, byteLength } = source.data;
      resultOf(
        device.copyToDevice(region.argument.buffer, 0, new Uint8Array(buffer, byteOffset, byteLength), lane.queue),
      );
      // Other queues will read it too.
      if (!device.info.backgroundOnly) resultOf(device.synchronize(lane.queue));
    }
    this.#hidden.set(key, region);
    return region;
  }

  #refuse(problem: string): never {
    throw new InvalidLaunch({ message: `cannot launch ${this.name} on ${this.device.info.name}: ${problem}` });
  }
}

/** A failure is kept by the kernel, and the general one then goes on serving. */
function* buildVariant(built: GenericKernel, { mode }: Lane, waits: boolean): Task<void> {
  try {
    if (waits) yield* complete(built.build(mode));
    else resultOf(built.build("background"));
  } catch (error) {
    if (built.state !== "failed") throw error;
  }
}

function numberOf(argument: Checked): number {
  if (!isMemory(argument)) return Number(argument);
  const { length } = argument.kind === "host" ? argument.view : argument;
  if (length > mostThreads)
    throw new InvalidLaunch({ message: `a kernel's array has at most ${mostThreads} elements` });
  return length;
}

/** Two shared buffers may be one memory, and a host array may be a device pointer to any buffer. */
function mayOverlap(a: Memory, b: Memory): boolean {
  if (a.kind === "host" && b.kind === "host")
    return a.view.buffer === b.view.buffer || !(a.view.buffer instanceof ArrayBuffer);
  if (a.kind === "host" || b.kind === "host") return true;
  return (
    a.buffer === b.buffer &&
    a.byteOffset < b.byteOffset + b.length * b.elementBytes &&
    b.byteOffset < a.byteOffset + a.length * a.elementBytes
  );
}

/** A failure is not kept, since its cause may pass. */
function* buildAfresh(built: GenericKernel, mode: Mode): Task<void> {
  built.forgetFailure();
  if (built.state !== "ready") yield* complete(built.build(mode));
}

export function* buildThreadRunnable(
  device: GenericDevice,
  source: ThreadCode,
  lifetime: Lifetime,
  mode: Mode,
): Task<ThreadRunnable> {
  yield* buildAfresh(device.kernel(source.compiled.general.kernel), mode);
  return new ThreadRunnable(device, source, lifetime);
}

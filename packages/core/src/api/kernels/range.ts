/** What a launch says of its shape, and the choice of a group size where it says none. */
import { mostThreads } from "@gangway/ir";
import { InvalidLaunch } from "../../errors.ts";
import { type GroupLimits, isCount, type Size3, volume, type WorkGroupInfo } from "../../plugin/nd-range.ts";
import type { DeviceEvent } from "../queue/event.ts";
import type { Style } from "../style.ts";

/** Along x, and then y and z. Neighbouring threads differ in x. */
export type Size = number | readonly number[];

export type Constants = Readonly<Record<string, number | boolean>>;

export interface LaunchOptions<S extends Style = "effect"> {
  /** Added to each `globalId`. */
  readonly offset?: Size;
  /** All groups run at once. A TypeScript kernel with a grid barrier is launched so without asking. */
  readonly cooperative?: boolean;
  /** Dynamic shared memory, for PTX and CUDA C. */
  readonly localMemoryBytes?: number;
  /** Specialization constants, for a kernel that is launched by its id. */
  readonly constants?: Constants;
  /** Events of other queues to wait for. If one has failed, so does this call. */
  readonly after?: readonly DeviceEvent<S>[];
}

/** The threads in all, which `groupSize` must divide if it is given; or the groups and their size. */
export type LaunchRange<S extends Style = "effect"> =
  | Size
  | (LaunchOptions<S> &
      (
        | { readonly global: Size; readonly groups?: never; readonly groupSize?: Size }
        | { readonly groups: Size; readonly global?: never; readonly groupSize: Size }
      ));

/** A range that has been checked in itself. */
export interface Shape {
  readonly global: Size3;
  readonly groupSize: Size3 | undefined;
  readonly offset: Size3;
  readonly cooperative: boolean;
  readonly localMemoryBytes: number;
}

const origin: Size3 = [0, 0, 0];
const isIndex = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

function refuse(message: string): never {
  throw new InvalidLaunch({ message });
}

export function size3(size: Size | undefined, what: string, rest = 1, fits = isIndex): Size3 {
  if (typeof size === "number" && fits(size)) return [size, rest, rest];
  if (!Array.isArray(size) || size.length < 1 || size.length > 3 || !size.every(fits)) {
    refuse(
      `${what} must be one to three ${fits === isCount ? "positive" : "whole"} numbers, not ${JSON.stringify(size)}`,
    );
  }
  return [size[0], size[1] ?? rest, size[2] ?? rest];
}

export function optionsOf<S extends Style>(range: LaunchRange<S>): Exclude<LaunchRange<S>, Size> {
  return typeof range !== "object" || range === null || Array.isArray(range)
    ? { global: range as Size }
    : (range as Exclude<LaunchRange<S>, Size>);
}

export function shapeOf<S extends Style>(range: Exclude<LaunchRange<S>, Size>): Shape {
  const { cooperative = false, localMemoryBytes = 0 } = range;
  const groupSize = range.groupSize === undefined ? undefined : size3(range.groupSize, "groupSize", 1, isCount);
  const offset = range.offset === undefined ? origin : size3(range.offset, "offset", 0);
  let global: Size3;
  if (range.groups === undefined) global = size3(range.global, "global");
  else {
    if (!groupSize || range.global !== undefined) refuse("`groups` goes with `groupSize`, and without `global`");
    const [x, y, z] = size3(range.groups, "groups");
    global = [x * groupSize[0], y * groupSize[1], z * groupSize[2]];
  }
  for (let axis = 0; axis < 3; axis++) {
    if (global[axis] + offset[axis] > mostThreads)
      refuse(`an axis has at most ${mostThreads} threads, its offset included`);
  }
  if (!isIndex(localMemoryBytes)) refuse(`${localMemoryBytes} is not a number of bytes`);
  return { global, groupSize, offset, cooperative, localMemoryBytes };
}

export function groupsOf(global: Size3, groupSize: Size3): Size3 {
  if (global[0] % groupSize[0] !== 0 || global[1] % groupSize[1] !== 0 || global[2] % groupSize[2] !== 0) {
    const help = "round the range up, and let the kernel skip the extra threads";
    refuse(`groups of [${groupSize.join(", ")}] do not divide the range [${global.join(", ")}]: ${help}`);
  }
  return [global[0] / groupSize[0], global[1] / groupSize[1], global[2] / groupSize[2]];
}

/** Threads in a group, where nothing speaks for another number. */
export const usualGroupThreads = 256;
/** A longer row gains nothing over more rows. */
const widestUsefulRow = 64;

function divisorsUpTo(count: number, most: number): number[] {
  const divisors = [];
  for (let divisor = 1; divisor <= most && divisor <= count; divisor++)
    if (count % divisor === 0) divisors.push(divisor);
  return divisors;
}

/**
 * The required size, or else the hinted one if it fits, or else the best that divides the range: the largest up to
 * `threads`, with a preference for whole subgroups along x. It is larger only to keep the number of groups in bounds.
 */
export function findLocalWorkSize(
  global: Size3,
  limits: GroupLimits,
  info: WorkGroupInfo,
  threads = usualGroupThreads,
): Size3 {
  if (info.requiredGroupSize) return info.requiredGroupSize;
  const most = Math.min(limits.maxSize, info.maxGroupSize ?? Infinity);
  const fits = (size: Size3): boolean =>
    volume(size) <= most &&
    size.every(
      (extent, axis) =>
        extent <= limits.maxExtents[axis] &&
        global[axis] % extent === 0 &&
        global[axis] / extent <= limits.maxCounts[axis],
    );
  if (info.groupSizeHint && fits(info.groupSizeHint)) return info.groupSizeHint;

  const multiple = info.preferredGroupSizeMultiple ?? limits.subgroupSize;
  const [xs, ys, zs] = global.map((count, axis) =>
    divisorsUpTo(count, Math.min(most, limits.maxExtents[axis], 4 * usualGroupThreads)),
  );
  let [best, bestScore]: [Size3, number] = [[1, 1, 1], -Infinity];
  for (const x of xs) {
    for (const y of ys) {
      for (const z of zs) {
        const size = x * y * z;
        if (size > most) break;
        const used = size / (Math.ceil(size / multiple) * multiple);
        const row = Math.min(x, widestUsefulRow) / widestUsefulRow - x / 2 ** 20;
        const score = size > threads ? -size : size * used ** 4 * (x % multiple === 0 ? 2 : 1) + row;
        if (score > bestScore && fits([x, y, z])) [best, bestScore] = [[x, y, z], score];
      }
    }
  }
  return best;
}

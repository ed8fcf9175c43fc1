/** Cuts long launches into dispatches that end well before an operating system's watchdog would fire. */
import { type Size3, volume } from "@gangway/core";
import type { ElementRange, LaunchRequest } from "@gangway/ir";

/** Watchdogs fire after 2 seconds or more. */
const sliceSeconds = 0.25;
/** Fewer threads than this leave a GPU idle, so smaller slices would hardly end sooner. */
const leastIterations = 2 ** 15;
const mostSlices = 4096;
/** Until a kernel has been timed, the GPU is taken to be a weak one of its kind. */
const assumedOperationsPerSecond = 2e10;
/** A launch that is expected to take longer than this is timed, and submitted alone. */
const notableSeconds = 0.01;

export type Slice = readonly ElementRange[];

/** Knows how fast one kernel runs. */
export class Pace {
  readonly #learns: boolean;
  #secondsPerOperation: number;

  /** Slices decide how a float reduction rounds, so a kernel with one must not learn. */
  constructor(slowdown: number, learns: boolean) {
    this.#secondsPerOperation = slowdown / assumedOperationsPerSecond;
    this.#learns = learns;
  }

  /** It errs on the long side. */
  secondsFor({ work }: LaunchRequest): number {
    return work * this.#secondsPerOperation;
  }

  isNotable(request: LaunchRequest): boolean {
    return this.secondsFor(request) > notableSeconds;
  }

  wantsTiming(request: LaunchRequest): boolean {
    return this.#learns && this.isNotable(request);
  }

  record({ work }: LaunchRequest, seconds: number): void {
    if (seconds > 0) this.#secondsPerOperation = seconds / work;
  }

  /** In the order of the loops. There are none if the launch can go whole. */
  slices({ grid, work }: LaunchRequest): Slice[] | undefined {
    const count = this.sliceCount(work, grid);
    return count > 1 ? cut(grid, count) : undefined;
  }

  /** The product of `extents` is the number of threads that the work could use. */
  sliceCount(work: number, extents: readonly number[]): number {
    const wanted = Math.ceil((work * this.#secondsPerOperation) / sliceSeconds);
    return Math.max(1, Math.min(wanted, Math.floor(volume(extents) / leastIterations), mostSlices));
  }
}

/** Some of a range's groups. */
export interface Box {
  readonly first: Size3;
  readonly groups: Size3;
}

/** At least `count` boxes if there are so many groups, and none wider than `widest`. */
export function boxesOf(groups: Size3, widest: number, count: number): Box[] {
  const sides = groups.map((extent) => Math.min(extent, widest));
  for (const axis of [2, 1, 0]) {
    const others = volume(groups.map((extent, each) => (each === axis ? 1 : Math.ceil(extent / sides[each]))));
    sides[axis] = Math.max(1, Math.min(sides[axis], Math.floor(groups[axis] / Math.ceil(count / others))));
  }
  const boxes: Box[] = [];
  for (let z = 0; z < groups[2]; z += sides[2])
    for (let y = 0; y < groups[1]; y += sides[1])
      for (let x = 0; x < groups[0]; x += sides[0]) {
        const [width, height, depth] = [x, y, z].map((at, axis) => Math.min(sides[axis], groups[axis] - at));
        boxes.push({ first: [x, y, z], groups: [width, height, depth] });
      }
  return boxes;
}

/**
 * About `count` slices. An inner loop is cut only when the outer has too few iterations. Edges are as round as they
 * can be, which keeps tiles whole, and in the innermost loop multiples of 4, which wide accesses rely on.
 */
function cut([trips, ...inner]: readonly number[], count: number): Slice[] {
  const length = Math.max(2 ** Math.floor(Math.log2(trips / count)), inner.length === 0 ? 4 : 1);
  const parts = Math.ceil(trips / length);
  const whole = [inner.map((end) => ({ start: 0, end }))];
  const rests = count > parts && inner.length > 0 ? cut(inner, Math.ceil(count / parts)) : whole;
  const rangeOf = (part: number): ElementRange => ({ start: part * length, end: Math.min(trips, (part + 1) * length) });
  return Array.from({ length: parts }, (_, part) => rests.map((rest) => [rangeOf(part), ...rest])).flat();
}

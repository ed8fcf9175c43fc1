/** Which iterations of the grid loops a thread runs. */
import { type Builder, parameter } from "../../build/builder.ts";
import type { For, Parameter, Value } from "../../nodes/nodes.ts";
import type { Tile } from "./strategy.ts";

/** The parameters that lay one grid loop over the threads. Each is there only where it is needed. */
export interface Axis {
  /** The first iteration of a slice. Its end is passed in place of the trip count. */
  readonly first?: Parameter;
  /** The logarithm of how many iterations, or tiles, a group takes at a time. */
  readonly shift?: Parameter;
  /** What one iteration adds to the rank of a fault or a line. */
  readonly weight?: Parameter;
}

export function axesFor(loops: readonly For[], sliceable: boolean, ranked: boolean): Axis[] {
  return loops.map(({ index }) => ({
    first: sliceable ? parameter("first", index.type) : undefined,
    shift: loops.length > 1 ? parameter("shift", "i32") : undefined,
    weight: ranked ? parameter("weight", "i32") : undefined,
  }));
}

/** The iterations that a tile covers along an axis, and how far apart they are. */
export function tileAlong(tile: Tile | undefined, axis: number): { size: number; spacing: number } {
  return {
    size: (axis === 0 ? tile?.x : axis === 1 ? tile?.y : tile?.z) ?? 1,
    spacing: axis === 0 ? (tile?.spacing ?? 1) : 1,
  };
}

/** One thread's part of a grid loop: the iterations, or tiles, `offset`, `offset + step`, … after `origin`. */
export interface Share {
  readonly origin: Value;
  readonly offset: Value;
  readonly step: Value;
  /** There is at most one. */
  readonly once: boolean;
  readonly weight: Value | undefined;
}

const xyz = [0, 1, 2] as const;

/** `member` numbers the threads or teams of a group, of which there are `members`. */
export function shareOut(
  b: Builder,
  loops: readonly For[],
  axes: readonly Axis[],
  member: Value,
  members: number,
  once: boolean,
): Map<For, Share> {
  const shares = new Map<For, Share>();
  let rest = member;
  loops.toReversed().forEach((loop, axis) => {
    const depth = loops.length - 1 - axis;
    const { type } = loop.index;
    const { first: origin = b.constant(type, 0), weight, shift = b.constant("i32", Math.log2(members)) } = axes[depth];
    const scaled = (value: Value): Value => b.op("shl", "i32", value, shift);
    const within = depth === 0 ? rest : b.and(rest, b.sub(scaled(b.like(rest, 1)), b.like(rest, 1)));
    rest = b.op("shr", "i32", rest, shift);
    const offset = b.convert(type, b.add(scaled(b.position("group", xyz[axis])), within));
    const step = b.convert(type, scaled(b.position("groupCount", xyz[axis])));
    shares.set(loop, { origin, offset, step, once, weight });
  });
  return shares;
}

/** Builds a thread's loop over its share, from `first`. */
export function overShare(
  b: Builder,
  { step, once }: Share,
  first: Value,
  end: Value,
  build: (index: Value) => void,
): void {
  if (once) b.if(b.compare("lt", first, end), () => build(first));
  else b.for(first, end, build, { step });
}

/** A thread among all of its launch. Only launches with few enough threads may use the last two. */
export interface Numbering {
  /** Within the group. */
  readonly thread: Value;
  readonly group: Value;
  readonly groupCount: Value;
  readonly overall: Value;
  readonly threadCount: Value;
}

export function numberThreads(b: Builder, dimensions: number, groupSize: number): Numbering {
  const [thread, size] = [b.position("thread"), b.constant("i32", groupSize)];
  let [group, groupCount]: Value[] = [b.constant("i32", 0), b.constant("i32", 1)];
  for (const axis of xyz.slice(0, dimensions).reverse()) {
    const count = b.position("groupCount", axis);
    group = b.add(b.mul(group, count), b.position("group", axis));
    groupCount = b.mul(groupCount, count);
  }
  return {
    thread,
    group,
    groupCount,
    overall: b.add(b.mul(group, size), thread),
    threadCount: b.mul(groupCount, size),
  };
}

/** The order of a hand-written kernel's threads: by group, and then within it. It starts again after 2^30. */
export function rankThreads(b: Builder): Value {
  let rank: Value = b.constant("i32", 0);
  for (const [of, among] of [
    ["group", "groupCount"],
    ["thread", "groupSize"],
  ] as const)
    for (const axis of xyz.toReversed()) rank = b.add(b.mul(rank, b.position(among, axis)), b.position(of, axis));
  return b.and(rank, b.like(rank, 2 ** 30 - 1));
}

import { type ArrayDecl, effectsOf, elements, gridLoops, type Kernel, parameter, type Parameter } from "@gangway/ir";
import { parameterOffset } from "../image/image.ts";
import { type Reach, reachesOf } from "./reaches.ts";

/** What each launch says of an array that it writes. */
export interface Placement {
  /** How many elements past the start of a line it begins. */
  readonly skew: Parameter;
  /** It is too large for the cache, so stores may go around it. */
  readonly streams: Parameter;
}

export interface Placed {
  readonly address: number;
  readonly length: number;
}

/** Stores only what has changed in a frame, so that the workers' caches keep the rest. */
export type PlacementWriter = (frame: Float64Array, arrays: readonly Placed[], iterations: number) => void;

/** Results of this size leave the cache before anything can read them. */
const leastStreamedBytes = 24 * 2 ** 20;

/** The parameters through which a kernel learns where its arrays lie. */
export class Placements {
  readonly byArray: ReadonlyMap<ArrayDecl, Placement>;
  /** Only a kernel whose data outgrow the cache has any. */
  readonly reaches: readonly Reach[];
  readonly params: readonly Parameter[];

  constructor(kernel: Kernel) {
    const { arrays, body } = kernel;
    const written = arrays.filter((array) => effectsOf(body).stores.has(array));
    this.byArray = new Map(
      written.map((array) => [array, { skew: parameter("skew", "i32"), streams: parameter("streams", "bool") }]),
    );
    this.reaches = gridLoops(kernel).at(0)?.schedule.uncached ? reachesOf(kernel) : [];
    const placed = [...this.byArray.values()].flatMap(({ skew, streams }) => [skew, streams]);
    this.params = [...placed, ...this.reaches.map(({ param }) => param)];
  }

  writerFor(task: Kernel): PlacementWriter {
    const slotOf = (param: Parameter): number => parameterOffset(task.params.indexOf(param)) >> 3;
    const slots = [...this.byArray].map(([array, { skew, streams }]) => ({
      array: task.arrays.indexOf(array),
      bytes: elements[array.element].bytes,
      skew: slotOf(skew),
      streams: slotOf(streams),
    }));
    const reaches = this.reaches.map(({ param, valueFor }) => ({ slot: slotOf(param), valueFor }));
    return (frame, arrays, iterations) => {
      for (let at = 0; at < reaches.length; at++) {
        const reach = reaches[at].valueFor(arrays);
        if (frame[reaches[at].slot] !== reach) frame[reaches[at].slot] = reach;
      }
      for (let at = 0; at < slots.length; at++) {
        const slot = slots[at];
        const { address, length } = arrays[slot.array];
        const skew = (address & 63) / slot.bytes;
        const streams = Math.min(length, iterations) * slot.bytes >= leastStreamedBytes ? 1 : 0;
        if (frame[slot.skew] !== skew) frame[slot.skew] = skew;
        if (frame[slot.streams] !== streams) frame[slot.streams] = streams;
      }
    };
  }
}

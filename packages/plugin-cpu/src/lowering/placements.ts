import { type ArrayDecl, effectsOf, elements, type Kernel, parameter, type Parameter } from "@gangway/ir";
import { parameterOffset } from "../image/image.ts";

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

/** The parameters through which a kernel learns where its results lie. */
export class Placements {
  readonly byArray: ReadonlyMap<ArrayDecl, Placement>;
  readonly params: readonly Parameter[];

  constructor({ arrays, body }: Kernel) {
    const written = arrays.filter((array) => effectsOf(body).stores.has(array));
    this.byArray = new Map(
      written.map((array) => [array, { skew: parameter("skew", "i32"), streams: parameter("streams", "bool") }]),
    );
    this.params = [...this.byArray.values()].flatMap(({ skew, streams }) => [skew, streams]);
  }

  writerFor(task: Kernel): PlacementWriter {
    const slotOf = (param: Parameter): number => parameterOffset(task.params.indexOf(param)) >> 3;
    const slots = [...this.byArray].map(([array, { skew, streams }]) => ({
      array: task.arrays.indexOf(array),
      bytes: elements[array.element].bytes,
      skew: slotOf(skew),
      streams: slotOf(streams),
    }));
    return (frame, arrays, iterations) => {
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

import {
  type ArrayDecl,
  effectsOf,
  elements,
  gridLoops,
  type Kernel,
  parameter,
  type Parameter,
  walk,
} from "@gangway/ir";
import { parameterOffset } from "../image/image.ts";
import { lookupDistance, lookupOf } from "./lookups.ts";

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
/** A smaller table stays near the processor, and asking ahead for its elements only costs. */
const leastFarTableBytes = 2 * 2 ** 20;

/** The parameters through which a kernel learns where its arrays lie. */
export class Placements {
  readonly byArray: ReadonlyMap<ArrayDecl, Placement>;
  /** For each list of indices, the position below which a loop should look ahead in it. */
  readonly reaches = new Map<ArrayDecl, Parameter>();
  readonly params: readonly Parameter[];
  readonly #lookups: { readonly list: ArrayDecl; readonly table: ArrayDecl }[] = [];

  constructor(kernel: Kernel) {
    const { arrays, body } = kernel;
    const written = arrays.filter((array) => effectsOf(body).stores.has(array));
    this.byArray = new Map(
      written.map((array) => [array, { skew: parameter("skew", "i32"), streams: parameter("streams", "bool") }]),
    );
    walk(gridLoops(kernel).at(0)?.schedule.uncached ? body : [], (each) => {
      const lookup = lookupOf(each);
      if (!lookup) return;
      const [list, table] = [lookup.list.array, lookup.table.array];
      if (!arrays.includes(list) || !arrays.includes(table)) return;
      this.#lookups.push({ list, table });
      if (!this.reaches.has(list)) this.reaches.set(list, parameter("reach", "i32"));
    });
    const placed = [...this.byArray.values()].flatMap(({ skew, streams }) => [skew, streams]);
    this.params = [...placed, ...this.reaches.values()];
  }

  writerFor(task: Kernel): PlacementWriter {
    const slotOf = (param: Parameter): number => parameterOffset(task.params.indexOf(param)) >> 3;
    const slots = [...this.byArray].map(([array, { skew, streams }]) => ({
      array: task.arrays.indexOf(array),
      bytes: elements[array.element].bytes,
      skew: slotOf(skew),
      streams: slotOf(streams),
    }));
    const lists = [...this.reaches].map(([list, reach]) => ({
      list: task.arrays.indexOf(list),
      tables: this.#lookups.filter((each) => each.list === list).map(({ table }) => task.arrays.indexOf(table)),
      reach: slotOf(reach),
    }));
    const writeReaches = (frame: Float64Array, arrays: readonly Placed[]): void => {
      const isFar = (at: number): boolean =>
        arrays[at].length * elements[task.arrays[at].element].bytes >= leastFarTableBytes;
      for (const { list, tables, reach } of lists) {
        const limit = tables.some(isFar) ? Math.min(arrays[list].length - lookupDistance, 2 ** 31 - 1) : 0;
        if (frame[reach] !== limit) frame[reach] = limit;
      }
    };
    return (frame, arrays, iterations) => {
      if (lists.length > 0) writeReaches(frame, arrays);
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

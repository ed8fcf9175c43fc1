import { type ArrayDecl, elements, type Kernel, type Parameter } from "@gangway/ir";
import { frameLayout } from "./frame.ts";

/**
 * What an emitter prints. Both functions have the same parameters and arrays, and give results through arrays only.
 * A `barrier` in them is only a memory fence.
 * The first parameter is the task's number, and does not come from the frame.
 */
export interface ImageSource {
  readonly task: Kernel;
  readonly finish?: Kernel;
  /** As in a loop's schedule. */
  readonly uncached?: boolean;
  /** As in `Placements`. */
  readonly reaches?: readonly { readonly list: ArrayDecl; readonly param: Parameter }[];
}

export interface Emitted<Code> {
  readonly code: Code;
  /** The scratch memory that each thread needs. */
  readonly scratchBytes: number;
}

export function parameterOffset(position: number): number {
  return frameLayout.arguments + 8 * position;
}

export function arrayOffset(kernel: Kernel, position: number): number {
  return parameterOffset(kernel.params.length + position);
}

export function alignToLine(bytes: number): number {
  return Math.ceil(bytes / 64) * 64;
}

export function localBytes(array: ArrayDecl): number {
  return alignToLine(Math.max(1, array.localLength ?? 0) * elements[array.element].bytes);
}

/** Gives each local array a fixed place in its thread's scratch memory, which is enough as nothing recurses. */
export class ScratchLayout {
  readonly #offsets = new Map<ArrayDecl, number>();
  bytes = 0;

  offsetOf(array: ArrayDecl): number {
    let offset = this.#offsets.get(array);
    if (offset === undefined) {
      this.#offsets.set(array, (offset = this.bytes));
      this.bytes += localBytes(array);
    }
    return offset;
  }
}

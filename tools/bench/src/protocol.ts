/** Each contender is a process that reads one `Job` a line as JSON, and prints one `Answer` for each. */
import { closeSync, openSync, readSync } from "node:fs";
import type { Data } from "./workload.ts";

/** By NumPy's names. */
export const arrayTypes = { float64: Float64Array, float32: Float32Array, int32: Int32Array, uint8: Uint8Array };

export interface ArrayFile {
  readonly type: keyof typeof arrayTypes;
  readonly length: number;
  readonly file: string;
}

export interface Job {
  readonly workload: string;
  /** The module that has it. */
  readonly source: string;
  readonly fastmath: boolean;
  readonly args: readonly (number | ArrayFile)[];
  /** How long to keep timing. */
  readonly milliseconds: number;
  /** Takes the bytes of the last argument afterwards. */
  readonly resultFile: string;
}

/** The time of one call, with the arrays already on the device; or why there is none. */
export type Answer = { readonly milliseconds: number } | { readonly missing: string };

export function readArray({ type, length, file }: ArrayFile): Data {
  const array = new arrayTypes[type](length);
  const descriptor = openSync(file, "r");
  for (let at = 0; at < array.byteLength;) {
    const read = readSync(descriptor, array, at, Math.min(array.byteLength - at, 2 ** 30), at);
    if (read === 0) throw new Error(`${file} is too short`);
    at += read;
  }
  closeSync(descriptor);
  return array;
}

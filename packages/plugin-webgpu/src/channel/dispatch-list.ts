import type { Command, Dispatch } from "../engine/protocol.ts";

const closed = -1;
const headerWords = 6;

/** Dispatches in shared memory. One thread adds to the list until another takes it, so a burst needs few messages. */
export class DispatchList {
  static readonly bytes = 2 ** 15;
  /** The first says how many are in use, or is `closed`. */
  readonly #words: Int32Array;
  #used = 1;

  constructor({ buffer, byteOffset }: Uint8Array) {
    this.#words = new Int32Array(buffer, byteOffset, DispatchList.bytes / 4);
  }

  static fits({ buffers, parameters, views, timed }: Dispatch): boolean {
    return !views && !timed && 4 * (headerWords + buffers.length + parameters.length) < DispatchList.bytes;
  }

  /** False if the list is full or has been taken. The first call empties the memory. */
  add({ pipeline, groups, buffers, parameters }: Dispatch): boolean {
    const [words, start] = [this.#words, this.#used];
    if (start + headerWords + buffers.length + parameters.length > words.length) return false;
    if (start === 1) words[0] = 1;
    let at = start;
    words[at++] = pipeline;
    for (const count of groups) words[at++] = count;
    words[at++] = buffers.length;
    words[at++] = parameters.length;
    for (const buffer of buffers) words[at++] = buffer;
    for (const word of parameters) words[at++] = word;
    this.#used = at;
    return Atomics.compareExchange(words, 0, start, at) === start;
  }

  take(): Command[] {
    const words = this.#words;
    const end = Atomics.exchange(words, 0, closed);
    const commands: Command[] = [];
    let at = 1;
    const next = (count: number): number[] => {
      const some: number[] = [];
      while (some.length < count) some.push(words[at++]);
      return some;
    };
    while (at < end) {
      const [pipeline, x, y, z, buffers, parameters] = next(headerWords);
      commands.push({
        op: "dispatch",
        pipeline,
        groups: [x, y, z],
        buffers: next(buffers),
        parameters: next(parameters),
      });
    }
    return commands;
  }
}

import { inSlots, usage } from "./flags.ts";

/** Room for as many uniform bindings as a pipeline may have, each of the largest size. */
const ringBytes = 12 * 2 ** 16;

/** The parameters of one submission's dispatches. What is already there is not written again. */
export class ParameterRing {
  /** Dispatches find their parameters here, at a dynamic offset. */
  readonly buffer: GPUBuffer;
  readonly #words = new Int32Array(ringBytes / 4);
  /** In words: the last parameters, and the end of what differs from the buffer. */
  #last = 0;
  #used = 0;
  #changed = 0;

  constructor(device: GPUDevice) {
    this.buffer = device.createBuffer({ size: ringBytes, usage: usage.uniform | usage.copyTo });
  }

  /** Gives their offset in bytes, or nothing if the ring has to be flushed first. */
  add(words: readonly number[]): number | undefined {
    const length = inSlots(4 * words.length) / 4;
    if (length === this.#used - this.#last && this.#holds(words, this.#last)) return 4 * this.#last;
    if (this.#used + length > this.#words.length) return undefined;
    const start = (this.#last = this.#used);
    this.#used += length;
    if (this.#holds(words, start)) return 4 * start;
    for (let i = 0; i < words.length; i++) this.#words[start + i] = words[i];
    this.#changed = start + words.length;
    return 4 * start;
  }

  /** Call it just before the submission. */
  flush(queue: GPUQueue): void {
    if (this.#changed > 0) queue.writeBuffer(this.buffer, 0, this.#words.buffer, 0, 4 * this.#changed);
    this.#last = this.#used = this.#changed = 0;
  }

  #holds(words: readonly number[], start: number): boolean {
    for (let i = 0; i < words.length; i++) if (this.#words[start + i] !== (words[i] | 0)) return false;
    return true;
  }
}

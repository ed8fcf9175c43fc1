/** One copy between host addresses, which threads share piece by piece. Workers load nothing but this. */
import { koffi } from "../driver/ffi.ts";

const pieceBytes = 2 ** 17;
/** A worker stays awake for this long, since the next chunk of a transfer follows at once. */
const spinMilliseconds = 1;
const [unclaimed, unfinished] = [0, 16];

export const memcpy: (target: number, source: number, bytes: number) => void = koffi
  .load(process.platform === "win32" ? "msvcrt.dll" : null)
  .func("memcpy", "void", ["uintptr_t", "uintptr_t", "size_t"]);

export class CopyJob {
  readonly memory: SharedArrayBuffer;
  readonly #counts: Int32Array;
  /** Target, source and bytes. They do not change while a piece is unfinished. */
  readonly #span: Float64Array;

  constructor(memory = new SharedArrayBuffer(256)) {
    this.memory = memory;
    this.#counts = new Int32Array(memory, 0, 32);
    this.#span = new Float64Array(memory, 128, 3);
  }

  /** The caller takes part, so the copy ends whether or not any worker has started. */
  run(target: number, source: number, bytes: number): void {
    const counts = this.#counts;
    const pieces = Math.ceil(bytes / pieceBytes);
    this.#span.set([target, source, bytes]);
    Atomics.store(counts, unfinished, pieces);
    Atomics.store(counts, unclaimed, pieces);
    Atomics.notify(counts, unclaimed, pieces - 1);
    while (Atomics.load(counts, unfinished) > 0) this.#copyPiece();
  }

  serve(): never {
    for (;;) {
      Atomics.wait(this.#counts, unclaimed, 0);
      for (let busy = performance.now(); performance.now() - busy < spinMilliseconds;)
        if (this.#copyPiece()) busy = performance.now();
    }
  }

  #copyPiece(): boolean {
    const [counts, span] = [this.#counts, this.#span];
    const left = Atomics.load(counts, unclaimed);
    if (left === 0 || Atomics.compareExchange(counts, unclaimed, left, left - 1) !== left) return false;
    const offset = (left - 1) * pieceBytes;
    memcpy(span[0] + offset, span[1] + offset, Math.min(pieceBytes, span[2] - offset));
    Atomics.sub(counts, unfinished, 1);
    return true;
  }
}

/** The shared words through which a pool's owner and its workers agree. Workers import this, so it imports nothing. */

/** Words in a cache line. */
const line = 16;

/** A blocking launch and one in the background can be under way at once, each in its slot. */
export const slots = { blocking: 0, background: 1 } as const;
export type Slot = (typeof slots)[keyof typeof slots];

/**
 * A slot's words. The frame's address, and the time at which a worker last left, are doubles. In the background,
 * `spent` says that a worker has found no task left, and `departures` changes after one has left.
 */
export const slotWords = { frame: 0, ended: 2, failed: 4, spent: 5, departures: 6 } as const;

export function slotStart(slot: Slot): number {
  return (1 + slot) * line;
}

/**
 * Each worker watches a word of its own, so a job costs few cache misses and disturbs no worker that it does not need.
 * The next two words hold the id of each slot's image.
 */
export function mailbox(thread: number): number {
  return (2 + thread) * line;
}

/**
 * The owner sets `offered`, which the worker turns into `busy` unless the owner has taken it back. Both are shifted
 * by the slot. The other two say who sleeps on the mailbox.
 */
export const mailBits = { offered: 1, busy: 4, workerSleeps: 16, ownerSleeps: 32 } as const;

export type Entry = (frame: number, thread: number) => void;

/** What another thread needs to call an image. */
export type SharedImage = { readonly kind: "native"; readonly address: bigint } | WasmImage;

export interface WasmImage {
  readonly kind: "wasm";
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
}

/** Without an image, the id is forgotten. */
export interface ImageMessage {
  readonly id: number;
  readonly image?: SharedImage;
}

export interface WorkerSetup {
  readonly control: SharedArrayBuffer;
  /** From 1; the owner is thread 0. */
  readonly thread: number;
  /** It only stands in for the owner during background jobs, so it does not spin. */
  readonly standIn: boolean;
}

/** In milliseconds, and the same on every thread. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

/** Long enough to bridge the host code between two launches in a loop. */
const spinMilliseconds = 0.5;

/** Spins briefly, and says whether the word changed. */
export function spinWhile(words: Int32Array, word: number, value: number): boolean {
  let deadline: number | undefined;
  do {
    for (let turn = 0; turn < 1000; turn++) if (Atomics.load(words, word) !== value) return true;
  } while (performance.now() < (deadline ??= performance.now() + spinMilliseconds));
  return false;
}

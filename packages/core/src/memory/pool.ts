import * as Effect from "effect/Effect";
import { OutOfMemory } from "../errors.ts";
import type { DeviceBuffer, GenericDevice } from "../plugin/generic-device.ts";

const smallestClass = 256;
const mostIdleBuffers = 64;
const mostIdleBytes = 2 ** 30;

/** Rounds up by at most an eighth, or for a small buffer, to a power of two. */
function sizeClass(bytes: number): number {
  if (bytes <= 2 ** 16) return Math.max(smallestClass, 1 << (32 - Math.clz32(bytes - 1)));
  const step = Math.max(smallestClass, 2 ** (Math.floor(Math.log2(bytes)) - 3));
  return Math.ceil(bytes / step) * step;
}

/** Reuses one device's buffers. It keeps a bounded amount idle, and gives that back when memory runs out. */
export class MemoryPool {
  readonly device: GenericDevice;
  /** The least recently released first. */
  readonly #idle: DeviceBuffer[] = [];
  readonly #limit: number;
  #idleBytes = 0;

  constructor(device: GenericDevice) {
    this.device = device;
    this.#limit = Math.min(mostIdleBytes, (device.info.memoryBytes ?? Infinity) / 4);
  }

  /** `reclaim` is asked to release buffers if the device is still full with none idle. */
  acquire(bytes: number, reclaim: () => void): DeviceBuffer {
    const needed = Math.max(bytes, 1);
    const rounded = sizeClass(needed);
    const at = this.#idle.findLastIndex((buffer) => buffer.bytes >= needed && buffer.bytes <= rounded);
    if (at >= 0) return this.#take(at);
    const buffer = this.#tryAllocate(rounded);
    if (buffer !== undefined) return buffer;
    this.drain();
    const exact = this.#tryAllocate(needed);
    if (exact !== undefined) return exact;
    if (needed <= (this.device.info.maxAllocationBytes ?? Infinity)) reclaim();
    this.drain();
    return Effect.runSync(this.device.allocate(needed));
  }

  /** Releases the buffer, and keeps nothing else alive. */
  recycler(buffer: DeviceBuffer): () => void {
    return () => this.#release(buffer);
  }

  drain(): void {
    while (this.#idle.length > 0) this.#free(this.#take(0));
  }

  #release(buffer: DeviceBuffer): void {
    if (buffer.bytes > this.#limit) return this.#free(buffer);
    this.#idle.push(buffer);
    this.#idleBytes += buffer.bytes;
    while (this.#idleBytes > this.#limit || this.#idle.length > mostIdleBuffers) this.#free(this.#take(0));
  }

  #take(at: number): DeviceBuffer {
    const [buffer] = this.#idle.splice(at, 1);
    this.#idleBytes -= buffer.bytes;
    return buffer;
  }

  /** A device that cannot free is lost, which the next use of it reports. */
  #free(buffer: DeviceBuffer): void {
    Effect.runSync(Effect.result(this.device.free(buffer)));
  }

  #tryAllocate(bytes: number): DeviceBuffer | undefined {
    try {
      return Effect.runSync(this.device.allocate(bytes));
    } catch (error) {
      if (error instanceof OutOfMemory) return undefined;
      throw error;
    }
  }
}

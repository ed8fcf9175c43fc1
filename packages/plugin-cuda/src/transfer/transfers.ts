import { hostAddress } from "../driver/api.ts";
import type { Context } from "../driver/context.ts";
import { CopyTeam } from "./copy-team.ts";

/** Below this the driver's own staging is as quick. */
const leastChunkedBytes = 2 ** 22;
const slotBytes = 2 ** 23;
const slotCount = 4;
const leastChunks = 4;
/** The largest on the hosts of NVIDIA's cards. */
const pageBytes = 2 ** 16;

interface Slot {
  readonly address: number;
  /** The end of the card's last use of it. */
  event?: number | undefined;
}

/**
 * Copies between typed arrays and the card. Large ones go in chunks through a ring of pinned slots: threads fill or
 * empty one slot while the card's copy engine works on another, beside the kernels of other streams.
 * The card never sees a typed array's own memory after a call has returned.
 */
export class Transfers {
  readonly #context: Context;
  readonly #team = new CopyTeam();
  readonly #slots: Slot[] = [];
  /** The memory of `pinned`, which needs no slots. */
  readonly #pinned = new WeakSet<ArrayBufferLike>();
  #turn = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Memory that the card copies directly until `unpin`, and that stays valid afterwards. */
  pin(bytes: number): { bytes: Uint8Array; unpin(): void } {
    const { api } = this.#context;
    // Whole pages of its own, since a page can be registered only once.
    const length = Math.ceil(bytes / pageBytes) * pageBytes;
    const memory = new Uint8Array(new SharedArrayBuffer(length + pageBytes));
    const offset = pageBytes - (hostAddress(memory) % pageBytes);
    const address = hostAddress(memory) + offset;
    const register = (out: BigUint64Array): number => {
      out[0] = BigInt(address);
      return api.cuMemHostRegister_v2(address, length, 0);
    };
    // The context holds on to the memory through this function.
    this.#context.create(
      register,
      () => (this.#pinned.delete(memory.buffer), api.cuMemHostUnregister(address)),
      "cuMemHostUnregister",
    );
    this.#pinned.add(memory.buffer);
    return { bytes: memory.subarray(offset, offset + bytes), unpin: () => this.#context.destroy(address) };
  }

  /** The last chunks may still be on their way when it returns. */
  upload(target: number, source: Uint8Array, stream: number): void {
    const { api, driver } = this.#context;
    const [start, { length }] = [hostAddress(source), source];
    const pinned = this.#pinned.has(source.buffer);
    if (pinned || length < leastChunkedBytes) {
      driver.check(api.cuMemcpyHtoDAsync_v2(target, start, length, stream));
      // The driver stages ordinary memory before it returns, and reads pinned memory later.
      if (pinned) driver.check(api.cuStreamSynchronize(stream));
      return;
    }
    for (const { offset, bytes } of this.#chunks(length)) {
      const slot = this.#nextSlot();
      this.#team.copy(slot.address, start + offset, bytes);
      driver.check(api.cuMemcpyHtoDAsync_v2(target + offset, slot.address, bytes, stream));
      slot.event = this.#context.mark(stream);
    }
  }

  download(target: Uint8Array, source: number, stream: number): void {
    const { api, driver } = this.#context;
    const [start, { length }] = [hostAddress(target), target];
    if (length < leastChunkedBytes || this.#pinned.has(target.buffer)) {
      driver.check(api.cuMemcpyDtoHAsync_v2(start, source, length, stream));
      return driver.check(api.cuStreamSynchronize(stream));
    }
    const arriving: { slot: Slot; offset: number; bytes: number }[] = [];
    const receive = (): void => {
      const [{ slot, offset, bytes }] = arriving.splice(0, 1);
      this.#team.copy(start + offset, this.#waitFor(slot).address, bytes);
    };
    for (const { offset, bytes } of this.#chunks(length)) {
      if (arriving.length === slotCount) receive();
      const slot = this.#nextSlot();
      driver.check(api.cuMemcpyDtoHAsync_v2(slot.address, source + offset, bytes, stream));
      slot.event = this.#context.mark(stream);
      arriving.push({ slot, offset, bytes });
    }
    while (arriving.length > 0) receive();
  }

  close(): void {
    this.#team.close();
  }

  #chunks(length: number): { offset: number; bytes: number }[] {
    this.#team.expect(length);
    const size = Math.min(slotBytes, 4096 * Math.ceil(length / leastChunks / 4096));
    return Array.from({ length: Math.ceil(length / size) }, (_, i) => ({
      offset: i * size,
      bytes: Math.min(size, length - i * size),
    }));
  }

  #nextSlot(): Slot {
    this.#turn = (this.#turn + 1) % slotCount;
    return this.#waitFor((this.#slots[this.#turn] ??= { address: this.#context.pin(slotBytes).address }));
  }

  #waitFor(slot: Slot): Slot {
    const { event } = slot;
    slot.event = undefined;
    if (event !== undefined) this.#context.finish(event);
    return slot;
  }
}

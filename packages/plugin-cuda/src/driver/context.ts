import { uninterrupted, Will } from "@gangway/core/threads";
import { type Api, type Driver, DriverError, statuses } from "./api.ts";
import { koffi } from "./ffi.ts";

/** Page-locked host memory, which the device reaches at `deviceAddress`. */
export interface Pinned {
  readonly address: number;
  readonly deviceAddress: number;
  readonly view: DataView;
  readonly words: Int32Array;
}

export const ordinalOfPointer = 9;
export const mappedIntoDevice = 2;
export const eventWithoutTiming = 2;
export const streamApartFromDefault = 1;

/** A card's primary context, and everything made in it that must go when the device closes. */
export class Context {
  readonly driver: Driver;
  readonly api: Api;
  readonly device: number;
  readonly handle: number;
  readonly #owned = new Map<number, (handle: number) => number>();
  readonly #idleEvents: number[] = [];
  readonly #dropped = new FinalizationRegistry((handle: number) => {
    const destroy = this.#owned.get(handle);
    if (!this.#owned.delete(handle) || this.api.cuCtxSetCurrent(this.handle) !== 0) return;
    // A launch that returned early may still use it, and the driver does not promise to wait.
    this.api.cuCtxSynchronize();
    destroy?.(handle);
  });
  readonly #will: Will | undefined;
  readonly #withdrawals: ((() => void) | undefined)[];
  #lost: DriverError | undefined;
  #closed = false;

  constructor(driver: Driver, device: number) {
    this.driver = driver;
    this.api = driver.api;
    this.device = device;
    this.handle = driver.query((out) => this.api.cuDevicePrimaryCtxRetain(out, device));
    const will = (this.#will = driver.library === undefined ? undefined : new Will(import.meta.url, driver.library));
    this.#withdrawals = [
      will?.add("cuCtxSetCurrent", [this.handle], "first"),
      will?.add("cuCtxSynchronize", [], "first"),
      will?.add("cuDevicePrimaryCtxRelease_v2", [device]),
    ];
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** Call before anything else: another card, or another library, may have had the thread. */
  enter(): void {
    if (this.#lost) throw this.#lost;
    this.driver.check(this.api.cuCtxSetCurrent(this.handle));
  }

  /** Work that the program counts on was not done, so every later call fails. Gives the error. */
  lose({ message }: Error): DriverError {
    return (this.#lost ??= new DriverError(statuses.unknown, message));
  }

  /** Makes a driver object that lasts until `destroy`, `close` or the thread's end, when `lastCall` gets it. */
  create(make: (out: BigUint64Array) => number, destroy: (handle: number) => number, lastCall = destroy.name): number {
    return uninterrupted(() => {
      const handle = this.driver.query(make);
      const withdraw = this.#will?.add(lastCall, [handle]);
      this.#owned.set(handle, () => uninterrupted(() => (withdraw?.(), destroy(handle))));
      return handle;
    });
  }

  destroy(handle: number): void {
    const destroy = this.#owned.get(handle);
    this.#owned.delete(handle);
    if (destroy) this.driver.check(destroy(handle));
  }

  /** Destroys a driver object once its owner has been collected. */
  destroyAfter(owner: object, handle: number): void {
    this.#dropped.register(owner, handle, owner);
  }

  /** Does so now instead. */
  destroyBefore(owner: object, handle: number): void {
    this.#dropped.unregister(owner);
    this.destroy(handle);
  }

  /** Atomics on narrow elements touch whole words, so the size is rounded up. */
  allocate(bytes: number): number {
    return this.create((out) => this.api.cuMemAlloc_v2(out, Math.ceil(bytes / 16) * 16), this.api.cuMemFree_v2);
  }

  pin(bytes: number): Pinned {
    const { api } = this;
    const address = this.create((out) => api.cuMemHostAlloc(out, bytes, mappedIntoDevice), api.cuMemFreeHost);
    const deviceAddress = this.driver.query((out) => api.cuMemHostGetDevicePointer_v2(out, address, 0));
    const memory = koffi.view(BigInt(address), bytes);
    return { address, deviceAddress, view: new DataView(memory), words: new Int32Array(memory) };
  }

  /** Whether these bytes lie in one allocation on the card with this ordinal. */
  holds(address: number, bytes: number, ordinal: number): boolean {
    const { api, driver } = this;
    const size = new BigUint64Array(1);
    const start = driver.query((out) => api.cuMemGetAddressRange_v2(out, size, address));
    const owner = driver.query((out) => api.cuPointerGetAttribute(out, ordinalOfPointer, address));
    return owner === ordinal && address + bytes <= start + Number(size[0]);
  }

  createStream(): number {
    return this.create((out) => this.api.cuStreamCreate(out, streamApartFromDefault), this.api.cuStreamDestroy_v2);
  }

  /** An event for what the stream holds now. `finish` or `forget` gives it back. */
  mark(stream: number): number {
    const { api } = this;
    const event =
      this.#idleEvents.pop() ?? this.create((out) => api.cuEventCreate(out, eventWithoutTiming), api.cuEventDestroy_v2);
    this.driver.check(api.cuEventRecord(event, stream));
    return event;
  }

  hasPassed(event: number): boolean {
    return this.api.cuEventQuery(event) !== statuses.notReady;
  }

  finish(event: number): void {
    this.forget(event);
    this.driver.check(this.api.cuEventSynchronize(event));
  }

  forget(event: number): void {
    this.#idleEvents.push(event);
  }

  /** In a faulted context these calls fail, and the release alone frees everything. */
  close(): void {
    const { api } = this;
    this.#closed = true;
    this.lose(new Error("it has been shut down"));
    api.cuCtxSetCurrent(this.handle);
    api.cuCtxSynchronize();
    for (const [handle, destroy] of [...this.#owned].reverse()) destroy(handle);
    this.#owned.clear();
    for (const withdraw of this.#withdrawals) withdraw?.();
    api.cuDevicePrimaryCtxRelease_v2(this.device);
  }
}

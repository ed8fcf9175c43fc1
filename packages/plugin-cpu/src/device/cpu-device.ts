import { type DeviceBuffer, type DeviceError, type DeviceInfo, GenericDevice, type GenericKernel } from "@gangway/core";
import { type BufferPlace, type HostMemory, InvalidValue, type NativeSubject } from "@gangway/core";
import { type Mode, OutOfMemory, Pending, type Queue, type Started } from "@gangway/core";
import type { Kernel } from "@gangway/ir";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { Backlog, Ticket } from "../pool/backlog.ts";
import type { Pool } from "../pool/pool.ts";
import { CpuKernel } from "./cpu-kernel.ts";
import type { Block, Heap } from "./heap.ts";
import { Workspace } from "./launcher.ts";
import type { BuiltImage, Tier } from "./tier.ts";

/** The threads that both devices share. */
export interface Team {
  readonly pool: Pool;
  readonly backlog: Backlog;
}

/** Fills `target` from a source that is at least as long, and lies elsewhere. */
export type CopyBytes = (target: Uint8Array, source: Uint8Array) => void;

/** A background launch that may not have ended. */
export interface Flight {
  readonly ticket: Ticket;
  readonly queue: Queue;
  readonly space: Workspace;
  readonly uses: readonly DeviceBuffer[];
  readonly writes: readonly DeviceBuffer[];
}

/** A copy to the host that waits for its `join`. */
interface Read {
  readonly source: DeviceBuffer;
  /** Takes the bytes now, before something overwrites them. */
  keep(): void;
}

declare module "@gangway/core" {
  interface NativeHandles {
    cpu: { device: never; queue: never; kernel: never; buffer: { readonly bytes: Uint8Array } };
  }
}

/** A workspace above this size is not kept for the next launch. */
const mostKeptBytes = 2 ** 26;

/** Copies and blocking launches happen at once, after any background launch that they depend on. */
export class CpuDevice extends GenericDevice<Block> {
  readonly info: DeviceInfo;
  readonly tier: Tier;
  /** Without one, everything runs on the calling thread. */
  readonly team: Team | undefined;
  readonly flights = new Set<Flight>();
  readonly #copy: CopyBytes;
  readonly #reads = new Set<Read>();
  readonly #images = new Set<BuiltImage>();
  readonly #collector = new FinalizationRegistry<BuiltImage>((image) => this.#unload(image));
  #heap: Heap | undefined;
  #spare: Workspace | undefined;

  constructor(
    tier: Tier,
    team: Team | undefined,
    copy: CopyBytes = (target, source) => target.set(source.subarray(0, target.length)),
  ) {
    super();
    this.#copy = copy;
    this.info = tier.info;
    this.tier = tier;
    this.team = team;
  }

  get threads(): number {
    return this.team?.pool.threads ?? 1;
  }

  get isAtRest(): boolean {
    return this.flights.size + this.#reads.size === 0;
  }

  /** Keeps an image loaded for as long as its kernel is reachable and the device is open. */
  adopt(kernel: CpuKernel, image: BuiltImage): void {
    this.#images.add(image);
    this.#collector.register(kernel, image);
  }

  borrowWorkspace(bytes: number): Workspace | undefined {
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare && spare.block.bytes >= bytes) return spare;
    if (spare) this.#heap?.free(spare.block);
    const block = this.#heap?.allocate(bytes);
    return block && new Workspace(block);
  }

  returnWorkspace(space: Workspace): void {
    if (this.#spare || space.block.bytes > mostKeptBytes) this.#heap?.free(space.block);
    else this.#spare = space;
  }

  outOfMemory(bytes: number): Effect.Effect<never, OutOfMemory> {
    const device = this.info.name;
    return Effect.fail(new OutOfMemory({ message: `${device} has no room for ${bytes} more bytes`, device, bytes }));
  }

  /** Blocks until the chosen background launches have ended. */
  waitFor(matters: (flight: Flight) => boolean): void {
    for (const flight of this.flights) if (matters(flight)) this.team?.backlog.join(flight.ticket);
  }

  /** Lets the copies that were asked for earlier see these buffers as they are now. */
  keepReads(written: readonly DeviceBuffer[]): void {
    for (const read of this.#reads) if (written.includes(read.source)) read.keep();
  }

  /** Blocks until the calling thread may use these buffers, and write some of them. */
  prepare(used: readonly DeviceBuffer[], written: readonly DeviceBuffer[]): void {
    if (this.isAtRest) return;
    this.keepReads(written);
    this.waitFor(
      ({ uses, writes }) => used.some((each) => writes.includes(each)) || written.some((each) => uses.includes(each)),
    );
  }

  /** Work that goes on once a background launch has ended. */
  after<A>(ticket: Ticket, { backlog }: Team, next: () => Effect.Effect<A, DeviceError>): Pending<A> {
    return new Pending({
      isDone: () => backlog.isDone(ticket),
      settled: Effect.promise((signal) => backlog.settled(ticket, signal)),
      join: Effect.suspend(() => {
        backlog.join(ticket);
        return next();
      }),
    });
  }

  /** Cuts background launches short, for when nobody will read their results. */
  abandon(): void {
    for (const { space } of this.flights) space.cancel();
  }

  protected override initImpl(): Effect.Effect<void, DeviceError, Scope.Scope> {
    const release = (): void => {
      this.#drain();
      for (const image of this.#images) this.#unload(image);
    };
    return Effect.flatMap(this.tier.heap, (heap) => {
      this.#heap = heap;
      return Effect.addFinalizer(() => Effect.sync(release));
    });
  }

  protected allocateImpl(bytes: number): Effect.Effect<Block, DeviceError> {
    const block = this.#heap?.allocate(bytes);
    return block ? Effect.succeed(block) : this.outOfMemory(bytes);
  }

  protected freeImpl(buffer: DeviceBuffer<Block>): Effect.Effect<void> {
    this.prepare([], [buffer]);
    this.#heap?.free(buffer.handle);
    return Effect.void;
  }

  protected copyToDeviceImpl(target: DeviceBuffer<Block>, byteOffset: number, source: Uint8Array): Effect.Effect<void> {
    this.prepare([], [target]);
    this.#copy(bytesOf(target.handle, byteOffset, source.length), source);
    return Effect.void;
  }

  protected copyFromDeviceImpl(
    target: Uint8Array,
    source: DeviceBuffer<Block>,
    byteOffset: number,
    _queue: Queue,
    mode: Mode,
  ): Started<void> {
    const { length } = target;
    if (this.flights.size === 0) {
      this.#copy(target, bytesOf(source.handle, byteOffset, length));
      return Effect.void;
    }
    const writesSource = ({ writes }: Flight): boolean => writes.includes(source);
    let kept: Uint8Array | undefined;
    const keep = (): void => {
      this.waitFor(writesSource);
      kept = bytesOf(source.handle, byteOffset, length).slice();
      this.#reads.delete(read);
    };
    const read = { source, keep };
    this.#reads.add(read);
    return this.#whenEnded(writesSource, mode, () => {
      this.#reads.delete(read);
      this.#copy(target, kept ?? bytesOf(source.handle, byteOffset, length));
    });
  }

  protected override copyDirectlyImpl(
    target: DeviceBuffer<Block>,
    byteOffset: number,
    source: BufferPlace,
    bytes: number,
  ): Started<void> | undefined {
    const { device, buffer } = source;
    if (!(device instanceof CpuDevice)) return undefined;
    return Effect.sync(() => {
      device.prepare([buffer], []);
      this.prepare([], [target]);
      bytesOf(target.handle, byteOffset, bytes).set(bytesOf(buffer.handle as Block, source.byteOffset, bytes));
    });
  }

  /** Memory that can grow without being shared is detached each time that it does, so then there is none. */
  protected override allocateHostImpl(
    length: number,
  ): Effect.Effect<HostMemory<Block> | undefined, DeviceError, Scope.Scope> {
    return Effect.map(this.allocateScoped(length), (buffer) => {
      const bytes = bytesOf(buffer.handle, 0, length).fill(0);
      return this.tier.pin(bytes) && { bytes, buffer };
    });
  }

  protected override nativeImpl(subject: NativeSubject<Block>): Effect.Effect<object, DeviceError> {
    if (subject.kind !== "buffer") return super.nativeImpl(subject);
    const { buffer, byteOffset } = subject;
    this.prepare([], [buffer]);
    const bytes = bytesOf(buffer.handle, byteOffset, buffer.bytes - byteOffset);
    return this.tier.pin(bytes) ? Effect.succeed({ bytes }) : this.unsupported("cannot lend memory that is not shared");
  }

  protected override adoptImpl(native: object, length: number): Effect.Effect<Block, DeviceError, Scope.Scope> {
    const bytes = "bytes" in native && native.bytes instanceof Uint8Array ? native.bytes : undefined;
    const block = bytes && bytes.length >= length && bytes.byteOffset % 8 === 0 ? this.tier.pin(bytes) : undefined;
    if (block) return Effect.acquireRelease(Effect.succeed(block), () => Effect.sync(() => this.#drain()));
    const memory = this.info.memory === "host" ? "a buffer that cannot be resized" : "the device's own memory";
    const message = `${this.info.name} adopts { bytes }: a Uint8Array of ${length} bytes, at a multiple of 8 in ${memory}`;
    return Effect.fail(new InvalidValue({ message }));
  }

  protected override synchronizeImpl(queue: Queue, mode: Mode): Started<void> {
    return this.#whenEnded((flight) => flight.queue === queue, mode);
  }

  protected createKernelImpl(kernel: Kernel): GenericKernel<Block> {
    return new CpuKernel(this, kernel);
  }

  #whenEnded(matters: (flight: Flight) => boolean, mode: Mode, act: () => void = () => {}): Started<void> {
    const last = [...this.flights].findLast(matters);
    if (!last || !this.team) return Effect.sync(act);
    const pending = this.after(last.ticket, this.team, () => Effect.sync(act));
    return mode === "blocking" ? pending.join : Effect.succeed(pending);
  }

  #drain(): void {
    for (const read of this.#reads) read.keep();
    this.waitFor(() => true);
  }

  #unload(image: BuiltImage): void {
    if (!this.#images.delete(image)) return;
    this.waitFor(({ ticket }) => ticket.job.image === image);
    this.team?.pool.release(image);
    image.unload();
  }
}

function bytesOf(block: Block, byteOffset: number, length: number): Uint8Array {
  return new Uint8Array(block.buffer, block.byteOffset + byteOffset, length);
}

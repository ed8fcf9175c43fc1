import type { Queue } from "@gangway/core";
import { statuses } from "../driver/api.ts";
import type { Context } from "../driver/context.ts";
import type { KernelFunction } from "../driver/function.ts";
import { Batch } from "./batch.ts";
import { Fence } from "./fence.ts";

const mostQueueStreams = 8;
const leastScratchBytes = 2 ** 16;
/** About what the card does while the host makes a launch and an event. */
const leastPacedWork = 2 ** 25;
/** A queue's first launches start at once, so that they overlap with what the host does next. */
const promptLaunches = 8;
/** The first batch of a run is short, since the card is idle until it comes. */
const firstBatch = 12;
/** The host watches for a result this long before each time it asks whether the stream has failed. Then it just waits. */
const watchMilliseconds = [0.02, 1, 1, 3];
const looksPerClockReading = 16;

interface Counters {
  readonly arrivals: number;
  readonly tally: number;
}

/** A stream, and the working memory that its launches use one after another. */
export class Stream {
  /** The last early return that this stream is known to come after. */
  follows = 0;
  /** Other code submits to it too, so nothing may be held back. */
  shared = false;
  readonly #context: Context;
  readonly #handle: number;
  readonly #batch: Batch;
  /** To be placed after the batch. */
  #fence: Fence | undefined;
  /** Launches since anything else used the stream. */
  #streak = 0;
  #backwards = false;
  #scratch = { address: 0, bytes: 0 };
  #counters: Counters | undefined;
  #paced: number | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#handle = context.createStream();
    this.#batch = new Batch(context);
  }

  /** What is submitted to it comes after every launch so far. */
  get handle(): number {
    this.#streak = 0;
    this.#flush();
    return this.#handle;
  }

  /**
   * Makes the call that is set on a function. A short one may be held back until the stream is next used otherwise.
   * Where the host does not wait for a fence, it is kept from getting more than one step ahead of the card.
   */
  launch(callee: KernelFunction, work: number, blocking: boolean): void {
    const batch = this.#batch;
    const held =
      ++this.#streak > (blocking ? 0 : promptLaunches) && work < leastPacedWork && callee.proven && !this.shared;
    if (!held && batch.launches.functions.length === 0) callee.launch(this.#handle);
    else if (held) {
      batch.launches.add(callee);
      work = batch.work += work;
      if (!batch.isFull && this.#streak !== firstBatch + (blocking ? 0 : promptLaunches)) return;
      this.#flush();
    } else {
      // The batch may hold other calls of this function.
      const call = callee.call.slice();
      this.#flush();
      callee.call.set(call);
      callee.launch(this.#handle);
    }
    if (blocking && work >= leastPacedWork) this.#pace();
  }

  /** Holds a launch back for `watch`, which must follow at once. */
  hold(callee: KernelFunction): void {
    if (callee.proven) this.#batch.launches.add(callee);
    else this.launch(callee, 0, true);
  }

  /** Whether the next launch should run backwards, so as to start where the last ended, which is still in the cache. */
  turn(possible: boolean): boolean {
    return (this.#backwards = possible && !this.#backwards);
  }

  /** It comes after all that the stream holds now. */
  fence(): Fence {
    return this.#batch.launches.functions.length === 0
      ? new Fence(this.#context).place(this.#handle)
      : (this.#fence ??= new Fence(this.#context, () => this.#flush()));
  }

  synchronize(): void {
    this.#context.driver.check(this.#context.api.cuStreamSynchronize(this.handle));
  }

  /** Waits until the card has written something to host memory, or else until the stream has ended. */
  watch(hasArrived: () => boolean): void {
    const { api, driver } = this.#context;
    this.#flush(true);
    const { handle } = this;
    for (const milliseconds of watchMilliseconds) {
      for (const end = performance.now() + milliseconds; performance.now() < end;)
        for (let look = 0; look < looksPerClockReading; look++) if (hasArrived()) return;
      const status = api.cuStreamQuery(handle);
      if (status !== statuses.notReady) return driver.check(status);
    }
    this.synchronize();
  }

  #flush(awaited = false): void {
    if (this.#batch.launches.functions.length === 0) return;
    const fence = this.#fence;
    this.#fence = undefined;
    this.#batch.submit(this.#handle, awaited);
    try {
      fence?.place(this.#handle);
    } catch (error) {
      throw error instanceof Error ? this.#context.lose(error) : error;
    }
  }

  /** Waits for what the stream held at the last call. */
  #pace(): void {
    const last = this.#paced;
    this.#paced = this.#context.mark(this.#handle);
    if (last !== undefined) this.#context.finish(last);
  }

  /** Its contents last until the next call. */
  scratch(bytes: number): number {
    if (bytes > this.#scratch.bytes) {
      this.dropScratch();
      // Growing waits for the stream, so it should be rare.
      const ample = bytes < 2 ** 24 ? 2 ** Math.ceil(Math.log2(Math.max(bytes, leastScratchBytes))) : bytes;
      this.#scratch = { address: this.#context.allocate(ample), bytes: ample };
    }
    return this.#scratch.address;
  }

  /** Whether there was any. */
  dropScratch(): boolean {
    const { address, bytes } = this.#scratch;
    if (bytes === 0) return false;
    this.synchronize();
    this.#scratch = { address: 0, bytes: 0 };
    this.#context.destroy(address);
    return true;
  }

  /** The words at which groups meet: those of a cooperative launch, and those of a kernel with a conclusion. */
  get counters(): Counters {
    const context = this.#context;
    if (this.#counters === undefined) {
      const address = context.allocate(8);
      context.driver.check(context.api.cuMemsetD32Async(address, 0, 2, this.handle));
      this.#counters = { arrivals: address, tally: address + 4 };
    }
    return this.#counters;
  }
}

/**
 * Gives queues their streams. Uploads and short blocking launches return early, while the card still works, and the
 * runtime takes them for done. So whatever is submitted later, to any stream, is made to come after them.
 */
export class Streams {
  readonly #context: Context;
  readonly #streams: (Stream | undefined)[] = [];
  #earlyReturns = 0;
  #last: Stream | undefined;
  #lastEvent: number | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** The stream on which to submit now. */
  for(queue: Queue): Stream {
    const context = this.#context;
    const position = queue === undefined ? 0 : 1 + (Math.abs(queue) % mostQueueStreams);
    const stream = (this.#streams[position] ??= new Stream(context));
    if (this.#last && stream.follows < this.#earlyReturns) {
      this.#lastEvent ??= context.mark(this.#last.handle);
      context.driver.check(context.api.cuStreamWaitEvent(stream.handle, this.#lastEvent, 0));
      stream.follows = this.#earlyReturns;
    }
    return stream;
  }

  /** A queue's stream is marked at once, so that the kernels which follow on it hold no other queue up. */
  returnedEarly(stream: Stream): void {
    if (this.#lastEvent !== undefined) this.#context.forget(this.#lastEvent);
    this.#lastEvent = stream === this.#streams[0] ? undefined : this.#context.mark(stream.handle);
    this.#last = stream;
    stream.follows = ++this.#earlyReturns;
  }

  /** Waits for all that has returned early. */
  settle(): void {
    this.#last?.synchronize();
  }

  synchronize(): void {
    for (const stream of this.#streams) stream?.synchronize();
  }

  /** Whether that freed anything. */
  dropScratch(): boolean {
    return this.#streams.filter((stream) => stream?.dropScratch()).length > 0;
  }
}

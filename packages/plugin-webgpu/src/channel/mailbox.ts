/** Shared memory through which a worker answers a thread that may be blocked, and so gets no messages. */
import { type Reply, type Request, statuses } from "../engine/protocol.ts";

const textBytes = 8192;
const headerBytes = 24;

/** Holds one request's data and its reply. */
export class Mailbox {
  readonly memory: SharedArrayBuffer;
  readonly data: Uint8Array;
  /** 0, or 1 more than the number of the status; then the length of the text. */
  readonly #header: Int32Array;
  /** Its start and end, or NaN. */
  readonly #interval: Float64Array;
  readonly #text: Uint8Array;

  constructor(memory: SharedArrayBuffer) {
    this.memory = memory;
    this.#header = new Int32Array(memory, 0, 2);
    this.#interval = new Float64Array(memory, 8, 2);
    this.#text = new Uint8Array(memory, headerBytes, textBytes);
    this.data = new Uint8Array(memory, headerBytes + textBytes);
  }

  static withRoomFor(bytes: number): Mailbox {
    return new Mailbox(new SharedArrayBuffer(headerBytes + textBytes + bytes));
  }

  get isAnswered(): boolean {
    return Atomics.load(this.#header, 0) !== 0;
  }

  /** A long text is cut short. */
  answer({ status, text, interval }: Reply): void {
    const encoded = text ? new TextEncoder().encode(text).subarray(0, textBytes) : [];
    this.#text.set(encoded);
    this.#header[1] = encoded.length;
    this.#interval[0] = interval?.start ?? NaN;
    this.#interval[1] = interval?.end ?? NaN;
    Atomics.store(this.#header, 0, statuses.indexOf(status) + 1);
  }

  get reply(): Reply {
    const [status, length] = this.#header;
    const text = length > 0 ? new TextDecoder().decode(this.#text.slice(0, length)) : "";
    const [start, end] = this.#interval;
    return { status: statuses[status - 1], text, interval: Number.isNaN(start) ? undefined : { start, end } };
  }

  clear(): void {
    Atomics.store(this.#header, 0, 0);
  }
}

/** The first message to a worker. */
export interface Greeting {
  /** Its one element grows with every answer. */
  readonly bell: Int32Array;
  /** Answered only if the worker stops. */
  readonly farewell: SharedArrayBuffer;
}

export interface Letter {
  readonly request: Request;
  readonly mailbox: number;
  /** The mailbox holds a `DispatchList`, which goes before the request's commands. */
  readonly listed: boolean;
  /** Sent with a mailbox's first use. */
  readonly memory?: SharedArrayBuffer;
  /** Mailboxes that will not be used again. */
  readonly retired?: readonly number[];
}

export function ring(bell: Int32Array): void {
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}

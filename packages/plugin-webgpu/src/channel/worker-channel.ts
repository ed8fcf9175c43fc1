import type { Dispatch, Request } from "../engine/protocol.ts";
import type { Channel, Ticket } from "./channel.ts";
import { DispatchList } from "./dispatch-list.ts";
import { type Greeting, type Letter, Mailbox } from "./mailbox.ts";

/** A worker that runs a `Server`. */
export interface EngineWorker {
  post(message: Greeting | Letter): void;
  /** Whether the worker keeps the process alive. At first it does not. */
  hold(held: boolean): void;
  /** It may be asked while the event loop does not turn. */
  isAlive(): boolean;
  stop(): void;
}

interface Numbered {
  readonly id: number;
  readonly mailbox: Mailbox;
}

const smallestMailbox = 4096;
const mostIdleBytes = 2 ** 26;
const patienceMilliseconds = 250;

/** A short launch ends sooner than a sleeping thread wakes, so threads stay awake this long for one another. */
export function spinMillisecondsOn(cores: number): number {
  return cores < 4 ? 0.15 : 3;
}

/** An engine in a worker. Requests go as messages, and replies come through shared memory. */
export class WorkerChannel implements Channel {
  readonly canBlock = true;
  readonly #worker: EngineWorker;
  readonly #bell = new Int32Array(new SharedArrayBuffer(4));
  readonly #farewell = Mailbox.withRoomFor(0);
  /** By the size of their data. */
  readonly #idle = new Map<number, Numbered[]>();
  #idleBytes = 0;
  #retired: number[] = [];
  #nextId = 0;
  #waiters = 0;
  /** The last request, if more dispatches may join it. */
  #open: { readonly device: number; readonly list: DispatchList; readonly ticket: Ticket } | undefined;
  readonly #spinMilliseconds: number;

  constructor(worker: EngineWorker, cores: number) {
    this.#spinMilliseconds = spinMillisecondsOn(cores);
    this.#worker = worker;
    worker.post({ bell: this.#bell, farewell: this.#farewell.memory });
  }

  get hasStopped(): boolean {
    return this.#farewell.isAnswered;
  }

  send(request: Request, data: Uint8Array | number = 0): Ticket {
    if (typeof data === "number") return this.#post(request, data);
    return this.#post(request, data.length, (memory) => memory.set(data));
  }

  follow(device: number, dispatch: Dispatch): Ticket {
    if (!DispatchList.fits(dispatch)) return this.send({ kind: "run", device, commands: [dispatch, { op: "wait" }] });
    if (this.#open?.device === device && this.#open.list.add(dispatch)) return this.#open.ticket;
    let list!: DispatchList;
    const fill = (memory: Uint8Array): void => void (list = new DispatchList(memory)).add(dispatch);
    const ticket = this.#post({ kind: "run", device, commands: [{ op: "wait" }] }, DispatchList.bytes, fill, true);
    this.#open = { device, list, ticket };
    return ticket;
  }

  #post(request: Request, bytes: number, fill?: (memory: Uint8Array) => void, listed = false): Ticket {
    this.#open = undefined;
    const room = Math.max(smallestMailbox, 2 ** Math.ceil(Math.log2(bytes)));
    const reused = this.#idle.get(room)?.pop();
    if (reused) this.#idleBytes -= reused.mailbox.memory.byteLength;
    const numbered = reused ?? { id: this.#nextId++, mailbox: Mailbox.withRoomFor(room) };
    const { id, mailbox } = numbered;
    fill?.(mailbox.data);
    const retired = this.#retired.length > 0 ? this.#retired.splice(0) : undefined;
    this.#worker.post({ request, mailbox: id, listed, memory: reused ? undefined : mailbox.memory, retired });

    let taken = false;
    const isDone = (): boolean => taken || mailbox.isAnswered || this.#farewell.isAnswered;
    const ticket: Ticket = {
      isDone,
      settled: () => this.#sleepUntil(isDone),
      take: (use) => {
        this.#blockUntil(isDone);
        taken = true;
        if (this.#open?.ticket === ticket) this.#open = undefined;
        if (!mailbox.isAnswered) return use(this.#farewell.reply, mailbox.data);
        try {
          return use(mailbox.reply, mailbox.data);
        } finally {
          this.#release(numbered);
        }
      },
    };
    return ticket;
  }

  close(): void {
    this.#worker.stop();
    this.#bury();
  }

  #release(numbered: Numbered): void {
    const { id, mailbox } = numbered;
    const { byteLength } = mailbox.memory;
    if (this.#idleBytes + byteLength > mostIdleBytes) return void this.#retired.push(id);
    mailbox.clear();
    const idle = this.#idle.get(mailbox.data.length) ?? [];
    this.#idle.set(mailbox.data.length, idle);
    idle.push(numbered);
    this.#idleBytes += byteLength;
  }

  #bury(): void {
    if (!this.#farewell.isAnswered) this.#farewell.answer({ status: "lost", text: "its worker stopped" });
  }

  #blockUntil(isDone: () => boolean): void {
    for (const end = performance.now() + this.#spinMilliseconds; performance.now() < end;) if (isDone()) return;
    for (let rung = Atomics.load(this.#bell, 0); !isDone(); rung = Atomics.load(this.#bell, 0)) {
      const silent = Atomics.wait(this.#bell, 0, rung, patienceMilliseconds) === "timed-out";
      if (silent && !this.#worker.isAlive()) this.#bury();
    }
  }

  async #sleepUntil(isDone: () => boolean): Promise<void> {
    if (this.#waiters++ === 0) this.#worker.hold(true);
    for (let rung = Atomics.load(this.#bell, 0); !isDone(); rung = Atomics.load(this.#bell, 0)) {
      const silent = (await Atomics.waitAsync(this.#bell, 0, rung, patienceMilliseconds).value) === "timed-out";
      if (silent && !this.#worker.isAlive()) this.#bury();
    }
    if (--this.#waiters === 0) this.#worker.hold(false);
  }
}

/** A worker that is terminated runs no more code, so it says beforehand which driver calls free what it holds. */
import { BroadcastChannel, threadId, Worker } from "node:worker_threads";
import { ancestors } from "./gates.ts";

/** A call to a C function whose parameters are all integers or addresses. */
export interface LastCall {
  /** The URL of a module that depends on koffi, and the library. */
  readonly through: readonly [moduleUrl: string, library: string];
  readonly name: string;
  readonly args: readonly (number | bigint)[];
  readonly isFirst: boolean;
}

interface Bequest extends LastCall {
  /** The end of any of these threads is the end of its owner. */
  readonly threads: readonly number[];
  readonly will: string;
}

/** An id without a bequest withdraws it. */
type Message = { readonly id: string; readonly bequest?: Bequest } | { readonly ended: number };

/** The outermost thread that guards workers keeps all their wills. */
const channelName = `gangway:wills:${ancestors.at(0) ?? threadId}`;
let idsGiven = 0;

const newId = (): string => `${threadId} ${idsGiven++}`;

/** A channel that stayed open would pile up what every other thread sends. */
function send(message: Message): void {
  const channel = new BroadcastChannel(channelName);
  channel.postMessage(message);
  channel.close();
}

export class Will {
  readonly #through: LastCall["through"];
  readonly #id = newId();

  constructor(moduleUrl: string, library: string) {
    this.#through = [moduleUrl, library];
  }

  /**
   * Has this call made if the thread ends first, and gives the way to withdraw it. Those that are to be `first` are made
   * in their order, and then the others, the newest first. On a thread that nobody guards it does nothing.
   */
  add(name: string, args: LastCall["args"], when?: "first"): () => void {
    if (ancestors.length === 0) return () => {};
    const [id, threads] = [newId(), [...ancestors, threadId]];
    send({ id, bequest: { through: this.#through, name, args, isFirst: when === "first", threads, will: this.#id } });
    return () => send({ id });
  }
}

export function announceEnd(thread: number): void {
  send({ ended: thread });
}

export function keepWills(): void {
  const bequests = new Map<string, Bequest>();
  const channel = new BroadcastChannel(channelName);
  channel.onmessage = (event) => {
    const message = (event as { data: unknown }).data as Message;
    if ("ended" in message) {
      const due = [...bequests].filter(([, { threads }]) => threads.includes(message.ended));
      for (const [id] of due) bequests.delete(id);
      if (due.length > 0) carryOut(due.map(([, bequest]) => bequest));
    } else if (message.bequest) bequests.set(message.id, message.bequest);
    else bequests.delete(message.id);
  };
  channel.unref();
}

/** On a thread of its own, since a call may wait for a kernel. */
function carryOut(due: readonly Bequest[]): void {
  const workerData: LastCall[] = [...new Set(due.map(({ will }) => will))].flatMap((will) => {
    const own = due.filter((bequest) => bequest.will === will);
    return [...own.filter(({ isFirst }) => isFirst), ...own.filter(({ isFirst }) => !isFirst).reverse()];
  });
  new Worker(new URL("./will-thread.js", import.meta.url), { workerData, execArgv: [], env: {} }).on("error", (error) =>
    process.emitWarning(`Gangway could not free the device memory of a worker: ${String(error)}`),
  );
}

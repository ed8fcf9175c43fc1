/** Builds on another thread. Handles belong to the process, so only they cross back. */
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { guardWorkers } from "@gangway/core/threads";
import { ZeError } from "../abi/api.ts";
import type { Compiled, ModuleSource } from "./compile.ts";
import type { Context } from "./context.ts";
import { Module, type Signatures } from "./module.ts";

/** The worker does a job only if it finds it `waiting`. */
export const stages = { waiting: 0, taken: 1, answered: 2 } as const;

export interface BuildJob {
  readonly loader: string;
  readonly context: bigint;
  readonly device: bigint;
  readonly source: ModuleSource;
  readonly stage: Int32Array;
  readonly replies: MessagePort;
}

export type BuildReply = Compiled | Pick<ZeError, "call" | "code" | "detail">;

let worker: Worker | undefined;
let workerFailed = false;

function startWorker(): Worker {
  guardWorkers();
  const started = new Worker(new URL("./build-thread.js", import.meta.url), { execArgv: [], env: {} });
  started.on("error", () => (workerFailed = true)).unref();
  return started;
}

export class BackgroundBuild {
  readonly #context: Context;
  readonly #source: ModuleSource;
  readonly #signatures: Signatures;
  readonly #stage = new Int32Array(new SharedArrayBuffer(4));
  readonly #replies: MessagePort;
  readonly #withdraw: () => void;

  /** The source has passed `checkSource`. */
  constructor(context: Context, source: ModuleSource, signatures: Signatures) {
    const { adapter } = context;
    const { port1, port2 } = new MessageChannel();
    this.#context = context;
    this.#source = source;
    this.#signatures = signatures;
    this.#replies = port1;
    const job: BuildJob = {
      loader: adapter.driver.loader,
      context: context.handle,
      device: adapter.handle,
      source,
      stage: this.#stage,
      replies: port2,
    };
    (worker ??= startWorker()).postMessage(job, [port2]);
    this.#withdraw = context.beforeRelease(() => this.#collect());
  }

  isDone(): boolean {
    return workerFailed || Atomics.load(this.#stage, 0) === stages.answered;
  }

  /** Blocks, and builds here if the other thread has not begun. Call it once. */
  finish(): Module {
    this.#withdraw();
    return this.#collect() ?? Module.build(this.#context, this.#source, this.#signatures);
  }

  #collect(): Module | undefined {
    Atomics.compareExchange(this.#stage, 0, stages.waiting, stages.answered);
    Atomics.wait(this.#stage, 0, stages.taken);
    const reply = receiveMessageOnPort(this.#replies)?.message as BuildReply | undefined;
    this.#replies.close();
    if (reply && "code" in reply) throw new ZeError(reply.call, reply.code, reply.detail);
    return reply && new Module(this.#context, reply, this.#signatures);
  }
}

import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { guardWorkers } from "@gangway/core/threads";
import type { WorkerSetup } from "../pool/control.ts";
import type { WorkerHandle } from "../pool/pool.ts";

export interface WorkerData {
  readonly setup: WorkerSetup;
  readonly port: MessagePort;
}

export function spawnWorker(setup: WorkerSetup): WorkerHandle | undefined {
  const { port1, port2 } = new MessageChannel();
  let worker: Worker;
  guardWorkers();
  try {
    const workerData: WorkerData = { setup, port: port2 };
    // Empty options and environment keep the program's loaders and preloads out of the worker.
    const options = { workerData, transferList: [port2], execArgv: [], env: {} };
    worker = new Worker(new URL("./worker.js", import.meta.url), options);
  } catch {
    return undefined;
  }
  let alive = true;
  const died = (): void => void (alive = false);
  worker.on("error", died).on("exit", died).unref();
  // Node answers false once the other end is gone, which is the only sign that reaches a blocked thread.
  const post: (message: unknown) => unknown = port1.postMessage.bind(port1);
  return {
    send: post,
    isAlive: () => alive && post({ id: 0 }) !== false,
    stop: () => void worker.terminate(),
  };
}

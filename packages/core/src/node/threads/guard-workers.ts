import { threadId, Worker } from "node:worker_threads";
import { ancestors, gateBelow, gateOf, openGate, passGatesOn, shutGate } from "./gates.ts";
import { announceEnd, keepWills } from "./will.ts";

/**
 * Call it before a worker that may use an addon is started. From then on, `terminate()` and this thread's exit wait for
 * what such workers do `uninterrupted`, and the wills of those that end are carried out.
 */
export function guardWorkers(): void {
  if (!passGatesOn()) return;
  if (ancestors.length === 0) keepWills();
  // oxlint-disable-next-line typescript/unbound-method -- it is applied to a worker below
  Worker.prototype.terminate = new Proxy(Worker.prototype.terminate, {
    apply(terminate, worker: Worker, args): unknown {
      if (worker.threadId > 0) shutGate(gateOf(worker.threadId));
      return Reflect.apply(terminate, worker, args);
    },
  });
  process.on("worker", (worker) => {
    const id = worker.threadId;
    worker.once("exit", () => {
      for (const gate of [gateOf(id), gateBelow(id)]) openGate(gate);
      announceEnd(id);
    });
  });
  process.once("exit", () => shutGate(gateBelow(threadId)));
}

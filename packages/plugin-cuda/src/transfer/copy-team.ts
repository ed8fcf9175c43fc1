import { Worker } from "node:worker_threads";
import { fairCores } from "@gangway/core/node";
import { guardWorkers } from "@gangway/core/threads";
import { CopyJob } from "./copy-job.ts";

const mostThreads = 14;
/** Workers start once this much has been copied, which takes about as long as starting them. */
const bytesBeforeWorkers = 2 ** 26;

/** Copies host memory on several threads, because one is slower than the bus. */
export class CopyTeam {
  readonly #job = new CopyJob();
  #workers: Worker[] | undefined;
  #copied = 0;

  /** Says that a transfer is about to start. */
  expect(bytes: number): void {
    this.#copied += bytes;
    if (this.#workers || this.#copied < bytesBeforeWorkers) return;
    this.#workers = [];
    // Empty options and environment keep the program's loaders and preloads out of the workers.
    const options = { workerData: this.#job.memory, execArgv: [], env: {} };
    const threads = Math.min(mostThreads, fairCores(process.env));
    guardWorkers();
    try {
      while (this.#workers.length < threads - 1) {
        const worker = new Worker(new URL("./copy-worker.js", import.meta.url), options);
        worker.on("error", () => {}).unref();
        this.#workers.push(worker);
      }
    } catch {
      // With fewer threads, copies are only slower.
    }
  }

  copy(target: number, source: number, bytes: number): void {
    this.#job.run(target, source, bytes);
  }

  close(): void {
    for (const worker of this.#workers ?? []) void worker.terminate();
  }
}

/** Gives the loader to the program's workers and forked processes too. */
import { syncBuiltinESMExports } from "node:module";
import threads, { type WorkerOptions } from "node:worker_threads";
import { guardWorkers } from "@gangway/core/threads";

const preload = `--import=${new URL("../register.js", import.meta.url).href}`;

export function passLoaderOn(): void {
  guardWorkers();
  // `fork` and `cluster` read this.
  if (!process.execArgv.includes(preload)) process.execArgv.push(preload);
  threads.Worker = new Proxy(threads.Worker, {
    construct(Worker, [script, options]: [string | URL, WorkerOptions?], derived) {
      const start = (flags: readonly string[]): object =>
        Reflect.construct(Worker, [script, { ...options, execArgv: [...new Set([...flags, preload])] }], derived);
      // An empty list asks for a bare thread, as the plugins' own workers do.
      if (options?.execArgv?.length === 0) return Reflect.construct(Worker, [script, options], derived) as object;
      try {
        return start(options?.execArgv ?? process.execArgv);
      } catch (error) {
        // A worker cannot be given the flags that hold for the whole process.
        if (options?.execArgv || (error as NodeJS.ErrnoException).code !== "ERR_WORKER_INVALID_EXEC_ARGV") throw error;
        return start([]);
      }
    },
  });
  syncBuiltinESMExports();
}

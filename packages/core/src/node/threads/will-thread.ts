/** The worker that makes the last calls of one that has ended. */
import { workerData } from "node:worker_threads";
import { type Loader, loadKoffi } from "./koffi.ts";
import type { LastCall } from "./will.ts";

for (const { through, name, args } of workerData as LastCall[]) {
  const library = loadKoffi<Loader>(through[0]).load(through[1]);
  const parameters = args.map(() => "uint64_t");
  // A lost device refuses the call, and has nothing left to free.
  library.func(name, "int", parameters)(...args);
}

/** A worker thread's main module. It must stay quick to load: no Effect, and no IR. */
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import type { ImageMessage } from "../pool/control.ts";
import { serve } from "../pool/serve.ts";
import { linkWasm } from "../wasm/link.ts";
import { linkNative } from "./ffi.ts";
import type { WorkerData } from "./spawn-worker.ts";

const { setup, port } = workerData as WorkerData;

const pauses = serve(setup, {
  receive: () => receiveMessageOnPort(port)?.message as ImageMessage | undefined,
  link: (image) => (image.kind === "wasm" ? linkWasm(image) : linkNative(image.address)),
});
for (const pause of pauses) if (pause !== "lacksImage") Atomics.wait(...pause);

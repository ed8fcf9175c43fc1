import type { Unavailable } from "@gangway/core";
import * as Effect from "effect/Effect";
import type { Channel } from "../channel/channel.ts";
import { DirectChannel } from "../channel/direct-channel.ts";
import { WorkerChannel } from "../channel/worker-channel.ts";
import type { Platform } from "../plugin.ts";
import workerSource from "./worker-source.js";

export const browserPlatform: Platform = {
  connect: (thread) =>
    Effect.suspend((): Effect.Effect<Channel | Unavailable> => {
      const gpu: GPU | undefined = globalThis.navigator?.gpu;
      if (!gpu) {
        const fix = "use a browser with WebGPU, and serve the page over HTTPS or from localhost";
        return Effect.succeed({ reason: "there is no navigator.gpu here", fix });
      }
      const direct = (): Channel => new DirectChannel(() => gpu);
      return thread !== "caller" && mayBlock() ? Effect.promise(() => spawn().catch(direct)) : Effect.sync(direct);
    }),
  adapterFix: "turn on the browser's hardware acceleration",
};

/** Waiting for another thread takes shared memory, and a page's own thread may never wait. */
function mayBlock(): boolean {
  return globalThis.crossOriginIsolated && "DedicatedWorkerGlobalScope" in globalThis && "waitAsync" in Atomics;
}

/**
 * The worker is made from text, so that it needs nothing of a bundler; a content security policy may refuse that.
 * It starts, and its first message reaches it, only while this thread's event loop turns.
 */
async function spawn(): Promise<Channel> {
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  try {
    const worker = new Worker(url);
    worker.postMessage("hello");
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    return new WorkerChannel(
      {
        post: (message) => worker.postMessage(message),
        hold: () => {},
        isAlive: () => true,
        stop: () => worker.terminate(),
      },
      navigator.hardwareConcurrency,
    );
  } finally {
    URL.revokeObjectURL(url);
  }
}

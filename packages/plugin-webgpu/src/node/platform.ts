import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, MessageChannel, Worker } from "node:worker_threads";
import { messageOf, type Unavailable } from "@gangway/core";
import * as Effect from "effect/Effect";
import type { Channel } from "../channel/channel.ts";
import { DirectChannel } from "../channel/direct-channel.ts";
import { WorkerChannel } from "../channel/worker-channel.ts";
import type { Platform, Thread } from "../plugin.ts";
import { type DawnSettings, loadDawn } from "./dawn.ts";
import type { WorkerData } from "./worker.ts";

const adapterFix =
  process.platform === "linux"
    ? "install your GPU's Vulkan driver and the Vulkan loader (libvulkan1); NVIDIA's also needs libegl1"
    : "install or update your GPU's driver";

/** NVIDIA's Vulkan driver is there. */
const reconverges = existsSync("/dev/nvidiactl");

export const nodePlatform: Platform = {
  connect: (thread) => Effect.sync(() => connect(thread)),
  adapterFix,
  asksToReconverge: reconverges,
  onExit(listener) {
    process.on("exit", listener);
    return () => process.off("exit", listener);
  },
};

/**
 * Dawn aborts its process if its thread is stopped while it waits for the GPU. The main thread can let the GPU finish
 * first, but a worker may be terminated at any time.
 */
function connect(thread: Thread = isMainThread ? "worker" : "process"): Channel | Unavailable {
  const url = findDawn();
  if (url === undefined) {
    return { reason: "the optional package webgpu is not installed", fix: "run `npm install webgpu` (130 MB)" };
  }
  if (process.platform === "linux" && !hasVulkanDriver())
    return { reason: "no Vulkan driver is installed", fix: adapterFix };
  const dawn = { url, reconverges, robust: thread === "caller" || process.env.GANGWAY_WEBGPU_ROBUST === "1" };
  if (thread === "caller") return new DirectChannel(() => loadDawn(dawn));
  try {
    return revived(() => spawn(dawn, thread === "process" ? { ...process.env } : undefined));
  } catch (error) {
    return { reason: `its worker could not start: ${messageOf(error)}`, fix: "allow worker threads" };
  }
}

/** Beside this package, or else in the user's project. */
function findDawn(): string | undefined {
  for (const from of [import.meta.url, process.argv[1], join(process.cwd(), "/")]) {
    try {
      return pathToFileURL(createRequire(from).resolve("webgpu")).href;
    } catch {
      // It is not there.
    }
  }
  return undefined;
}

/** Looks where the Vulkan loader does, since Dawn complains on stderr when there is none. */
function hasVulkanDriver(): boolean {
  const { env } = process;
  if (env.VK_DRIVER_FILES || env.VK_ICD_FILENAMES || env.VK_ADD_DRIVER_FILES) return true;
  const roots = [
    env.XDG_CONFIG_HOME || join(homedir(), ".config"),
    env.XDG_CONFIG_DIRS || "/etc/xdg",
    env.XDG_DATA_HOME || join(homedir(), ".local/share"),
    env.XDG_DATA_DIRS || "/usr/local/share:/usr/share",
    "/etc:/usr/local/etc:/run/opengl-driver/share",
  ];
  const folders = roots.flatMap((list) => list.split(":")).map((root) => join(root, "vulkan/icd.d"));
  return folders.some((folder) => existsSync(folder) && readdirSync(folder).length > 0);
}

/** Opening a device replaces a worker that has stopped. */
function revived(start: () => WorkerChannel): Channel {
  let current = start();
  return {
    canBlock: true,
    send(request, data) {
      if (request.kind === "open" && current.hasStopped) {
        current.close();
        current = start();
      }
      return current.send(request, data);
    },
    follow: (device, dispatch) => current.follow(device, dispatch),
    close: () => current.close(),
  };
}

function spawn(dawn: DawnSettings, apart: WorkerData["apart"]): WorkerChannel {
  const { port1, port2 } = new MessageChannel();
  const workerData: WorkerData = { dawn, port: port2, apart };
  // Empty options and environment keep the program's loaders and preloads out of the worker.
  const options = { workerData, transferList: [port2], execArgv: [], env: {} };
  const worker = new Worker(new URL("./worker.js", import.meta.url), options);
  worker.on("error", () => {}).unref();
  // Node answers false once the other end is gone, which is the only sign that reaches a blocked thread.
  const post: (message: unknown) => unknown = port1.postMessage.bind(port1);
  return new WorkerChannel(
    {
      post,
      hold: (held) => (held ? worker.ref() : worker.unref()),
      isAlive: () => post(undefined) !== false,
      stop: () => port1.close(),
    },
    availableParallelism(),
  );
}

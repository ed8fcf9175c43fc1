import { setFlagsFromString } from "node:v8";
import { isMainThread } from "node:worker_threads";
import { type PluginHost, settingsFrom, type Unavailable } from "@gangway/core";
import { fairCores } from "@gangway/core/node";
import type { Platform } from "../plugin.ts";
import { prepareLatches } from "./latch.ts";
import { findNativeTier } from "./native-tier.ts";
import { describeProcessor } from "./processor.ts";
import { spawnWorker } from "./spawn-worker.ts";

const nativeInWorker: Unavailable = {
  id: "native",
  reason: "this is a worker thread, and Node aborts if one is terminated in the moment that it loads native code",
  fix: "set GANGWAY_DEVICE=cpu:native if the program does not terminate workers that are starting",
};

const quickStartFlags = ["liftoff", "wasm-lazy-compilation"];

/**
 * V8 starts Wasm in a baseline compiler and cannot leave that code in the middle of a call, so a first launch
 * would run several times slower. These flags are read when a module is compiled, and are put back at once.
 */
function compileOptimized(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  const given = process.execArgv.join(" ").replaceAll("_", "-");
  const flags = quickStartFlags.filter((flag) => !given.includes(flag));
  for (const flag of flags) setFlagsFromString(`--no-${flag}`);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    for (const flag of flags) setFlagsFromString(`--${flag}`);
  }
}

/** `fill` is one `memcpy`, while `set` copies shared memory word by word, and byte by byte unless both sides align. */
function copy(target: Uint8Array, source: Uint8Array): void {
  if (target.length > 0) Buffer.prototype.fill.call(target, source);
}

export function nodePlatform(host: PluginHost["Service"]): Platform {
  const processor = describeProcessor();
  let guarded = false;
  return {
    processor: processor.name,
    compile: compileOptimized,
    copy,
    workers: { cores: fairCores(host.environment), spawn: (setup) => spawnWorker(setup, guarded) },
    native(threads) {
      if (!isMainThread && settingsFrom(host.environment).device !== "cpu:native") return nativeInWorker;
      const tier = findNativeTier(host, processor, threads);
      guarded = !isMainThread && "info" in tier && process.platform !== "win32";
      if (guarded) prepareLatches();
      return tier;
    },
    onExit(listener) {
      process.on("exit", listener);
      return () => process.off("exit", listener);
    },
  };
}

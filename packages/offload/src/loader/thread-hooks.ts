/**
 * The hooks for `import` on a Node that runs them in a thread of their own. The main thread waits until this module has
 * been loaded and initialized, so all else comes after that.
 */
import { createRequire, type InitializeHook, type LoadHook, type ResolveHook } from "node:module";
import type { LoaderOptions } from "./compiler.ts";
import type * as Rules from "./thread-rules.ts";

let rules: Promise<typeof Rules>;

export const initialize: InitializeHook<LoaderOptions> = (options) => {
  rules = new Promise((next) => setImmediate(next)).then(() => {
    const loaded = createRequire(import.meta.url)("./thread-rules.js") as typeof Rules;
    loaded.start(options);
    return loaded;
  });
};

export const resolve: ResolveHook = async (...request) => (await rules).resolve(...request);

export const load: LoadHook = async (...request) => (await rules).load(...request);

/** What the hooks in `thread-hooks.ts` do. */
import type { LoadFnOutput, LoadHook, ResolveHook } from "node:module";
import { pathToFileURL } from "node:url";
import { Compiler, type LoaderOptions } from "./compiler.ts";
import { firstRequest, lowerLoaded, secondRequest, typeScriptAt, withJsonAttribute } from "./import-rules.ts";

let compiler: Compiler;
const early = new Map<string, Promise<LoadFnOutput | undefined>>();

/** Compiles the program while the main thread loads the runtime. */
export function start(options: LoaderOptions): void {
  compiler = new Compiler(options);
  if (options.entry === undefined) return;
  const url = pathToFileURL(options.entry).href;
  const loading = loadTypeScript(url);
  loading.catch(() => {});
  early.set(url, loading);
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(...firstRequest(specifier, context));
  } catch (error) {
    return next(...secondRequest(specifier, context, error));
  }
};

export const load: LoadHook = async (url, context, next) =>
  (await (early.get(url) ?? loadTypeScript(url))) ??
  lowerLoaded(compiler, url, await next(url, withJsonAttribute(url, context)));

async function loadTypeScript(url: string): Promise<LoadFnOutput | undefined> {
  const found = typeScriptAt(url);
  if (found === undefined) return undefined;
  // Without a source, Node hands the file to `require`.
  if (!found.isModule) return { format: "commonjs", shortCircuit: true };
  const source = await compiler.compileAsync(found.file, found.source, "module");
  return { format: "module", source, shortCircuit: true };
}

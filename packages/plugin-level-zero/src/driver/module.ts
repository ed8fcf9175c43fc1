import { queryBytes, queryHandles, ZeError } from "../abi/api.ts";
import { results } from "../abi/constants.ts";
import { koffi } from "../abi/ffi.ts";
import { inspectSpirv, type KernelSummary, type SpirvSummary } from "../spirv/inspect.ts";
import { type Adapter, versionText } from "./adapter.ts";
import { compile, type Compiled, type ModuleSource, withLog } from "./compile.ts";
import { type Context, Resource } from "./context.ts";

/** By the name of the kernel. */
export type Signatures = ReadonlyMap<string, KernelSummary>;

function refuse(code: number, detail: string): never {
  throw new ZeError("zeModuleCreate", code, detail);
}

/** Intel's driver reports 1.2 and takes this, which is also what `ocloc` makes. On 1.5 its compiler exits. */
const versionOfOcloc = 0x10004;

/** Refuses what the device cannot run. */
export function checkSpirv(adapter: Adapter, code: Uint8Array): SpirvSummary {
  const summary = inspectSpirv(code);
  if (typeof summary === "string") refuse(results.ERROR_MODULE_BUILD_FAILURE, summary);
  const newest = Math.max(adapter.spirvVersion, versionOfOcloc);
  if (summary.version > newest) {
    const versions = `${versionText(summary.version)}, and the device takes up to ${versionText(newest)}`;
    refuse(results.ERROR_MODULE_BUILD_FAILURE, `the module is SPIR-V ${versions}`);
  }
  if (summary.usesDoubles && !adapter.f64)
    refuse(results.ERROR_MODULE_BUILD_FAILURE, "the module uses doubles, which the device lacks");
  return summary;
}

export function signaturesOf(adapter: Adapter, source: ModuleSource): Signatures {
  return new Map("native" in source ? [] : source.spirv.flatMap(({ code }) => [...checkSpirv(adapter, code).kernels]));
}

export class Module extends Resource {
  readonly context: Context;
  /** What the compiler said. */
  readonly log: string;
  /** Empty for a native binary whose source is not known. */
  readonly signatures: Signatures;

  constructor(context: Context, { handle, log }: Compiled, signatures: Signatures) {
    super(context, () => handle, ["zeModuleDestroy"]);
    this.context = context;
    this.log = log;
    this.signatures = signatures;
  }

  /** Builds in this process, which a compiler may end when it meets bad code. Code of others goes to `buildApart`. */
  static build(context: Context, source: ModuleSource, signatures = signaturesOf(context.adapter, source)): Module {
    return new Module(context, compile(context.api, context.handle, context.adapter.handle, source), signatures);
  }

  /** Resolves the imports of several modules among them, and gives the log. They must then be released together. */
  static link(modules: readonly Module[]): string {
    if (modules.length < 2) return "";
    const { api } = modules[0].context;
    const handles = BigUint64Array.from(modules, ({ handle }) => handle);
    return withLog(api, (log) => api.zeModuleDynamicLink(handles.length, handles, log));
  }

  kernelNames(): string[] {
    const names = queryHandles((count, into) => this.context.api.zeModuleGetKernelNames(this.handle, count, into));
    return names.map((name) => koffi.decode.string(name));
  }

  /** It fits this device and this version of the driver only. */
  nativeBinary(): Uint8Array {
    return queryBytes((size, into) => this.context.api.zeModuleGetNativeBinary(this.handle, size, into));
  }
}

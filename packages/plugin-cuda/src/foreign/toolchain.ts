import { CompileFailure, type DeviceError, type Environment, InvalidValue, UnresolvedSymbol } from "@gangway/core";
import type { ForeignKernel, ForeignModule, ForeignObject, ForeignParameter, ForeignSource } from "@gangway/core";
import type { LanguageSupport, LinkRequest, Toolchain } from "@gangway/core";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { CudaDevice } from "../device/cuda-device.ts";
import { KernelFunction } from "../driver/function.ts";
import { checkPtx, linkPtx } from "../driver/linker.ts";
import { type JitSettings, Module } from "../driver/module.ts";
import { handleIn } from "../native.ts";
import { CudaForeignKernel, slotsOf } from "./foreign-kernel.ts";
import { missingNvrtc, Nvrtc, nvrtcPaths } from "./nvrtc.ts";
import { constantsOf, demangled, entriesOf, withConstants } from "./reflect.ts";

/** The driver compiles PTX only when it links, so an object keeps its options in a last line. */
const optionsMark = "\n// gangway options:";
const unresolved = /(?:Undefined reference to|Unresolved extern (?:function|variable)) '([^']+)'/g;

export class CudaToolchain implements Toolchain<number> {
  readonly #device: CudaDevice;
  readonly #nvrtcPaths: readonly string[];
  #nvrtc: { readonly found: Nvrtc | undefined } | undefined;

  constructor(device: CudaDevice, environment: Environment, driverVersion: number) {
    this.#device = device;
    this.#nvrtcPaths = nvrtcPaths(environment, driverVersion);
  }

  get #compiler(): Nvrtc | undefined {
    return (this.#nvrtc ??= { found: Nvrtc.find(this.#nvrtcPaths) }).found;
  }

  languages(): readonly LanguageSupport[] {
    return [{ language: "ptx" }, { language: "cuda-c", ...(!this.#compiler && { missing: missingNvrtc }) }];
  }

  compile(source: ForeignSource): Effect.Effect<ForeignObject, DeviceError> {
    const { session } = this.#device;
    return session.attemptLater("build", () => {
      const { ptx, log } = source.language === "ptx" ? this.#checked(source) : this.#fromCudaC(source);
      const kernelNames = entriesOf(ptx).map(({ name }) => name);
      return { language: "ptx", code: new TextEncoder().encode(ptx), kernelNames, constants: constantsOf(ptx), log };
    });
  }

  link(request: LinkRequest): Effect.Effect<ForeignModule<number>, DeviceError, Scope.Scope> {
    const { session } = this.#device;
    const { context } = session;
    const texts = request.objects.map(({ code }) => withConstants(new TextDecoder().decode(code), request.constants));
    const kept = texts.flatMap((ptx) => ptx.split(optionsMark).at(1)?.match(/\S+/g) ?? []);
    const load = session.attemptLater("build", () => {
      const { code, log } = linkPtx(context, texts, this.#settingsOf([...kept, ...request.options]));
      return { module: new Module(context, code), log };
    });
    const unload = ({ module }: { module: Module }): Effect.Effect<void> =>
      Effect.ignore(
        session.attempt("build", () => {
          // Launches of its kernels may still be held back, or running.
          session.streams.synchronize();
          module.unload();
        }),
      );
    return Effect.flatMap(Effect.acquireRelease(Effect.mapError(load, nameUnresolved), unload), ({ module, log }) =>
      session.attempt("build", () => {
        const kernels = texts
          .flatMap(entriesOf)
          .map(
            (entry) => new CudaForeignKernel(session, module.function(entry.symbol, slotsOf(entry.parameters)), entry),
          );
        return { kernels, log };
      }),
    );
  }

  adoptKernel(
    native: object,
    parameters: readonly ForeignParameter[],
  ): Effect.Effect<ForeignKernel<number>, DeviceError> {
    const { session } = this.#device;
    return session.attemptLater("adopt", () => {
      if (parameters.some(({ kind }) => kind === "local"))
        throw new InvalidValue({
          message: "a CUDA kernel has no local parameters: give the launch local memory instead",
        });
      const callee = new KernelFunction(
        { context: session.context },
        handleIn(native, "function"),
        slotsOf(parameters),
      );
      return new CudaForeignKernel(session, callee, { name: "adopted", parameters });
    });
  }

  #checked({ code, options }: ForeignSource): { ptx: string; log: string } {
    const ptx = new TextDecoder().decode(code);
    if (ptx.trim() === "" || ptx.includes("\0")) throw this.#failure("this is not the text of a PTX module");
    const log = checkPtx(this.#device.session.context, ptx, this.#settingsOf(options));
    return { ptx: options.length > 0 ? `${ptx}${optionsMark} ${options.join(" ")}\n` : ptx, log };
  }

  #fromCudaC(source: ForeignSource): { ptx: string; log: string } {
    const { major, minor } = this.#device.properties;
    const { ptx, log } = this.#compiler?.compile(source, 10 * major + minor) ?? { log: missingNvrtc };
    if (!ptx) throw this.#failure(log);
    return { ptx, log };
  }

  /** The options are spelt as for `ptxas`. */
  #settingsOf(options: readonly string[]): JitSettings {
    const settings = options.map((option): JitSettings => {
      const [, flag = option, number] = /^(-O|--?maxrregcount=)(\d{1,3})$/.exec(option) ?? [];
      if (flag === "-O" && Number(number) <= 4) return { optimization: Number(number) };
      if (flag.endsWith("maxrregcount=") && number) return { mostRegisters: Number(number) };
      if (flag === "-lineinfo") return { lineInfo: 1 };
      if (flag === "-v") return { verbose: 1 };
      throw this.#failure(`unknown option ${option}: PTX takes -O0 to -O4, --maxrregcount=N, -lineinfo and -v`);
    });
    return settings.reduce((all, each) => ({ ...all, ...each }), {});
  }

  #failure(log: string): CompileFailure {
    const device = this.#device.info.name;
    return new CompileFailure({ message: `${device} cannot compile the source:\n${log}`, device, log });
  }
}

function nameUnresolved(error: DeviceError): DeviceError {
  if (!(error instanceof CompileFailure)) return error;
  const { log } = error;
  const symbols = [...new Set([...log.matchAll(unresolved)].map(([, symbol]) => demangled(symbol)))];
  const message = `no object defines ${symbols.join(", ")}`;
  return symbols.length > 0 ? new UnresolvedSymbol({ message, symbols, log }) : error;
}

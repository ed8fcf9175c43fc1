/** An MPI library through koffi. */
import { loadKoffi, pinLibrary } from "@gangway/core/threads";
import type * as Koffi from "koffi";
import { MpiFailure } from "../errors.ts";
import { type Abi, abis, type Family, type FunctionName, type HandleName, handles, signatures } from "./abi.ts";

export type Argument = number | ArrayBufferView | null;
export type Functions = Readonly<Record<FunctionName, (...args: readonly Argument[]) => number>>;

/** Builds of MPICH by others, which keep its ABI. */
const mpichFamily = /MPICH|Intel\(R\) MPI|ParaStation/i;

/** What MPI's libraries do to a C program by default, and Node does not survive. The user's own settings win. */
const defaultSettings = {
  // These take over SIGSEGV, which V8 needs to turn an access outside a WebAssembly memory into an exception.
  UCX_ERROR_SIGNALS: "",
  IPATH_NO_BACKTRACE: "1",
  HFI_NO_BACKTRACE: "1",
  // These rewrite the code of munmap and madvise, which crashes any of Node's threads that is inside one just then.
  UCX_MEM_EVENTS: "no",
  OMPI_MCA_memory: "^patcher",
};

export class Library {
  readonly family: Family;
  readonly abi: Abi;
  /** Its own name and version. */
  readonly description: string;
  readonly functions: Functions;
  readonly handles: Readonly<Record<HandleName, number>>;
  readonly #koffi = loadKoffi<typeof Koffi>(import.meta.url);

  /** Throws if the file cannot be loaded, or is of neither family. MPI is not started. */
  constructor(path: string) {
    for (const [name, value] of Object.entries(defaultSettings)) process.env[name] ??= value;
    // Open MPI's own plugins look for its symbols among the global ones.
    const library = this.#koffi.load(path, { global: true });
    pinLibrary(this.#koffi, path);
    const version = library.func("MPI_Get_library_version", "int", ["void *", "void *"]) as Functions[FunctionName];
    const text = textFrom(abis.MPICH.constants.MPI_MAX_LIBRARY_VERSION_STRING, version);
    this.description = text
      .split(/[\n,]/, 1)[0]
      .replace(/ Version:\s+/, " ")
      .trim();
    const addressOf = (symbol: string): number => Number(library.symbol(symbol));
    const isMpich = !text.startsWith("Open MPI") && mpichFamily.test(text);
    this.family = isMpich ? "MPICH" : "Open MPI";
    this.abi = abis[this.family];
    try {
      this.handles = mapValues(handles, ([symbol, value]) => (isMpich ? value : addressOf(symbol)));
    } catch (cause) {
      throw new Error(`${this.description} has the ABI of neither Open MPI nor MPICH`, { cause });
    }
    const types = { int: "int", handle: isMpich ? "uint32_t" : "uintptr_t", memory: "void *", address: "intptr_t" };
    this.functions = mapValues(signatures, (parameters, name) => {
      const parameterTypes = parameters.map((parameter) => types[parameter]);
      return library.func(name, "int", parameterTypes) as Functions[FunctionName];
    });
  }

  /** Throws `MpiFailure` unless the function succeeds. */
  call(name: FunctionName, ...args: readonly Argument[]): void {
    const code = this.functions[name](...args);
    if (code !== 0) throw this.failure(name, code);
  }

  /** Calls a function whose last parameter receives an `int`. */
  ask(name: FunctionName, ...args: readonly Argument[]): number {
    const answer = new Int32Array(1);
    this.call(name, ...args, answer);
    return answer[0];
  }

  failure(call: FunctionName, code: number): MpiFailure {
    const { MPI_Error_class, MPI_Error_string } = this.functions;
    const errorClass = new Int32Array(1);
    MPI_Error_class(code, errorClass);
    const text = textFrom(this.abi.constants.MPI_MAX_ERROR_STRING, (...out) => MPI_Error_string(code, ...out));
    return new MpiFailure({ message: `${call} failed: ${text}`, call, errorClass: errorClass[0] });
  }

  /** The handle that a function has written into a slot. */
  handleIn(slot: BigUint64Array): number {
    return this.abi.handleBytes === 8 ? Number(slot[0]) : new Uint32Array(slot.buffer, slot.byteOffset)[0];
  }

  intAt(address: bigint): number {
    return this.#koffi.decode.int(address);
  }
}

function textFrom(capacity: number, fill: (text: Buffer, length: Int32Array) => unknown): string {
  const text = Buffer.alloc(capacity + 1);
  fill(text, new Int32Array(1));
  return text.toString("utf8", 0, text.indexOf(0));
}

function mapValues<K extends string, A, B>(record: Readonly<Record<K, A>>, map: (value: A, key: K) => B): Record<K, B> {
  const entries = Object.entries(record) as [K, A][];
  return Object.fromEntries(entries.map(([key, value]) => [key, map(value, key)])) as Record<K, B>;
}

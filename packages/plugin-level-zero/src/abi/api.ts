/** The loader's functions, bound so that every failure throws a `ZeError`. */
import { pinLibrary } from "@gangway/core/threads";
import { type ResultName, results } from "./constants.ts";
import { koffi } from "./ffi.ts";
import type { Pointer } from "./struct.ts";

const [u32, u64, size, ptr] = ["uint32_t", "uint64_t", "size_t", "void *"] as const;
/** The event to signal, and the events to wait for. */
const events = [ptr, u32, ptr] as const;

export const signatures = {
  zeInit: [u32],
  zeInitDrivers: [ptr, ptr, ptr],
  zeDriverGet: [ptr, ptr],
  zeDriverGetApiVersion: [ptr, ptr],
  zeDriverGetProperties: [ptr, ptr],
  zeDriverGetExtensionProperties: [ptr, ptr, ptr],
  zeDriverGetExtensionFunctionAddress: [ptr, ptr, ptr],
  zeDeviceGet: [ptr, ptr, ptr],
  zeDeviceGetProperties: [ptr, ptr],
  zeDeviceGetComputeProperties: [ptr, ptr],
  zeDeviceGetModuleProperties: [ptr, ptr],
  zeDeviceGetCommandQueueGroupProperties: [ptr, ptr, ptr],
  zeDeviceGetMemoryProperties: [ptr, ptr, ptr],
  zeContextCreate: [ptr, ptr, ptr],
  zeContextDestroy: [ptr],
  zeMemAllocDevice: [ptr, ptr, size, size, ptr, ptr],
  zeMemAllocHost: [ptr, ptr, size, size, ptr],
  zeMemAllocShared: [ptr, ptr, ptr, size, size, ptr, ptr],
  zeMemGetAddressRange: [ptr, ptr, ptr, ptr],
  zeMemFree: [ptr, ptr],
  zeCommandQueueCreate: [ptr, ptr, ptr, ptr],
  zeCommandQueueDestroy: [ptr],
  zeCommandQueueExecuteCommandLists: [ptr, u32, ptr, ptr],
  zeCommandQueueSynchronize: [ptr, u64],
  zeCommandListCreate: [ptr, ptr, ptr, ptr],
  zeCommandListCreateImmediate: [ptr, ptr, ptr, ptr],
  zeCommandListDestroy: [ptr],
  zeCommandListClose: [ptr],
  zeCommandListReset: [ptr],
  zeCommandListAppendBarrier: [ptr, ...events],
  zeCommandListAppendMemoryCopy: [ptr, ptr, ptr, size, ...events],
  zeCommandListAppendMemoryFill: [ptr, ptr, ptr, size, size, ...events],
  zeCommandListAppendLaunchKernel: [ptr, ptr, ptr, ...events],
  zeCommandListAppendLaunchCooperativeKernel: [ptr, ptr, ptr, ...events],
  zeEventPoolCreate: [ptr, ptr, u32, ptr, ptr],
  zeEventPoolDestroy: [ptr],
  zeEventCreate: [ptr, ptr, ptr],
  zeEventDestroy: [ptr],
  zeEventHostSynchronize: [ptr, u64],
  zeEventHostReset: [ptr],
  zeEventQueryKernelTimestamp: [ptr, ptr],
  zeModuleCreate: [ptr, ptr, ptr, ptr, ptr],
  zeModuleDestroy: [ptr],
  zeModuleDynamicLink: [u32, ptr, ptr],
  zeModuleGetNativeBinary: [ptr, ptr, ptr],
  zeModuleGetKernelNames: [ptr, ptr, ptr],
  zeModuleBuildLogGetString: [ptr, ptr, ptr],
  zeModuleBuildLogDestroy: [ptr],
  zeKernelCreate: [ptr, ptr, ptr],
  zeKernelDestroy: [ptr],
  zeKernelGetName: [ptr, ptr, ptr],
  zeKernelSetGlobalOffsetExp: [ptr, u32, u32, u32],
  zeKernelGetProperties: [ptr, ptr],
  zeKernelSetGroupSize: [ptr, u32, u32, u32],
  zeKernelSetArgumentValue: [ptr, u32, size, ptr],
  zeKernelSetIndirectAccess: [ptr, u32],
  zeKernelSuggestMaxCooperativeGroupCount: [ptr, ptr],
} as const;

type Arguments<Signature> = {
  -readonly [I in keyof Signature]: Signature[I] extends "void *"
    ? Pointer
    : Signature[I] extends "uint64_t"
      ? bigint
      : number;
};

/** Each function gives false for `NOT_READY`. */
export type Api = {
  readonly [Name in keyof typeof signatures]: (...args: Arguments<(typeof signatures)[Name]>) => boolean;
};

const resultNames = new Map(Object.entries(results).map(([name, code]) => [code as number, name as ResultName]));

/** A call that the driver refused, or that this layer refused for it because the driver would not have checked. */
export class ZeError extends Error {
  readonly call: string;
  readonly code: number;
  /** Absent for a code that is newer than this package. */
  readonly result: ResultName | undefined;
  /** An explanation, or the compiler's log. */
  readonly detail: string;

  constructor(call: string, code: number, detail = "") {
    const result = resultNames.get(code);
    const named = result ? `ZE_RESULT_${result}` : `0x${code.toString(16)}`;
    super(`${call} failed with ${named}${detail && `: ${detail}`}`);
    this.call = call;
    this.code = code;
    this.result = result;
    this.detail = detail;
  }
}

type Native = (...args: unknown[]) => number;

function checked(name: string, find: () => Native): (...args: unknown[]) => boolean {
  let native: Native | undefined;
  return (...args) => {
    const code = (native ??= find())(...args);
    if (code > results.NOT_READY) throw new ZeError(name, code);
    return code === results.SUCCESS;
  };
}

const loaded = new Map<string, Api>();

/** Throws if the library cannot be loaded. A function that an old loader lacks fails as an unsupported feature. */
export function loadApi(path: string): Api {
  const known = loaded.get(path);
  if (known) return known;
  const library = koffi.load(path);
  pinLibrary(koffi, path);
  const bind = (name: string, signature: readonly string[]): Native => {
    try {
      return library.func(name, u32, [...signature]);
    } catch {
      return () => results.ERROR_UNSUPPORTED_FEATURE;
    }
  };
  const entries = Object.entries(signatures).map(([name, types]) => [name, checked(name, () => bind(name, types))]);
  const api = Object.fromEntries(entries) as Api;
  loaded.set(path, api);
  return api;
}

/** `zexKernelGetArgumentSize`, which a driver hands out by address. */
export function bindArgumentSize(address: bigint): (kernel: bigint, index: number, bytes: Uint32Array) => boolean {
  return checked("zexKernelGetArgumentSize", () => koffi.decode(address, koffi.proto(u32, [ptr, u32, ptr])));
}

/** Gives the handle or address that a call writes. */
export function created(call: (handle: BigUint64Array) => unknown): bigint {
  const handle = new BigUint64Array(1);
  call(handle);
  return handle[0];
}

export function queryNumber(call: (value: Uint32Array) => unknown): number {
  const value = new Uint32Array(1);
  call(value);
  return value[0];
}

/** Asks how many handles or addresses there are, and then for them. */
export function queryHandles(call: (count: Uint32Array, handles: Pointer) => unknown): bigint[] {
  const handles = new BigUint64Array(queryNumber((count) => call(count, null)));
  const count = Uint32Array.of(handles.length);
  if (handles.length > 0) call(count, handles);
  // The second call may find fewer.
  return [...handles.subarray(0, count[0])];
}

/** Asks how many bytes there are, and then for them. */
export function queryBytes(call: (size: BigUint64Array, bytes: Pointer) => unknown): Uint8Array {
  const length = created((size) => call(size, null));
  const bytes = new Uint8Array(Number(length));
  if (length > 0n) call(BigUint64Array.of(length), bytes);
  return bytes;
}

/** The result of a call, or nothing where the driver refuses it. */
export function optional<A>(call: () => A): A | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof ZeError) return undefined;
    throw error;
  }
}

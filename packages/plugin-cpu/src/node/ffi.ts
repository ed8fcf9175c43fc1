import { loadKoffi } from "@gangway/core/threads";
import type Koffi from "koffi";
import type { Entry } from "../pool/control.ts";

let koffi: typeof Koffi | undefined;
let entryType: ReturnType<typeof Koffi.proto> | undefined;

/** Loads koffi at the first use, so that the Wasm tier does without it. */
export function ffi(): typeof Koffi {
  return (koffi ??= loadKoffi<typeof Koffi>(import.meta.url));
}

/** The entry at an address. Its library must stay loaded while it is called. */
export function linkNative(address: bigint): Entry {
  if (!entryType) {
    // koffi makes a thread's call stack when that thread first loads a library, and crashes in a call without one.
    ffi().load(null);
    entryType = ffi().proto("void", ["uintptr_t", "int"]);
  }
  return ffi().decode(address, entryType) as Entry;
}

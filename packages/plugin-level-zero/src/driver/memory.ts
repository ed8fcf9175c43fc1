import { created, optional, ZeError } from "../abi/api.ts";
import { results } from "../abi/constants.ts";
import { koffi } from "../abi/ffi.ts";
import { deviceMemAllocDesc, hostMemAllocDesc } from "../abi/structs.ts";
import { type Context, Resource } from "./context.ts";

/** Only the device reaches `device` memory. `host` memory is pinned, and `shared` memory moves to whoever uses it. */
export type MemoryKind = "device" | "host" | "shared";

const alignment = 64;
const [onDevice, onHost] = [deviceMemAllocDesc.create(), hostMemAllocDesc.create()];

function allocate({ api, adapter, handle }: Context, kind: MemoryKind, bytes: number): bigint {
  // Atomics on narrow elements touch the whole word around them.
  const padded = Math.ceil(bytes / 4) * 4;
  return created((address) => {
    if (kind === "host") api.zeMemAllocHost(handle, onHost, padded, alignment, address);
    else if (kind === "device") api.zeMemAllocDevice(handle, onDevice, padded, alignment, adapter.handle, address);
    else api.zeMemAllocShared(handle, onDevice, onHost, padded, alignment, adapter.handle, address);
  });
}

export interface Addressed {
  at(byteOffset: number): bigint;
  release(): void;
}

/** Memory that other code allocated in this context, and will free. */
export function borrowMemory({ api, handle }: Context, pointer: bigint, bytes: number): Addressed {
  const call = "zeMemGetAddressRange";
  const [base, size] = [new BigUint64Array(1), new BigUint64Array(1)];
  const refuse = (problem: string): never => {
    throw new ZeError(call, results.ERROR_INVALID_ARGUMENT, `0x${pointer.toString(16)} ${problem}`);
  };
  if (!optional(() => api[call](handle, pointer, base, size)) || size[0] === 0n)
    refuse("is not in an allocation of this device");
  const room = base[0] + size[0] - pointer;
  if (room < bytes) refuse(`has ${room} bytes after it, not ${bytes}`);
  if (pointer % 8n !== 0n) refuse("is not a multiple of 8");
  return { at: (byteOffset) => pointer + BigInt(byteOffset), release: () => {} };
}

/** Its handle is its address. */
export class Allocation extends Resource implements Addressed {
  readonly kind: MemoryKind;
  readonly bytes: number;
  #view: ArrayBuffer | undefined;

  constructor(context: Context, kind: MemoryKind, bytes: number) {
    super(context, () => allocate(context, kind, bytes), ["zeMemFree", context.handle]);
    this.kind = kind;
    this.bytes = bytes;
  }

  at(byteOffset: number): bigint {
    return this.handle + BigInt(byteOffset);
  }

  /** Host or shared memory, in place. It must not be touched after `release`. */
  get buffer(): ArrayBuffer {
    if (this.kind === "device") {
      throw new ZeError("zeMemAllocDevice", results.ERROR_INVALID_ARGUMENT, "the host cannot reach device memory");
    }
    const address = this.handle;
    return (this.#view ??= koffi.view(address, this.bytes));
  }
}

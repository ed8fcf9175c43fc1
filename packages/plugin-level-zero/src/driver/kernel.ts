import type { ForeignParameter, GroupShape, Interval, Size3, WorkGroupInfo } from "@gangway/core";
import { created, queryBytes, queryNumber, ZeError } from "../abi/api.ts";
import { globalOffsetExtension, results, ze } from "../abi/constants.ts";
import { cString } from "../abi/struct.ts";
import { kernelDesc, kernelPreferredGroupSizeProperties, kernelProperties } from "../abi/structs.ts";
import { type Context, Resource } from "./context.ts";
import type { MemoryKind } from "./memory.ts";
import type { Module } from "./module.ts";
import type { Command, Stream } from "./stream.ts";

export interface KernelProperties {
  readonly simdWidth: number;
  /** Group sizes do best as multiples of this. */
  readonly preferredMultiple: number;
  readonly maxGroupThreads: number;
  readonly requiredGroupSize: Size3 | undefined;
  readonly argumentCount: number;
  /** What the kernel reads of each argument, which is less than its size if a part is unused. Old drivers do not tell. */
  readonly argumentBytes: readonly number[] | undefined;
  /** Local memory of fixed size. */
  readonly localBytes: number;
  readonly privateBytes: number;
  readonly spillBytes: number;
}

/** An address, the bytes of a value, or an amount of local memory. */
export type Argument = bigint | Uint8Array | { readonly localBytes: number };

export interface Dispatch {
  readonly groups: Size3;
  readonly groupSize: Size3;
  /** Other than zero only where the kernel `takesOffset`. */
  readonly offset?: Size3;
  readonly args: readonly Argument[];
  /** The kinds of memory that the kernel reaches through addresses that are not arguments. */
  readonly indirect?: readonly MemoryKind[];
  /** All groups run at once. */
  readonly cooperative?: boolean;
  /** See `Stream.append`. */
  readonly timed?: ((interval: Interval) => void) | undefined;
}

const indirectFlags: Record<MemoryKind, number> = {
  host: ze.KERNEL_INDIRECT_ACCESS_FLAG_HOST,
  device: ze.KERNEL_INDIRECT_ACCESS_FLAG_DEVICE,
  shared: ze.KERNEL_INDIRECT_ACCESS_FLAG_SHARED,
};

const address = new BigUint64Array(1);
const groupCounts = new Uint32Array(3);

const product = ([x, y, z]: Size3): number => x * y * z;
const fits = (size: Size3, most: Size3): boolean =>
  size.every((n, axis) => Number.isInteger(n) && n >= 1 && n <= most[axis]);

function kindOf(argument: Argument): ForeignParameter["kind"] {
  return typeof argument === "bigint" ? "buffer" : argument instanceof Uint8Array ? "value" : "local";
}

function create(module: Module, name: string): bigint {
  const names = module.kernelNames();
  if (!names.includes(name)) {
    const detail = `the module has no kernel ${JSON.stringify(name)}; it has ${names.join(", ") || "none"}`;
    throw new ZeError("zeKernelCreate", results.ERROR_INVALID_KERNEL_NAME, detail);
  }
  const desc = kernelDesc.create({ pKernelName: cString(name) });
  return created((handle) => module.context.api.zeKernelCreate(module.handle, desc, handle));
}

/** One kernel of a module. Drivers check few of a launch's limits, so this checks them all. */
export class EntryPoint extends Resource {
  readonly name: string;
  readonly properties: KernelProperties;
  readonly takesOffset: boolean;
  readonly #context: Context;
  readonly #signature: readonly ForeignParameter[] | undefined;
  #offset: Size3 = [0, 0, 0];
  #indirect = 0;

  /** Without a module, the handle stays another's. */
  private constructor(
    context: Context,
    module: Module | undefined,
    make: () => bigint,
    name: string,
    signature: readonly ForeignParameter[] | undefined,
  ) {
    super(module ?? context.adapter.driver, make, module && ["zeKernelDestroy"]);
    this.name = name;
    this.takesOffset = module !== undefined && context.adapter.driver.extensions.has(globalOffsetExtension);
    this.#context = context;
    this.#signature = signature;
    this.properties = this.#readProperties();
  }

  static find(module: Module, name: string): EntryPoint {
    return new EntryPoint(
      module.context,
      module,
      () => create(module, name),
      name,
      module.signatures.get(name)?.parameters,
    );
  }

  /** A kernel that other code made in this context. */
  static borrow(context: Context, handle: bigint, signature: readonly ForeignParameter[]): EntryPoint {
    const name = queryBytes((size, into) => context.api.zeKernelGetName(handle, size, into));
    return new EntryPoint(
      context,
      undefined,
      () => handle,
      new TextDecoder().decode(name).replaceAll("\0", ""),
      signature,
    );
  }

  workGroupInfo(): WorkGroupInfo {
    const { maxGroupThreads, preferredMultiple, simdWidth, requiredGroupSize } = this.properties;
    const { localBytes, privateBytes, spillBytes } = this.properties;
    return {
      maxGroupSize: maxGroupThreads,
      preferredGroupSizeMultiple: preferredMultiple,
      subgroupSize: simdWidth,
      ...(requiredGroupSize && { requiredGroupSize }),
      localMemoryBytes: localBytes,
      privateMemoryBytes: privateBytes,
      spillBytes,
    };
  }

  /** The nearest size that the kernel can run with. The later axes give way first. */
  clampGroupSize(wanted: Size3): Size3 {
    const { requiredGroupSize, maxGroupThreads } = this.properties;
    if (requiredGroupSize) return requiredGroupSize;
    let room = maxGroupThreads;
    const [x, y, z] = wanted.map((threads, axis) => {
      const size = Math.max(1, Math.min(Math.floor(threads), this.#context.adapter.maxGroupSize[axis], room));
      room = Math.floor(room / size);
      return size;
    });
    return [x, y, z];
  }

  /** It depends on the group's size and local memory, so those are set first. */
  maxCooperativeGroups({ groupSize: [x, y = 1, z = 1], localMemoryBytes }: GroupShape): number {
    const local = this.#signature?.flatMap(({ kind }, index) => (kind === "local" ? index : [])) ?? [];
    const localBytes = Math.max(1, Math.floor(localMemoryBytes / local.length));
    this.#setGroupSize([x, y, z]);
    this.#checkLocalMemory(local.map(() => localBytes));
    for (const index of local) this.#setArgument(index, { localBytes });
    return this.#mostCooperating();
  }

  /** Nothing is appended if it throws. */
  launch(
    stream: Stream,
    { groups, groupSize, args, offset = [0, 0, 0], indirect = [], cooperative, timed }: Dispatch,
  ): void {
    const { api, adapter } = this.#context;
    const together = cooperative && product(groups) > 1;
    const call = together ? "zeCommandListAppendLaunchCooperativeKernel" : "zeCommandListAppendLaunchKernel";
    const { argumentCount } = this.properties;
    if (args.length !== argumentCount) {
      throw new ZeError(
        call,
        results.ERROR_INVALID_KERNEL_ARGUMENT_INDEX,
        `${this.name} takes ${argumentCount} arguments, not ${args.length}`,
      );
    }
    if (!fits(groups, adapter.maxGroups)) {
      const detail = `[${groups.join(", ")}] groups are not within [${adapter.maxGroups.join(", ")}]`;
      throw new ZeError(call, results.ERROR_INVALID_GLOBAL_WIDTH_DIMENSION, detail);
    }
    this.#setGroupSize(groupSize);
    this.#checkLocalMemory(
      args.flatMap((arg) => (typeof arg === "object" && "localBytes" in arg ? arg.localBytes : [])),
    );
    // The driver ties an address to its allocation when it is set, so an unchanged argument is set again too.
    args.forEach((argument, index) => this.#setArgument(index, argument));
    const most = cooperative ? this.#mostCooperating() : Infinity;
    if (product(groups) > most) {
      const detail = `${product(groups)} cooperative groups were asked for, and ${most} can run at once`;
      throw new ZeError(call, results.ERROR_INVALID_GLOBAL_WIDTH_DIMENSION, detail);
    }
    const flags = indirect.reduce((all, kind) => all | indirectFlags[kind], 0);
    if (flags !== this.#indirect) api.zeKernelSetIndirectAccess(this.handle, flags);
    this.#indirect = flags;
    if (offset.some((start, axis) => start !== this.#offset[axis]))
      api.zeKernelSetGlobalOffsetExp(this.handle, ...offset);
    this.#offset = offset;
    groupCounts.set(groups);
    const command: Command = (list, signal) => api[call](list, this.handle, groupCounts, signal, 0, null);
    if (together) stream.appendAlone(command, timed);
    else stream.append(command, timed);
  }

  /** One group alone needs nothing of the device. */
  #mostCooperating(): number {
    const { api, adapter } = this.#context;
    return adapter.cooperative
      ? queryNumber((count) => api.zeKernelSuggestMaxCooperativeGroupCount(this.handle, count))
      : 1;
  }

  /** Other code may hold the handle too, so the size is set each time. */
  #setGroupSize(size: Size3): void {
    const nearest = this.clampGroupSize(size);
    if (size.some((threads, axis) => threads !== nearest[axis])) {
      const detail = `${this.name} cannot run in groups of [${size.join(", ")}]; the nearest is [${nearest.join(", ")}]`;
      throw new ZeError("zeKernelSetGroupSize", results.ERROR_INVALID_GROUP_SIZE_DIMENSION, detail);
    }
    this.#context.api.zeKernelSetGroupSize(this.handle, ...nearest);
  }

  #checkLocalMemory(amounts: readonly number[]): void {
    const { maxLocalBytes } = this.#context.adapter;
    const total = amounts.reduce((sum, bytes) => sum + bytes, this.properties.localBytes);
    if (total <= maxLocalBytes && amounts.every((bytes) => Number.isInteger(bytes) && bytes > 0)) return;
    const detail = `local memory of [${amounts.join(", ")}] bytes, ${total} in all, is not from 1 to ${maxLocalBytes}`;
    throw new ZeError("zeKernelSetArgumentValue", results.ERROR_INVALID_KERNEL_ARGUMENT_SIZE, detail);
  }

  #setArgument(index: number, argument: Argument): void {
    const { api } = this.#context;
    const kind = kindOf(argument);
    const expected = this.#signature?.[index]?.kind ?? kind;
    if (expected !== kind && expected !== "word")
      this.#refuseArgument(index, `a ${expected} argument, not a ${kind} one`);
    if (typeof argument === "object" && "localBytes" in argument) {
      api.zeKernelSetArgumentValue(this.handle, index, argument.localBytes, null);
      return;
    }
    const value = typeof argument === "bigint" ? address.fill(argument) : argument;
    const { byteLength } = value;
    const declared = kind === "value" ? this.#signature?.[index]?.bytes : byteLength;
    const bytes = declared ?? Math.max(byteLength, this.properties.argumentBytes?.[index] ?? 0);
    if (bytes !== byteLength) this.#refuseArgument(index, `${bytes} bytes, not ${byteLength}`);
    api.zeKernelSetArgumentValue(this.handle, index, bytes, value);
  }

  #refuseArgument(index: number, expectation: string): never {
    const detail = `argument ${index} of ${this.name} is ${expectation}`;
    throw new ZeError("zeKernelSetArgumentValue", results.ERROR_INVALID_KERNEL_ARGUMENT_SIZE, detail);
  }

  #readProperties(): KernelProperties {
    const { api, adapter } = this.#context;
    const { apiVersion, argumentSize } = adapter.driver;
    const preferred = kernelPreferredGroupSizeProperties.create();
    const read = kernelProperties.query(
      (into) => api.zeKernelGetProperties(this.handle, into),
      apiVersion >= ze.API_VERSION_1_2 ? preferred : null,
    );
    const sizeOf =
      argumentSize && ((index: number): number => queryNumber((bytes) => argumentSize(this.handle, index, bytes)));
    return {
      simdWidth: read.maxSubgroupSize,
      preferredMultiple: kernelPreferredGroupSizeProperties.read(preferred).preferredMultiple || read.maxSubgroupSize,
      maxGroupThreads: Math.min(read.maxSubgroupSize * read.maxNumSubgroups || Infinity, adapter.maxGroupThreads),
      requiredGroupSize:
        read.requiredGroupSizeX > 0
          ? [read.requiredGroupSizeX, read.requiredGroupSizeY, read.requiredGroupSizeZ]
          : undefined,
      argumentCount: read.numKernelArgs,
      argumentBytes: sizeOf && Array.from({ length: read.numKernelArgs }, (_, index) => sizeOf(index)),
      localBytes: read.localMemSize,
      privateBytes: read.privateMemSize,
      spillBytes: read.spillMemSize,
    };
  }
}

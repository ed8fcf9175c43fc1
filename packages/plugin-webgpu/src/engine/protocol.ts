/** What the device asks of the engine, which may be on another thread. Buffers and pipelines go by number. */

export interface AdapterDescription {
  readonly options: GPURequestAdapterOptions;
  readonly vendor: string;
  readonly name: string;
  readonly driver: string;
  readonly software: boolean;
  /** Given where subgroups always have this size. */
  readonly subgroupSize: number | undefined;
  /** Threads that part in a branch or a loop are together again after it. WGSL itself does not promise that. */
  readonly reconverges?: boolean;
  /** WebGPU adds no checks to shaders that say `checksItself`, as long as there are no others. */
  readonly unchecked?: boolean;
  readonly timestamps: boolean;
  /** The optional features that shaders can use. */
  readonly features: readonly GPUFeatureName[];
  readonly limits: Limits;
}

export const limitNames = [
  "maxBufferSize",
  "maxStorageBufferBindingSize",
  "maxStorageBuffersPerShaderStage",
  "maxComputeWorkgroupsPerDimension",
  "maxComputeInvocationsPerWorkgroup",
  "maxComputeWorkgroupSizeX",
  "maxComputeWorkgroupSizeY",
  "maxComputeWorkgroupSizeZ",
  "maxComputeWorkgroupStorageSize",
] as const;

export type Limits = Readonly<Record<(typeof limitNames)[number], number>>;

/** Large copies go in pieces of this size, so that the two threads and the GPU work at the same time. */
export const pieceBytes = 2 ** 21;

/** Offsets and sizes are multiples of 4. */
export interface Extent {
  readonly buffer: number;
  readonly offset: number;
  readonly bytes: number;
}

export interface Binding {
  readonly group: number;
  readonly binding: number;
  readonly type: GPUBufferBindingType;
  /** The size of a uniform, or the least size of a storage buffer. */
  readonly bytes?: number;
}

export interface Build {
  readonly op: "build";
  readonly pipeline: number;
  readonly code: string;
  /** By default `main`. */
  readonly entryPoint?: string;
  readonly constants?: Record<string, number>;
  /** In the order of their groups and numbers. */
  readonly bindings: readonly Binding[];
  /** Every index in it is proven or checked, and it reads no group memory that it has not written. */
  readonly checksItself?: boolean;
}

/** The bindings of our own shaders: the parameters, and then the arrays. */
export function ownBindings(parameterBytes: number, writable: readonly boolean[]): Binding[] {
  return [
    { group: 0, binding: 0, type: "uniform", bytes: parameterBytes },
    ...writable.map((writes, i): Binding => ({
      group: 0,
      binding: i + 1,
      type: writes ? "storage" : "read-only-storage",
    })),
  ];
}

/** Submits what is batched, and hands out WebGPU's own objects. */
export interface Lend {
  readonly op: "lend";
  readonly buffer?: number;
  readonly pipeline?: number;
  readonly receive: (lent: Lent) => void;
}

export interface Lent {
  readonly device: GPUDevice;
  readonly buffer: GPUBuffer | undefined;
  readonly pipeline: GPUComputePipeline | undefined;
}

/** These cannot cross to another thread. */
export type LocalCommand =
  | Lend
  | { readonly op: "adoptBuffer"; readonly buffer: number; readonly native: GPUBuffer }
  | ({ readonly op: "adoptPipeline"; readonly native: GPUComputePipeline } & Pick<Build, "pipeline" | "bindings">);

export interface Dispatch {
  readonly op: "dispatch";
  readonly pipeline: number;
  /** One for each storage binding, which takes all of it unless there are `views`. */
  readonly buffers: readonly number[];
  readonly views?: readonly Omit<Extent, "buffer">[];
  /** The words of the uniform bindings, each of which starts a slot. */
  readonly parameters: readonly number[];
  readonly groups: readonly [number, number, number];
  /** The reply's interval covers it. */
  readonly timed?: boolean;
}

/** Reads into the request's data, from `at`. */
export interface Read extends Extent {
  readonly op: "read";
  readonly at: number;
  /** Skipped if this part of the data, which earlier reads have filled, is all zero. */
  readonly unlessZero?: { readonly at: number; readonly bytes: number };
}

export type Command =
  | Build
  | Dispatch
  | Read
  | LocalCommand
  // The reply's text is the compiler's log.
  | { readonly op: "check"; readonly code: string }
  | { readonly op: "allocate"; readonly buffer: number; readonly bytes: number }
  | { readonly op: "free"; readonly buffer: number }
  | { readonly op: "forget"; readonly pipeline: number }
  // At most a piece, from the start of the request's data.
  | ({ readonly op: "write" } & Extent)
  | ({ readonly op: "clear" } & Extent)
  | { readonly op: "copy"; readonly from: Extent; readonly to: Extent }
  // Starts what has been batched so far.
  | { readonly op: "submit" }
  // The reply comes when the GPU has done all before this.
  | { readonly op: "wait" };

/** Requests take effect in the order of sending. */
export type Request =
  // The reply's text is the JSON of the `AdapterDescription`s.
  | { readonly kind: "discover" }
  | { readonly kind: "open"; readonly device: number; readonly adapter: AdapterDescription }
  | { readonly kind: "run"; readonly device: number; readonly commands: readonly Command[] }
  | { readonly kind: "close"; readonly device: number };

export const statuses = ["done", "unavailable", "lost", "outOfMemory", "refused", "invalid"] as const;
export type Status = (typeof statuses)[number];

export interface Reply {
  /** `refused` is a shader that did not build, and `invalid` an object of other code that cannot be used. */
  readonly status: Status;
  /** For a failure, its cause. */
  readonly text: string;
  readonly interval?: Interval | undefined;
}

/** In milliseconds on the GPU's clock. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

export function hullOf(first: Interval | undefined, second: Interval): Interval {
  return first ? { start: Math.min(first.start, second.start), end: Math.max(first.end, second.end) } : second;
}

/** Thrown inside the engine to end a request with this status. */
export class Failure extends Error {
  readonly status: Status;

  constructor(status: Status, message: string) {
    super(message);
    this.status = status;
  }
}

/** Anything unforeseen counts as the loss of the device. */
export function failureReply(error: unknown): Reply {
  const text = error instanceof Error ? error.message : String(error);
  return { status: error instanceof Failure ? error.status : "lost", text };
}

export type Data = Float64Array | Float32Array | Int32Array | Uint8Array;
export type Argument = number | Data;
/** `huge` fills a GPU, and takes a plain loop minutes. */
export const sizes = ["small", "middle", "large", "huge"] as const;
export type Size = (typeof sizes)[number];

/** One job, written once as a loop with a directive and once for each peer, under `peers/`. */
export interface Workload<Args extends readonly Argument[] = never> {
  readonly name: string;
  /** What `make` takes at each size. */
  readonly sizes: Readonly<Record<Size, number>>;
  /** The directive says `fastmath`, so each peer gets its own form of that. */
  readonly fastmath?: boolean;
  /** The relative error allowed in the result. With 0, Gangway must give the plain loop's bits. */
  readonly tolerance: number;
  /** The arguments, for peers too. The last one takes the result, which does not depend on what it held. */
  readonly make: (size: number) => [...Args];
  readonly run: (...args: Args) => void;
}

export type AnyWorkload = Omit<Workload, "make" | "run"> & {
  readonly make: (size: number) => Argument[];
  readonly run: (...args: Argument[]) => void;
};

export function workload<Args extends readonly Argument[]>(definition: Workload<Args>): AnyWorkload {
  return definition as unknown as AnyWorkload;
}

/** The same numbers in every process, spread evenly between two bounds. */
export function noise<T extends Data>(array: T, low: number, high: number, seed = 1): T {
  let state = seed;
  for (let i = 0; i < array.length; i++) {
    // This is `state * 48271 % (2 ** 31 - 1)`, which takes several times as long on doubles.
    const upper = Math.imul(state >>> 15, 48271);
    const sum = (Math.imul(state & 0x7fff, 48271) + ((upper & 0xffff) << 15) + (upper >>> 16)) | 0;
    state = (sum & 0x7fffffff) + (sum >>> 31);
    array[i] = low + ((high - low) * state) / 2147483647;
  }
  return array;
}

/** How one kernel is laid over a GPU. Every strategy that a `Tuner` gives for a kernel leads to the same answer. */
export interface Strategy {
  /** In place of the device's usual size. */
  readonly groupSize?: number;
  /** Where outer loops can fill a group, it takes this much of the innermost, as a logarithm. */
  readonly rowShift?: number;
  readonly tile?: Tile;
  /**
   * This many threads run each iteration and share its independent inner loops: a whole group, a subgroup, or fewer.
   * Fewer are then the subgroup that the code's shuffles and barriers mean.
   */
  readonly team?: number;
  /** Teams also share inner loops that must run in order. */
  readonly relays?: boolean;
  /** A team's members lie a row of threads apart, and relay one loop. It needs no subgroups. */
  readonly acrossColumns?: boolean;
  readonly turns?: Turns;
  /** With a staged tile: the product is wanted in a band only. */
  readonly banded?: boolean;
  /** There is a thread for each iteration or tile, so none loops. */
  readonly once?: boolean;
  /** Short inner loops are written out, given these values of parameters. */
  readonly unrolled?: Pins;
  /** This many iterations of an inner loop share the loop that is nested in it. */
  readonly jammed?: number;
  /** For each array, the length of the copy that each group folds into, or 0. */
  readonly groupCopies?: readonly number[];
  /** For each array, the length of the copy that each thread folds into, or 0. */
  readonly threadCopies?: readonly number[];
  /** It is for the kernel of a `Tabulation`. */
  readonly tabulated?: boolean;
  /** Local arrays live in scratch memory. */
  readonly spillsLocals?: boolean;
  /** What `widenAccesses` may rely on. */
  readonly alignment?: Alignment;
}

export type Pins = readonly (readonly [position: number, value: number])[];

/** A member of a team takes `count` iterations of its shared loops at a time. */
export interface Turns {
  /** A power of two, unless `least` is given. */
  readonly count: number;
  /** Given if `count` turns are enough for those loops: how many of them every member needs. */
  readonly least?: number;
}

/** A thread runs this many iterations of the innermost grid loops side by side. All are powers of two. */
export interface Tile {
  readonly x: number;
  readonly y: number;
  /** By default 1. */
  readonly z?: number;
  /** Its iterations along x are this far apart: 1, or a subgroup's size so that narrow accesses still coalesce. */
  readonly spacing: number;
  /** Without spacing, tiles start this far after a multiple of `x`. */
  readonly skew?: number;
  /** This many threads at the start of a row have no tile, so that a subgroup's stores start on a cache line. */
  readonly lead?: number;
  /** Tiles keep to the interior of the grid, where tests of indices go these ways. */
  readonly guesses?: readonly number[];
  /** Only the tiles are run, or only what lies around them. By default a launch runs both. */
  readonly part?: "inside" | "around";
  /** An inner loop reads through group memory. The group must be 16 threads by 16. */
  readonly staged?: boolean;
  /** The iterations of that loop in one chunk: 8, or by default 16. */
  readonly depth?: number;
}

export interface Alignment {
  /** The positions of the arrays that start at a multiple of 16 bytes. */
  readonly arrays: readonly number[];
  /** The positions of the parameters that are multiples of 4. */
  readonly params: readonly number[];
  /** Given where an access may have up to 16 lanes, and not just 4: those of them that are multiples of 16. */
  readonly wideParams?: readonly number[];
}

/** What is known to divide the parameter at a position. */
export function divisorOf({ params, wideParams }: Alignment, position: number): number {
  return wideParams?.includes(position) ? 16 : params.includes(position) ? 4 : 1;
}

/** The most elements of this size in one access. */
export function lanesOf({ wideParams }: Alignment, bytes: number): number {
  return Math.min(wideParams ? 16 : 4, 16 / bytes);
}

export function cellsOf({ x, y, z = 1 }: Tile): number {
  return x * y * z;
}

/** Chooses how to lay a kernel over a GPU, from its code and the sizes of one launch. */
import type { LaunchRequest } from "../../launch/binding.ts";
import type { ArrayDecl, Kernel } from "../../nodes/nodes.ts";
import { elements, isFloat } from "../../nodes/types.ts";
import { effectsOf, isHandWritten } from "../../nodes/walk.ts";
import { type Band, findBand } from "./band.ts";
import { RecentChoices } from "./recent-choices.ts";
import { findJammable } from "./jam.ts";
import type { GridCapabilities } from "./lower-grid.ts";
import { findFolds, type Fold, mostScratchBytes } from "./private-memory.ts";
import { type Alignment, cellsOf, type Pins, type Strategy } from "./strategy.ts";
import { TeamChoice } from "./team-choice.ts";
import { TileChoice } from "./tile-choice.ts";
import { Traits } from "./traits.ts";
import { mostUnrolledTrips, unrollLoops, walkingLoops } from "./unroll.ts";

export interface TuningLimits {
  /** The threads that the device runs at once. */
  readonly residentThreads: number;
  /** Group memory that copies of arrays may take. */
  readonly groupCopyBytes: number;
  /** Group memory for staging loads. The barriers are in loops over the group's number and parameters. */
  readonly stagingBytes?: number;
  /** Larger local arrays go to scratch memory. */
  readonly localBytes: number;
  /** Floats can be added atomically at speed, in group memory too. */
  readonly floatAtomics?: boolean;
  /** One access can move 16 bytes of narrow elements. */
  readonly narrowLanes?: boolean;
  /** The emitter can treat a strategy's `team` of fewer lanes as a subgroup, with a path of its own. */
  readonly smallTeams?: boolean;
  /** Loops with `exp`, `log` and the like get tiles too. */
  readonly tilesHeavyLoops?: boolean;
  /** The most threads of a group, if that is more than its usual size. */
  readonly largestGroup?: number;
  /** The plugin takes strategies with `acrossColumns`. */
  readonly relaysColumns?: boolean;
  /** The plugin launches each strategy as it is, with as many groups as `maxGroups` allows. */
  readonly takesAnyGroups?: boolean;
}

export interface ArrayFacts {
  readonly length: number;
  /** From an address that is a multiple of 16. */
  readonly byteOffset: number;
}

/** What a choice is made from. */
export interface Situation extends Pick<LaunchRequest, "grid" | "scalars" | "work"> {
  readonly iterations: number;
  readonly arrays: readonly ArrayFacts[];
  readonly alignment: Alignment;
  /** Floats are folded in an order that the layout decides, so it may depend on the launch's values alone. */
  readonly orderShows: boolean;
}

/** Up to these lengths, each thread folds floats into a copy of its own even where the order is free. */
const [longestThreadCopy, longestBesideAtomics] = [4096, 32];
/** Writing loops out takes longer to build, which a launch must have this much work for each resident thread to repay. */
const leastUnrolledWork = 64;
const mostPinnings = 4;

const ceilToPowerOfTwo = (count: number): number => 2 ** Math.ceil(Math.log2(Math.max(count, 1)));

/** One form of the kernel's code. */
interface Form {
  readonly tiles: TileChoice;
  readonly jammable: boolean;
}

export class Tuner {
  /** Right for every launch, and chosen for small ones. */
  readonly plain: Strategy;
  readonly #kernel: Kernel;
  readonly #capabilities: GridCapabilities;
  readonly #limits: TuningLimits;
  readonly #traits: Traits;
  readonly #folds: ReadonlyMap<ArrayDecl, Fold>;
  /** The positions of the parameters that indices are made of, and of those that tests and inner loops depend on. */
  readonly #indexParams: readonly number[];
  readonly #shapeParams: readonly number[];
  /** The greatest divisor of a parameter that matters to some access. */
  readonly #widest: number;
  /** By their pins. */
  readonly #forms = new Map<string | undefined, Form>();
  #teams: TeamChoice | undefined;
  readonly #band: { readonly shape: Band; readonly tiles: TileChoice } | undefined;
  /** An iteration has no loop. */
  readonly #isStraight: boolean;
  readonly #foldsFloats: boolean;
  readonly #recent: RecentChoices;

  constructor(kernel: Kernel, capabilities: GridCapabilities, limits: TuningLimits) {
    const traits = new Traits(kernel);
    this.plain = traits.localBytes > limits.localBytes && !isHandWritten(kernel) ? { spillsLocals: true } : {};
    this.#kernel = kernel;
    this.#capabilities = capabilities;
    this.#limits = limits;
    this.#traits = traits;
    this.#folds = kernel.grid.length > 0 ? findFolds(kernel) : new Map();
    const factors = new Set(traits.accesses.flatMap(({ index }) => index.flatMap((term) => term.factors)));
    const positions = kernel.params.map((_, position) => position);
    const shape = limits.stagingBytes ? findBand(kernel) : undefined;
    this.#band = shape && { shape, tiles: new TileChoice(shape.kernel, capabilities, limits) };
    this.#shapeParams = positions.filter(
      (position) => traits.shaping.has(kernel.params[position]) || shape?.dependsOn(position),
    );
    this.#indexParams = positions.filter((position) => {
      const param = kernel.params[position];
      const bounds = kernel.grid.length > 1 && (traits.shaping.has(param) || kernel.grid.includes(param));
      return factors.has(param) || bounds;
    });
    const narrow = kernel.grid.length > 1 && kernel.arrays.some(({ element }) => elements[element].bytes < 4);
    this.#widest = narrow && limits.narrowLanes ? 16 : 4;
    const { ops } = effectsOf(traits.iteration);
    this.#isStraight = !ops.has("for") && !ops.has("loop");
    this.#foldsFloats = kernel.results.some(({ type }) => isFloat(type));
    const { length: arrays } = kernel.arrays;
    this.#recent = new RecentChoices(
      arrays + this.#indexParams.length,
      1 + kernel.grid.length + arrays + this.#shapeParams.length,
    );
  }

  /** Whether threads load the same elements, so that fewer of them at once might share the caches better. */
  get sharesLoads(): boolean {
    return this.#traits.sharesLoads;
  }

  /**
   * What decides the order of a sum depends on the launch's own values alone, so it rounds alike every time.
   * A launch like a recent one gets the same object.
   */
  choose(request: LaunchRequest, arrays: readonly ArrayFacts[]): Strategy {
    const { grid, work, scalars } = request;
    let iterations = 1;
    for (const trips of grid) iterations *= trips;
    // A launch that is over in a few microseconds gains nothing by code of its own.
    const { residentThreads } = this.#limits;
    const small = this.#isStraight
      ? iterations < residentThreads && work < 64 * residentThreads
      : work < 8 * residentThreads && work < 512 * iterations;
    if (grid.length === 0 || (small && this.#folds.size === 0)) return this.plain;
    const { facts } = this.#recent;
    let at = 0;
    for (const { byteOffset } of arrays) facts[at++] = byteOffset % 16;
    for (const position of this.#indexParams) facts[at++] = this.#divisorOf(scalars[position]);
    facts[at++] = work;
    for (const trips of grid) facts[at++] = trips;
    for (const { length } of arrays) facts[at++] = this.#isStraight && this.#folds.size === 0 ? 0 : length;
    for (const position of this.#shapeParams) facts[at++] = scalars[position];
    const loose = this.#isStraight && this.#folds.size === 0 && !this.#foldsFloats && iterations < 2 ** 29;
    return this.#recent.find() ?? this.#recent.add(this.#decide(request, arrays, iterations, small), loose);
  }

  #divisorOf(scalar: number): number {
    return scalar % this.#widest === 0 ? this.#widest : scalar % 4 === 0 ? 4 : 1;
  }

  #decide(request: LaunchRequest, arrays: readonly ArrayFacts[], iterations: number, small: boolean): Strategy {
    const { grid, work, scalars } = request;
    const copies = this.#copies(arrays, work);
    const { subgroupSize = 32, groupSize } = this.#capabilities;
    if (small || (copies?.groupSize ?? groupSize) < subgroupSize)
      return copies ? { ...this.plain, ...copies } : this.plain;

    const multiples = (of: number): number[] => this.#indexParams.filter((at) => this.#divisorOf(scalars[at]) >= of);
    const alignment = {
      arrays: arrays.flatMap(({ byteOffset }, position) => (byteOffset % 16 === 0 ? [position] : [])),
      params: multiples(4),
      ...(this.#limits.narrowLanes && { wideParams: multiples(16) }),
    };
    const orderShows = this.#foldsFloats || copies?.threadCopies !== undefined;
    const situation = { grid, scalars, work, iterations, arrays, alignment, orderShows };
    const layout = this.#layout(situation, copies !== undefined);
    const sparse = iterations * (layout.team ?? 1) < this.#limits.residentThreads / 4 && !copies && !layout.tile;
    const once = !copies && this.#isStraight && this.#fitsOnce(situation, layout);
    return {
      ...this.plain,
      ...(sparse && { groupSize: 2 * subgroupSize }),
      ...(once && { once }),
      alignment,
      ...layout,
      ...copies,
    };
  }

  /** Whether a launch twice as large could still have a thread for each iteration or tile. */
  #fitsOnce({ grid, iterations }: Situation, { tile }: Strategy): boolean {
    if (!this.#limits.takesAnyGroups || this.plain.spillsLocals || this.#kernel.results.length > 0) return false;
    const { maxGroups } = this.#capabilities;
    const fits = grid.every((trips, depth) => 2 * trips <= maxGroups[grid.length - 1 - depth]);
    // Groups overhang the grid, by less than half along each axis.
    return fits && !this.#traits.mayFault && (iterations / (tile ? cellsOf(tile) : 1)) * 2 ** grid.length <= 2 ** 29;
  }

  #forBand(situation: Situation): Strategy | undefined {
    if (!this.#band) return undefined;
    const { shape, tiles } = this.#band;
    const { width, area } = shape.measure(situation);
    // Smaller tiles waste less along the band's edge, and spread more evenly over the device.
    const widened = { ...shape.widen(situation), iterations: area / 1.5 };
    const fills = width < 2 ** 30 && 4 * area >= situation.grid[0] * width;
    const product = fills && shape.staysInside(widened, situation.arrays) ? tiles.forProduct(widened) : undefined;
    if (!product?.tile?.staged) return undefined;
    const { alignment } = situation;
    const added =
      widened.scalars.length > situation.scalars.length && width % 4 === 0 ? [situation.scalars.length] : [];
    return { ...product, banded: true, alignment: { ...alignment, params: [...alignment.params, ...added] } };
  }

  #layout(situation: Situation, copied: boolean): Strategy {
    const whole = this.#formFor(undefined)!;
    const product = copied ? undefined : (whole.tiles.forProduct(situation) ?? this.#forBand(situation));
    if (product) return product;
    const unrolled = this.#pinsFor(situation);
    const written = unrolled && this.#formFor(unrolled);
    this.#teams ??= new TeamChoice(this.#kernel, this.#traits, this.#capabilities, this.#limits);
    const team = this.#teams.choose(situation, copied);
    const { tiles, jammable } = written ?? whole;
    if (team && !tiles.straightensRows(situation)) return team;
    return {
      ...(written && { unrolled }),
      ...(jammable ? { jammed: this.#kernel.fastmath === "f32" ? 16 : 8 } : tiles.choose(situation)),
    };
  }

  /** The values that make inner loops short, if any loop is worth writing out. */
  #pinsFor({ scalars, work, orderShows }: Situation): Pins | undefined {
    if (work < leastUnrolledWork * this.#limits.residentThreads || this.#traits.isHeavy) return undefined;
    const pins = new Map<number, number>();
    let constant = false;
    for (const { args } of walkingLoops(this.#traits)) {
      const end = args[1];
      const position = this.#kernel.params.findIndex((param) => param === end);
      constant ||= end.op === "const" && end.value <= mostUnrolledTrips;
      // Whether a parameter is still pinned depends on earlier launches.
      if (position >= 0 && !orderShows && scalars[position] >= 1 && scalars[position] <= mostUnrolledTrips)
        pins.set(position, scalars[position]);
    }
    return constant || pins.size > 0 ? [...pins] : undefined;
  }

  #formFor(pins: Pins | undefined): Form | undefined {
    const key = pins?.join();
    if (!this.#forms.has(key) && this.#forms.size <= mostPinnings) {
      const kernel = pins ? unrollLoops(this.#kernel, pins) : this.#kernel;
      const tiles = new TileChoice(kernel, this.#capabilities, this.#limits);
      this.#forms.set(key, { tiles, jammable: findJammable(kernel).size > 0 });
    }
    return this.#forms.get(key);
  }

  #copies(arrays: readonly ArrayFacts[], work: number): Strategy | undefined {
    const { floatAtomics, residentThreads } = this.#limits;
    let room = this.#limits.groupCopyBytes;
    const [groupCopies, threadCopies] = [arrays.map(() => 0), arrays.map(() => 0)];
    for (const [array, { update }] of this.#folds) {
      const position = this.#kernel.arrays.indexOf(array);
      const length = ceilToPowerOfTwo(arrays[position].length);
      const float = isFloat(update.type);
      const bytes = length * (float ? 8 : 4);
      if (float && (array.reduced || length <= (floatAtomics ? longestBesideAtomics : longestThreadCopy)))
        threadCopies[position] = length;
      else if ((!float || floatAtomics) && bytes <= room && work >= Math.max(residentThreads, 1024 * length)) {
        groupCopies[position] = length;
        room -= bytes;
      }
    }
    const threadBytes = 8 * threadCopies.reduce((sum, length) => sum + length, 0);
    if (threadBytes === 0) return groupCopies.some(Boolean) ? { groupCopies } : undefined;
    const fitting = Math.max(1, mostScratchBytes / ceilToPowerOfTwo(threadBytes));
    return { groupCopies, threadCopies, groupSize: Math.min(this.#capabilities.groupSize / 2, fitting) };
  }
}

/**
 * Few iterations that each fold a long loop, in any order, cannot fill a device: sums of columns, or a product of two
 * tall matrices. They become two kernels. The first folds each part of that loop into an array of partial results,
 * and the second is the original with those in place of the loop.
 */
import { Builder, parameter } from "../../build/builder.ts";
import { constantOf } from "../../build/fold.ts";
import { Rewriter } from "../../build/rewriter.ts";
import type { LaunchRequest } from "../../launch/binding.ts";
import type { ArrayDecl, For, Kernel, Statement, Value } from "../../nodes/nodes.ts";
import { reductionIdentity } from "../../nodes/reductions.ts";
import type { ElementType } from "../../nodes/types.ts";
import { effectsOf, gridLoops, isHandWritten } from "../../nodes/walk.ts";
import { removeDeadCode } from "../../passes/dead-code.ts";
import { HostValues, type Sizes } from "./host-values.ts";
import { type AccessTraits, Traits, weightOf } from "./traits.ts";

export interface SplitLaunch {
  /** To be launched in this order. Each takes the original's arrays, and then `partials`. */
  readonly requests: readonly [LaunchRequest, LaunchRequest];
  /** The elements of each array of partial results. */
  readonly length: number;
}

/**
 * How many partial `results` for each resident thread fill the device, the `shortest` part that repays one, and how
 * many parts must be `wanted` for teams not to do as well.
 */
const aims = {
  product: { results: 4, shortest: 256, wanted: 3 },
  rows: { results: 1 / 8, shortest: 1024, wanted: 32 },
  columns: { results: 2, shortest: 80, wanted: 8 },
};
/** Parts are whole chunks of a staged product, and keep the alignment of their rows. */
const granule = 16;
const fewestParts = 3;
/** For each resident thread. With less, a second launch costs more than it gains. */
const leastWork = 16;

export function findSplit(kernel: Kernel, residentThreads: number): Split | undefined {
  const grid = gridLoops(kernel);
  const { ops } = effectsOf(kernel.body);
  if (grid.length === 0 || grid.length > 2 || kernel.aliased || kernel.results.length > 0 || isHandWritten(kernel))
    return undefined;
  if ((["fault", "print", "declare", "update", "atomic"] as const).some((op) => ops.has(op))) return undefined;
  const { body } = grid.at(-1)!;
  const loop = body.find((each): each is For => each.op === "for" && weightOf([each]) >= 0.75 * weightOf(body));
  const reductions = loop?.schedule.independent ?? [];
  if (!loop || reductions.length === 0 || constantOf(loop.args[0]) !== 0 || constantOf(loop.args[2]) !== 1)
    return undefined;
  const { stores, exits } = effectsOf(body.slice(0, body.indexOf(loop) + 1));
  const fits =
    stores.size + exits.size === 0 &&
    [...grid, loop].every(({ index }) => index.type === "i32") &&
    reductions.every(({ variable: { type } }) => type !== "bool" && type !== "i64") &&
    new HostValues(kernel.params).knows(loop.args[1]);
  const inner = fits ? new Traits(kernel).accesses.filter(({ walks }) => walks.includes(loop)) : [];
  // Where all iterations read the same elements, teams do as well in one launch.
  return inner.some(({ varies }) => varies[0]) ? new Split(kernel, loop, inner, residentThreads) : undefined;
}

export class Split {
  readonly partials: readonly ArrayDecl[];
  readonly #original: Kernel;
  readonly #loop: For;
  readonly #cut: (
    sizes: Sizes,
  ) => { readonly parts: number; readonly span: number; readonly trips: number } | undefined;
  readonly #residentThreads: number;
  #kernels: readonly [Kernel, Kernel] | undefined;

  /** `inner` has the accesses that move with the loop. */
  constructor(original: Kernel, loop: For, inner: readonly AccessTraits[], residentThreads: number) {
    this.partials = loop.schedule.independent!.map(({ variable }) => ({
      name: `parts of ${variable.name}`,
      element: variable.type as ElementType,
    }));
    this.#original = original;
    this.#loop = loop;
    this.#residentThreads = residentThreads;
    const only = (axis: number): boolean => inner.some(({ varies }) => varies[axis] && !varies[1 - axis]);
    const alongRows = inner.some(({ varies, strideX, strideInner }) => varies[0] && strideX !== 1 && strideInner === 1);
    const aim = only(0) && only(1) ? aims.product : alongRows ? aims.rows : aims.columns;
    const values = new HostValues(original.params);
    values.knows(loop.args[1]);
    this.#cut = values.remember(({ grid, scalars }) => {
      const trips = values.given(scalars)(loop.args[1]);
      const wanted = (aim.results * residentThreads) / grid.reduce((all, each) => all * each);
      const span = spanNear(Math.max(aim.shortest, trips / wanted), trips);
      const parts = Math.floor(trips / span);
      return wanted >= aim.wanted && parts >= fewestParts ? { parts, span, trips } : undefined;
    });
  }

  /** Nothing, if the launch is better left whole. It depends on the request alone, and so does the rounding. */
  plan(request: LaunchRequest): SplitLaunch | undefined {
    const { grid, scalars, work } = request;
    const cut = work >= leastWork * this.#residentThreads && this.#cut(request);
    if (!cut) return undefined;
    const { parts, span, trips } = cut;
    const [first, second] = (this.#kernels ??= [this.#foldParts(), this.#finish()]);
    const left = trips - parts * span;
    return {
      requests: [
        { kernel: first, scalars: [...scalars, parts, span], grid: [parts, ...grid], work },
        { kernel: second, scalars: [...scalars, parts, left], grid, work: (work / trips) * (parts + left) },
      ],
      length: grid.reduce((all, each) => all * each, parts),
    };
  }

  /** Where a part's result is, for the iteration that is being copied. */
  #place(copy: Rewriter, part: Value): Value {
    const { b } = copy;
    return gridLoops(this.#original).reduce(
      (place, { index, args }) => b.add(b.mul(place, args[1]), copy.value(index)),
      part,
    );
  }

  #foldParts(): Kernel {
    const [original, loop] = [this.#original, this.#loop];
    const [parts, span] = [parameter("parts", "i32"), parameter("span", "i32")];
    const b = new Builder();
    const zero = b.constant("i32", 0);
    const fold = (part: Value): void => {
      const copy = new Replacing(b, loop, () => {
        const reductions = loop.schedule.independent!;
        for (const { variable, op } of reductions)
          b.set(variable, b.like(variable, reductionIdentity(op, variable.type)));
        copy.stretch(b.mul(part, span), span, 256);
        reductions.forEach(({ variable }, i) => b.store(this.partials[i], [this.#place(copy, part), b.get(variable)]));
        copy.skipRest(gridLoops(original).at(-1)!.body);
      });
      copy.body(original.body);
    };
    b.for(zero, parts, fold, { schedule: { independent: [] } });
    return { ...this.#derived(b, [parts, span]), grid: [parts, ...original.grid] };
  }

  #finish(): Kernel {
    const loop = this.#loop;
    const [parts, left] = [parameter("parts", "i32"), parameter("left", "i32")];
    const b = new Builder();
    const { independent } = loop.schedule;
    const copy: Replacing = new Replacing(b, loop, () => {
      const take = (part: Value): void =>
        independent!.forEach(({ variable, op }, i) => {
          const partial = b.load(this.partials[i], [this.#place(copy, part)]);
          b.set(variable, b.op(op, variable.type, b.get(variable), partial));
        });
      b.for(b.like(parts, 0), parts, take, { schedule: { independent, trips: 256 } });
      copy.stretch(b.sub(copy.value(loop.args[1]), left), left, 16);
    });
    copy.body(this.#original.body);
    return this.#derived(b, [parts, left]);
  }

  #derived(b: Builder, added: Kernel["params"]): Kernel {
    const original = this.#original;
    const [params, arrays] = [
      [...original.params, ...added],
      [...original.arrays, ...this.partials],
    ];
    return { ...original, params, arrays, body: removeDeadCode(b.finish(), []) };
  }
}

/** The length of a part, at most a quarter above the one wanted, that leaves the fewest iterations over. */
function spanNear(wanted: number, trips: number): number {
  const least = granule * Math.ceil(wanted / granule);
  let best = least;
  for (let span = least; span <= Math.min(1.25 * least, least + 256 * granule); span += granule)
    if (trips % span < trips % best) best = span;
  return best;
}

/** Copies a kernel, with something else in the place of one loop. */
class Replacing extends Rewriter {
  readonly #loop: For;
  readonly #replace: () => void;
  #skipped: readonly Statement[] = [];

  constructor(b: Builder, loop: For, replace: () => void) {
    super(b);
    this.#loop = loop;
    this.#replace = replace;
  }

  /** Some of the loop's iterations. `trips` is their rough number. */
  stretch(first: Value, count: Value, trips: number): void {
    const { b } = this;
    const schedule = { independent: this.#loop.schedule.independent, trips };
    b.for(b.like(count, 0), count, (index) => this.iteration(this.#loop, b.add(first, index)), { schedule });
  }

  /** Leaves out what follows the loop in its list. */
  skipRest(list: readonly Statement[]): void {
    this.#skipped = list;
  }

  protected override statement(old: Statement): Value | undefined {
    if (old === this.#loop) this.#replace();
    else if (!this.#skipped.includes(old)) return super.statement(old);
    return undefined;
  }
}

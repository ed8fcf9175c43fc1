/** Lines a simple loop's stores up with the cache's lines. Typed arrays seldom start on one. */
import {
  type Builder,
  certain,
  effectsOf,
  elements,
  type For,
  isFloat,
  type Kernel,
  type Rewriter,
  type Store,
  type Value,
  variable,
} from "@gangway/ir";
import type { Placement, Placements } from "../lowering/placements.ts";
import { expectedTrips } from "./trips.ts";
import type { Divergence } from "./divergence.ts";
import { indicesOf, recompute, valuesOf } from "./slices.ts";

export interface AlignedStore extends Placement {
  readonly store: Store;
  /** Nothing in the kernel reads the array, so it need not be fetched before it is written. */
  readonly mayStream: boolean;
  /** Builds the loop, with whole vectors from the first iteration whose store is aligned. */
  readonly run: (rewriter: Rewriter, lanes: number, loops: VectorLoops) => void;
}

/** Builders of a loop's code for a range of its iterations. */
interface VectorLoops {
  readonly whole: (from: Value, to: Value) => void;
  readonly masked: (from: Value, to: Value) => void;
  readonly endOfWhole: (first: Value) => Value;
}

/** In a shorter loop the masked ends cost more than is gained. */
const leastTrips = 1024;
/** Longer bodies are not held up by memory. */
const mostStatements = 80;

export function alignedStore(
  kernel: Kernel,
  loop: For,
  divergence: Divergence,
  placements: Placements,
): AlignedStore | undefined {
  const { size, ops } = effectsOf(loop.body);
  // The rounding of a sum must not depend on where the array happens to lie.
  const rounds = loop.schedule.independent!.some(({ variable }) => isFloat(variable.type));
  if (rounds || size > mostStatements || ops.has("for") || ops.has("loop") || expectedTrips(loop) < leastTrips)
    return undefined;
  for (const store of certain(loop.body)) {
    if (store.op !== "store" || divergence.strides.get(store.args[0]) !== 1) continue;
    const placement = placements.byArray.get(store.array);
    if (!placement || elements[store.array.element].bytes < 4 || !indicesOf(store.args[0], valuesOf(loop))) continue;
    const run: AlignedStore["run"] = (rewriter, lanes, loops) => {
      const { b } = rewriter;
      const [start, end] = loop.args.map((arg) => rewriter.value(arg));
      const index = recompute(rewriter, store.args[0], valuesOf(loop), new Map([[loop.index, start]]));
      const skipped = b.and(b.op("neg", "i32", b.add(index, placement.skew)), b.like(start, lanes - 1));
      runAround(b, [start, b.op("min", "i32", b.add(start, skipped), end), end], loops);
    };
    const mayStream = !kernel.aliased && !effectsOf(kernel.body).loads.has(store.array);
    return { ...placement, store, mayStream, run };
  }
  return undefined;
}

/** One copy of the masked code serves for the iterations before the aligned ones and those after them. */
function runAround(
  b: Builder,
  [start, first, end]: readonly Value[],
  { whole, masked, endOfWhole }: VectorLoops,
): void {
  const middle = endOfWhole(first);
  const atHead = variable("atHead", "bool");
  b.set(atHead, b.like(atHead, 1));
  b.block((done) =>
    b.loop(() => {
      const head = b.get(atHead);
      masked(b.select(head, start, middle), b.select(head, first, end));
      b.if(b.not(head), () => b.break(done));
      whole(first, middle);
      b.set(atHead, b.like(atHead, 0));
    }),
  );
}

/** Whether code is certain to store to every element in a range. */
import type { ArrayDecl, For, Statement, Store } from "../nodes/nodes.ts";
import { effectsOf } from "../nodes/walk.ts";
import type { Affine, Fact, Interval } from "./fact.ts";
import type { Ranges } from "./ranges.ts";
import type { Premise, Sym } from "./symbols.ts";

/** Conditions, any one of which says that these statements fill an interval of an array. `why` comes to rest on their facts. */
export function coverings(
  body: readonly Statement[],
  array: ArrayDecl,
  interval: Interval,
  ranges: Ranges,
  why: Premise,
): Sym[] {
  const stores = certainStores(body, ranges, []).filter(({ store }) => store.array === array);
  const leaders = stores.filter((store, i) => stores.findIndex((other) => alike(other, store)) === i);
  return leaders.flatMap(
    (leader) =>
      coverage(
        stores.filter((other) => alike(other, leader)),
        interval,
        ranges,
        why,
      ) ?? [],
  );
}

/** A store that every iteration of the loops around it makes. */
interface CertainStore {
  readonly store: Store;
  readonly index: Affine;
  readonly loops: readonly For[];
}

function certainStores(body: readonly Statement[], ranges: Ranges, loops: readonly For[]): CertainStore[] {
  const found: CertainStore[] = [];
  for (const statement of body) {
    if (!ranges.reaches(statement) || effectsOf([statement]).exits.size > 0) break;
    const index = statement.op === "store" ? ranges.operands(statement)[0].affine : undefined;
    if (statement.op === "store" && index) found.push({ store: statement, index, loops });
    if (statement.op === "for" && ranges.loops.get(statement)?.counted?.count.exact) {
      found.push(...certainStores(statement.body, ranges, [...loops, statement]));
    }
  }
  return found;
}

/** Whether two stores differ only by an offset. */
function alike({ loops, index: { terms } }: CertainStore, other: CertainStore): boolean {
  const theirs = other.index.terms;
  return (
    loops === other.loops &&
    terms.size === theirs.size &&
    [...terms].every(([term, factor]) => theirs.get(term) === factor)
  );
}

function coverage(
  stores: readonly CertainStore[],
  { lo, hi }: Interval,
  ranges: Ranges,
  why: Premise,
): Sym | undefined {
  const { s } = ranges.f;
  const [{ index, loops }] = stores;
  const counted = loops.map((loop) => ranges.loops.get(loop)!.counted!);
  const isCounter = (term: Fact): boolean => counted.some(({ iteration }) => iteration === term);
  if (![...index.terms.keys()].every(isCounter)) return undefined;
  why.parents.push(
    ...counted.map(({ count }) => count.why),
    ...stores.map(({ store }) => ranges.operands(store)[0].why),
  );
  const strides = counted.flatMap(({ iteration, count }) => [index.terms.get(iteration) ?? s.zero, count.hi]);
  return s.formula(fills, [
    lo,
    hi,
    s.constant(stores.length),
    ...stores.map((each) => each.index.constant),
    ...strides,
  ]);
}

/**
 * Operands: the interval; how many offsets follow; the offsets; then the stride and trip count of each loop.
 * Launches call it, so it makes no objects for a single store.
 */
function fills(operands: readonly number[]): number {
  const loops = 3 + operands[2];
  let first = operands[3];
  let filled = 1;
  if (loops > 4) {
    const offsets = new Set(operands.slice(3, loops));
    first = Math.min(...offsets);
    filled = offsets.size;
    if (Math.max(...offsets) - first + 1 !== filled) return 0;
  }
  // Loops are taken by rising stride, and each must leave no gap after what those before it fill.
  for (let done = -1; ;) {
    let size = Infinity;
    for (let at = loops; at < operands.length; at += 2)
      if (Math.abs(operands[at]) > done) size = Math.min(size, Math.abs(operands[at]));
    if (size === Infinity) return Number(first <= operands[0] && operands[1] < first + filled);
    for (let at = loops; at < operands.length; at += 2) {
      if (Math.abs(operands[at]) !== size) continue;
      const trips = operands[at + 1];
      if (trips < 1 || (trips > 1 && size > filled)) return 0;
      filled += size * (trips - 1);
      first += Math.min(operands[at], 0) * (trips - 1);
    }
    done = size;
  }
}

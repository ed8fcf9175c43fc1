/** The vectors in which a vectorized loop keeps its reductions. */
import { type Builder, type Reduction, reductionIdentity, type Value, variable, type Variable } from "@gangway/ir";
import { pick } from "./shuffles.ts";

export type Totals = ReadonlyMap<Variable, readonly Variable[]>;

export function startTotals(b: Builder, reductions: readonly Reduction[], parts: number, lanes: number): Totals {
  return new Map(
    reductions.map(({ variable: total, op }) => {
      const partials = Array.from({ length: parts }, () => variable(total.name, total.type, lanes));
      for (const partial of partials) b.set(partial, b.like(partial, reductionIdentity(op, total.type)));
      return [total, partials];
    }),
  );
}

/** Folds the vectors into their variables. Reductions of one kind share the work, and each is folded in the same order. */
export function finishTotals(b: Builder, reductions: readonly Reduction[], totals: Totals): void {
  if (reductions.length === 0) return;
  const [{ op, variable: first }] = reductions;
  const { type, lanes } = totals.get(first)![0];
  const fold = (values: readonly Value[]): Value => {
    const half = values.length >> 1;
    return half === 0 ? values[0] : b.op(op, type, fold(values.slice(0, half)), fold(values.slice(half)));
  };
  const alike = reductions.filter((each) => each.op === op && each.variable.type === type).slice(0, lanes);
  let vectors = alike.map((each) => fold(totals.get(each.variable)!.map((partial) => b.get(partial))));
  // Where each total ends up: pairs of vectors merge, the second taking the lanes that have the distance's bit.
  const places = alike.map(() => 0);
  for (let [distance, bit] = [lanes / 2, 1]; distance >= 1 && type !== "bool"; distance /= 2, bit *= 2) {
    const before = vectors;
    vectors = Array.from({ length: Math.ceil(before.length / 2) }, (_, pair) => {
      const [x, y = x] = before.slice(2 * pair, 2 * pair + 2);
      const source = (lane: number): number => (lane & distance && y !== x ? lanes + lane : lane);
      return fold([y === x ? x : pick(b, x, y, source), pick(b, x, y, (lane) => source(lane) ^ distance)]);
    });
    for (const at of places.keys()) if (at & bit) places[at] += distance;
  }
  for (const [at, { variable: total }] of alike.entries()) {
    const any = (mask: Value): Value => b.op("any", "bool", mask);
    const folded =
      type !== "bool"
        ? b.op("extract", type, vectors[0], b.constant("i32", places[at]))
        : op === "or"
          ? any(vectors[at])
          : b.not(any(b.not(vectors[at])));
    b.set(total, fold([b.get(total), folded]));
  }
  finishTotals(
    b,
    reductions.filter((each) => !alike.includes(each)),
    totals,
  );
}

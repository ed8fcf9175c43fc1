/** The vectorizer: it runs the iterations of independent loops in the lanes of vectors, with masks. */
import { Builder, type Kernel, Rewriter, type Statement, type Value } from "@gangway/ir";
import type { Placements } from "../lowering/placements.ts";
import type { VectorTarget } from "../target.ts";
import { VectorBody } from "./body.ts";
import { chooseVectors, planned } from "./choose.ts";
import type { Divergence } from "./divergence.ts";
import { type Jammed, jamRows } from "./jam-rows.ts";
import { Parts } from "./parts.ts";
import type { Vectorization, VectorPlan } from "./plan.ts";
import { ShortLanes } from "./short-lanes.ts";
import { finishTotals, startTotals, type Totals } from "./totals.ts";

export interface Vectorized {
  readonly kernel: Kernel;
  readonly plan: VectorPlan;
  /** It copies panels of columns, each of which should serve many rows. */
  readonly packsPanels: boolean;
  /** The loops that take as long for one iteration as for `jammedRows`. */
  readonly jammed: Jammed["sources"] | undefined;
}

/** Simplify the result before printing it. */
export function vectorize(given: Kernel, target: VectorTarget, placements?: Placements): Vectorized {
  const chosen = chooseVectors(target.extraPasses?.groupWindowSums(given) ?? given, target);
  const jammed = jamRows(chosen.kernel, chosen.plan, target.registers);
  const reshaped = jammed?.kernel ?? target.extraPasses?.jamSteps(chosen.kernel, chosen.plan) ?? chosen.kernel;
  const { kernel, plan } = reshaped === chosen.kernel ? chosen : planned(reshaped, target);
  const body = plan.loops.size === 0 ? kernel.body : new Vectorizer(kernel, plan, target, placements).run(kernel.body);
  return { kernel: { ...kernel, body }, plan, packsPanels: chosen.packsPanels, jammed: jammed?.sources };
}

class Vectorizer extends Rewriter {
  readonly #kernel: Kernel;
  readonly #plan: VectorPlan;
  readonly #target: VectorTarget;
  readonly #placements: Placements | undefined;

  constructor(kernel: Kernel, plan: VectorPlan, target: VectorTarget, placements?: Placements) {
    super(new Builder(kernel.aliased));
    this.#kernel = kernel;
    this.#plan = plan;
    this.#target = target;
    this.#placements = placements;
  }

  protected override statement(old: Statement): Value | undefined {
    const { b } = this;
    const chosen = old.op === "for" ? this.#plan.loops.get(old) : undefined;
    if (!chosen) return super.statement(old);
    const { loop, rows, columns, lanes, divergence } = chosen;
    const reductions = loop.schedule.independent!;
    const totals = startTotals(b, reductions, columns * (rows?.count ?? 1), lanes);
    if (rows) {
      const [start, end] = rows.loop.args.map((arg) => this.value(arg));
      const indicesFrom = (first: Value): Value[] =>
        Array.from({ length: rows.count }, (_, row) => b.add(first, b.like(first, row)));
      const middle = this.#wholeSteps(start, end, rows.count);
      b.for(start, middle, (first) => this.#runColumns(chosen, rows.divergence, totals, indicesFrom(first)), {
        step: b.like(start, rows.count),
      });
      b.for(middle, end, (index) => this.#runColumns(chosen, rows.divergence, totals, [index]));
    } else this.#runColumns(chosen, divergence, totals, []);
    finishTotals(b, reductions, totals);
    return undefined;
  }

  /** How far whole steps of a power of two get from `start` without passing `end`. */
  #wholeSteps(start: Value, end: Value, step: number): Value {
    const { b } = this;
    return b.add(start, b.and(b.op("max", "i32", b.sub(end, start), b.like(start, 0)), b.like(start, -step)));
  }

  /** Runs the vectorized loop, for all of these indices of the jammed loop at once. */
  #runColumns(
    { loop, columns, lanes, rows, alwaysMasked, short }: Vectorization,
    divergence: Divergence,
    totals: Totals,
    rowIndices: readonly Value[],
  ): void {
    const { b } = this;
    const prefix = rows?.loop.body.slice(0, -1) ?? [];
    this.body(prefix.filter((statement) => !divergence.varies(statement as Value)));
    const aligned =
      rows || alwaysMasked || lanes === 1 || !this.#placements
        ? undefined
        : this.#target.extraPasses?.alignedStore(this.#kernel, loop, divergence, this.#placements);
    const run = (first: Value, count: number, end?: Value): void => {
      const parts = new Parts(this, divergence, count * Math.max(rowIndices.length, 1), lanes, totals);
      parts.define(loop.index, (part) => b.add(first, b.like(first, (part % count) * lanes)));
      if (rows) parts.define(rows.loop.index, (part) => rowIndices[Math.floor(part / count)]);
      const active = end && lanes > 1 ? b.compare("lt", parts.steps(1), b.splat(b.sub(end, first), lanes)) : undefined;
      const shortLanes = short && !end ? new ShortLanes(parts, short.values, short.lanes) : undefined;
      const streamed = aligned?.mayStream ? aligned : undefined;
      new VectorBody(parts, {
        aliased: this.#kernel.aliased,
        target: this.#target,
        streamed,
        shortLanes,
      }).body(
        [...prefix, ...loop.body],
        parts.each(() => active),
      );
    };
    const whole = (from: Value, to: Value): void =>
      b.for(from, to, (first) => run(first, columns), { step: b.like(from, columns * lanes) });
    const masked = (from: Value, to: Value): void =>
      b.for(from, to, (first) => run(first, 1, to), { step: b.like(from, lanes) });
    const [start, end] = loop.args.map((arg) => this.value(arg));
    if (alwaysMasked) return masked(start, end);
    const endOfWhole = (first: Value): Value => this.#wholeSteps(first, end, columns * lanes);
    if (aligned) return aligned.run(this, lanes, { whole, masked, endOfWhole });
    const middle = endOfWhole(start);
    whole(start, middle);
    masked(middle, end);
  }
}

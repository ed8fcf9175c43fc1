/**
 * A team's members take several iterations of a shared loop at a time, so that their loads are in flight together.
 * Where that covers a whole row, the loop is gone, and the row stays in registers from one loop over it to the next.
 */
import type { Builder } from "../../build/builder.ts";
import { constantOf } from "../../build/fold.ts";
import type { Rewriter } from "../../build/rewriter.ts";
import type { ArrayDecl, For, Load, Statement, Store, Value } from "../../nodes/nodes.ts";
import { reductionIdentity } from "../../nodes/reductions.ts";
import { elements } from "../../nodes/types.ts";
import { definedIn, effectsOf, walk } from "../../nodes/walk.ts";
import { Cell, Lockstep } from "./lockstep.ts";
import { type Polynomial, Polynomials, strideIn } from "./polynomial.ts";
import type { Turns } from "./strategy.ts";

const unrepeatable = ["for", "loop", "fault", "update", "atomic", "declare", "print"] as const;

/** Whether a member may run its last iteration again in place of those past the end, if it then stores nothing. */
export function takesTurns({ body, args }: For): boolean {
  const { ops, exits } = effectsOf(body);
  return constantOf(args[0]) === 0 && exits.size === 0 && !unrepeatable.some((op) => ops.has(op));
}

/**
 * The written arrays of which each iteration of these loops uses one and the same element of its own, and which are
 * used nowhere else; each with its last store.
 */
function heldArrays(iteration: readonly Statement[], loops: readonly For[]): Map<ArrayDecl, Statement> {
  const [polynomials, inside] = [new Polynomials(), definedIn(loops)];
  const [rows, lastStores] = [new Map<ArrayDecl, Polynomial>(), new Map<ArrayDecl, Statement>()];
  const fitting = new Set<Statement>();
  for (const loop of loops.filter((each) => iteration.includes(each))) {
    for (const access of loop.body.filter((each): each is Load | Store => each.op === "load" || each.op === "store")) {
      const index = polynomials.of(access.args[0]);
      const row = index.filter(({ factors }) => !factors.includes(loop.index));
      const first = rows.get(access.array) ?? row;
      rows.set(access.array, first);
      const same =
        first.length === row.length &&
        row.every(
          ({ coefficient, factors }, i) =>
            coefficient === first[i].coefficient &&
            factors.length === first[i].factors.length &&
            factors.every((factor, k) => factor === first[i].factors[k] && !inside.has(factor)),
        );
      if (same && access.args[0].type === "i32" && strideIn(index, loop.index) === 1) fitting.add(access);
      // Narrow elements come back changed.
      if (access.op === "store" && elements[access.array.element].bytes >= 4) lastStores.set(access.array, access);
    }
  }
  walk(iteration, (each) => "array" in each && !fitting.has(each) && lastStores.delete(each.array));
  return lastStores;
}

/** One of a member's iterations. */
class Turn extends Cell {
  /** Whether it is within the loop. */
  isReal: Value = this.b.constant("bool", 1);
  lastStores: ReadonlyMap<ArrayDecl, Statement> = new Map();
  held = new Map<ArrayDecl, Value>();

  protected override statement(old: Statement): Value | undefined {
    if (old.op !== "load" && old.op !== "store") return super.statement(old);
    const last = this.lastStores.get(old.array);
    if (old.op === "load") {
      const value = this.held.get(old.array) ?? super.statement(old)!;
      if (last) this.held.set(old.array, value);
      return value;
    }
    if (last) this.held.set(old.array, this.value(old.args[1]));
    if (!last || last === old) this.b.if(this.isReal, () => super.statement(old));
    return undefined;
  }
}

export class TakenTurns {
  readonly #b: Builder;
  readonly #turns: Turns;
  readonly #lane: Value;
  readonly #size: number;
  readonly #lastStores: ReadonlyMap<ArrayDecl, Statement>;
  readonly #held: Map<ArrayDecl, Value>[];

  /** With `least` turns, all of the loops must be equally long. */
  constructor(
    b: Builder,
    turns: Turns,
    team: { lane: Value; size: number },
    iteration: readonly Statement[],
    loops: readonly For[],
  ) {
    this.#b = b;
    this.#turns = turns;
    this.#lane = team.lane;
    this.#size = team.size;
    const holds = turns.least !== undefined && effectsOf(iteration).exits.size === 0;
    this.#lastStores = holds ? heldArrays(iteration, loops) : new Map();
    this.#held = Array.from({ length: turns.count }, () => new Map<ArrayDecl, Value>());
  }

  /** Builds this member's share of a loop, and gives the first of its iterations that is left, if any may be. */
  run(around: Rewriter, loop: For, end: Value): Value | undefined {
    const b = this.#b;
    const { count, least } = this.#turns;
    if (least !== undefined) {
      this.#together(around, loop, this.#lane, end, least);
      return undefined;
    }
    const step = b.like(end, count * this.#size);
    const whole = b.and(b.op("max", "i32", end, b.like(end, 0)), b.like(end, -count * this.#size));
    b.for(this.#lane, whole, (first) => this.#together(around, loop, first, end, count), {
      step,
      schedule: { trips: 1 },
    });
    return b.add(whole, this.#lane);
  }

  /** The first `certain` turns lie before the end. */
  #together(around: Rewriter, loop: For, first: Value, end: Value, certain: number): void {
    const b = this.#b;
    const reductions = loop.schedule.independent!;
    const options = { owns: effectsOf(loop.body).sets, outer: around };
    const cells = this.#held.map((held, turn) => {
      const cell = Object.assign(new Turn(b, options), { held, lastStores: this.#lastStores });
      const index = b.add(first, b.like(first, turn * this.#size));
      if (turn >= certain) cell.isReal = b.compare("lt", index, end);
      cell.bind(loop.index, turn < certain ? index : b.op("min", "i32", index, b.sub(end, b.like(end, 1))));
      for (const { variable, op } of reductions)
        b.set(cell.variable(variable), b.like(variable, reductionIdentity(op, variable.type)));
      return cell;
    });
    new Lockstep(b, cells).together(loop.body);
    for (const cell of cells) {
      for (const { variable, op } of reductions) {
        const total = b.get(variable);
        b.set(variable, b.select(cell.isReal, b.op(op, variable.type, total, b.get(cell.variable(variable))), total));
      }
    }
  }
}

/**
 * A costly function of a byte, or of a few bytes' sum or difference, has few possible values. Each group works them
 * out once, as a tone curve would be, and its iterations look them up.
 */
import { Builder } from "../../build/builder.ts";
import { EffectPreservingRewriter } from "../../build/rewriter.ts";
import type { LaunchRequest } from "../../launch/binding.ts";
import type { ArrayDecl, Kernel, Statement, Value } from "../../nodes/nodes.ts";
import { elements } from "../../nodes/types.ts";
import { effectsOf, gridLoops, isOperation, operandsOf, walk } from "../../nodes/walk.ts";
import { removeDeadCode } from "../../passes/dead-code.ts";
import { ValueBounds } from "../singles/bounds.ts";
import type { SimtKernel } from "./lower-grid.ts";
import { cellsOf, type Strategy } from "./strategy.ts";
import { weightOf } from "./traits.ts";
import type { ArrayFacts, Tuner } from "./tuner.ts";

const mostEntries = 1024;
const mostTableBytes = 8192;
/** The longest chain of operations in a function. */
const deepest = 64;
/** The least weight of a function that is worth a table. */
const leastWeight = 60;
/** A group must save this many times what its tables cost. */
const leastReturn = 4;

interface Table {
  readonly array: ArrayDecl & { readonly groupLength: number };
  /** The function, and the integer that it is a function of. */
  readonly value: Value;
  readonly source: Value;
  readonly least: number;
  readonly weight: number;
}

/** For each value that depends on parameters and one integer of small range alone: that integer. */
function findSources({ body, params }: Kernel, bounds: ValueBounds): Map<Value, Value> {
  const [uniform, sources] = [new Set<Value>(params), new Map<Value, Value>()];
  const depths = new Map<Value, number>();
  walk(body, (each) => {
    if (!isOperation(each) && each.op !== "load") return;
    const depth = each.op === "load" ? 0 : 1 + Math.max(...each.args.map((arg) => depths.get(arg) ?? 0));
    if (depth > deepest) return;
    depths.set(each, depth);
    const varying = each.args.filter((arg) => arg.op !== "const" && !uniform.has(arg));
    const [source, other] = new Set(varying.map((arg) => sources.get(arg) ?? "none"));
    const [least, most] = bounds.of(each);
    if (isOperation(each) && varying.length === 0) uniform.add(each);
    else if (isOperation(each) && source !== "none" && !other) sources.set(each, source);
    else if (each.type === "i32" && most - least < mostEntries) sources.set(each, each);
  });
  return sources;
}

/** Builds a value anew from another in place of its source. */
function evaluate(b: Builder, value: Value, known: Map<Value, Value>): Value {
  if (!isOperation(value) || known.has(value)) return known.get(value) ?? value;
  const args = value.args.map((arg) => (arg.op === "const" ? b.like(arg, arg.value) : evaluate(b, arg, known)));
  known.set(value, b.op(value.op, value.type, ...args));
  return known.get(value)!;
}

/** The table of each value that is to be looked up. Equal functions of different integers share one. */
function findTables(kernel: Kernel): Map<Value, Table> {
  const bounds = new ValueBounds(kernel.body, new Map());
  const sources = findSources(kernel, bounds);
  // One builder gives equal functions of one stand-in as the same value.
  const b = new Builder();
  const standIn = b.position("thread");
  const byFunction = new Map<Value, Table>();
  const tables = new Map<Value, Table>();
  let room = mostTableBytes;
  const consider = (value: Value, source: Value): void => {
    const { type: element } = value;
    const [least, most] = bounds.of(source);
    const key = evaluate(b, value, new Map([[source, standIn]]));
    const weight = weightOf([...operandsOf(key)].filter(isOperation));
    if (element === "bool" || element === "i64" || weight < leastWeight) return;
    const known = byFunction.get(key);
    const groupLength = most - least + 1;
    if (known?.least === least && known.array.groupLength === groupLength)
      return void tables.set(value, { ...known, value, source });
    if (groupLength * elements[element].bytes > room) return;
    room -= groupLength * elements[element].bytes;
    const table = { array: { name: "table", element, groupLength }, value, source, least, weight };
    byFunction.set(key, table);
    tables.set(value, table);
  };
  walk(kernel.body, (user) => {
    for (const arg of user.args) {
      const source = sources.get(arg);
      const goesOn = isOperation(user) && sources.get(user) === source && user.type !== "bool";
      if (source && !goesOn && !tables.has(arg)) consider(arg, source);
    }
  });
  return tables;
}

class Lookups extends EffectPreservingRewriter {
  readonly #tables: ReadonlyMap<Statement | Value, Table>;

  constructor(aliased: boolean, tables: ReadonlyMap<Value, Table>) {
    super(new Builder(aliased));
    this.#tables = tables;
  }

  protected override statement(old: Statement): Value | undefined {
    const table = this.#tables.get(old);
    if (!table) return super.statement(old);
    const source = this.value(table.source);
    return this.b.load(table.array, [this.b.sub(source, this.b.like(source, table.least))]);
  }
}

export class Tabulation {
  /** It looks its functions up, in arrays that `fill` adds once it has been lowered. */
  readonly kernel: Kernel;
  readonly #tables: readonly Table[];
  /** What one iteration saves, over what the tables cost. */
  readonly #saving: number;
  readonly #accepted = new WeakMap<Strategy, Strategy>();

  private constructor(original: Kernel, tables: ReadonlyMap<Value, Table>) {
    const body = removeDeadCode(new Lookups(original.aliased, tables).run(original.body), original.results);
    this.kernel = { ...original, body };
    const used = new Map([...tables.values()].map((table) => [table.array, table]));
    this.#tables = [...used.values()].filter(({ array }) => effectsOf(body).loads.has(array));
    const [before, after] = [original, this.kernel].map((each) => weightOf(gridLoops(each).at(-1)!.body));
    const cost = this.#tables.reduce((sum, { array, weight }) => sum + array.groupLength * weight, 0);
    this.#saving = (before - after) / cost;
  }

  static of(kernel: Kernel): Tabulation | undefined {
    const tables = kernel.grid.length > 0 ? findTables(kernel) : undefined;
    return tables?.size ? new Tabulation(kernel, tables) : undefined;
  }

  /** The strategy of a tuner of `kernel`, if a group then runs enough iterations to repay its tables. */
  choose(tuner: Tuner, request: LaunchRequest, arrays: readonly ArrayFacts[], usualSize: number): Strategy | undefined {
    const strategy = tuner.choose(request, arrays);
    const { groupSize = usualSize, team = 1, tile } = strategy;
    if (this.#saving * (groupSize / team) * (tile ? cellsOf(tile) : 1) < leastReturn) return undefined;
    if (!this.#accepted.has(strategy)) this.#accepted.set(strategy, { ...strategy, tabulated: true });
    return this.#accepted.get(strategy);
  }

  /** Has each group start by filling the tables. */
  fill(lowered: SimtKernel): SimtKernel {
    const { kernel, groupSize } = lowered;
    const b = new Builder();
    const int = (value: number): Value => b.constant("i32", value);
    for (const { array, value, source, least } of this.#tables) {
      const entry = (at: Value): void =>
        b.store(array, [at, evaluate(b, value, new Map([[source, b.add(at, int(least))]]))]);
      b.for(b.position("thread"), int(array.groupLength), entry, { step: int(groupSize), schedule: { trips: 1 } });
    }
    const arrays = this.#tables.map(({ array }) => array);
    b.barrier("group", arrays);
    const groupArrays = [...(kernel.groupArrays ?? []), ...arrays];
    return { ...lowered, kernel: { ...kernel, groupArrays, body: [...b.finish(), ...kernel.body] } };
  }
}

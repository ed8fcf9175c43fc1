/** Builds the short forms of values. One short vector spans a group of neighbouring parts. */
import { type Builder, constantOf, isOperation, type Operation, type Statement, type Value } from "@gangway/ir";
import type { Parts } from "./parts.ts";
import type { ShortValues } from "./short-values.ts";

export class ShortLanes {
  private readonly b: Builder;
  private readonly parts: Parts;
  private readonly plan: ShortValues;
  /** Of a short vector. */
  private readonly lanes: number;
  private readonly partsInGroup: number;
  private readonly made = new Map<Value, readonly Value[]>();

  constructor(parts: Parts, plan: ShortValues, lanes: number) {
    this.b = parts.b;
    this.parts = parts;
    this.plan = plan;
    this.lanes = lanes;
    this.partsInGroup = lanes / parts.lanes;
  }

  /** Whether this was all that a statement needs. Otherwise it is built in wide lanes too, which may come to nothing. */
  build(old: Statement): boolean {
    const { b, parts, plan, lanes, partsInGroup } = this;
    if (!plan.statements.has(old)) return false;
    const groups = Array.from({ length: parts.count / partsInGroup }, (_, group) => group);
    const index = (group: number): Value => parts.stored(old.args[0], group * partsInGroup);
    if (old.op === "store") {
      for (const group of groups) b.store(old.array, [index(group), this.operand("i32", old.args[1], group)]);
      return true;
    }
    if (old.op !== "load" && !isOperation(old)) return false;
    const make = (group: number): Value =>
      old.op === "load" ? b.load(old.array, [index(group)], { lanes }) : this.operation(old, group);
    this.made.set(old, groups.map(make));

    const factors = partsInGroup === 2 ? plan.terms.get(old) : undefined;
    if (factors) {
      const pairs = (group: number): Value => {
        const [x, y = b.constant("i32", 1, lanes)] = factors.map((factor) => this.operand("i32", factor, group));
        return b.operation("dotPairs", "i32", parts.lanes, [x, y]);
      };
      parts.define(old, (part) => (part % 2 === 0 ? pairs(part / 2) : b.constant("i32", 0, parts.lanes)));
    } else if (plan.isWorthWidening(old)) {
      const type = plan.typeOf(old)!;
      parts.define(old, (part) => {
        const short = this.operand(type, old, Math.floor(part / partsInGroup));
        const which = b.constant("i32", part % partsInGroup);
        return b.convert(old.type, b.operation("widen", type, parts.lanes, [short, which]));
      });
    } else return false;
    return true;
  }

  private operand(type: Value["type"], old: Value, group: number): Value {
    const { b } = this;
    const made = this.made.get(old)?.[group];
    if (made) return b.convert(type, made);
    const first = b.splat(b.convert(type, this.parts.stored(old, group * this.partsInGroup)), this.lanes);
    const counts = this.parts.divergence.varies(old);
    return counts ? b.add(first, b.convert(type, b.operation("iota", "i32", this.lanes, []))) : first;
  }

  private operation(old: Operation, group: number): Value {
    const { b, plan } = this;
    const { op, args } = old;
    const inType = (type: Value["type"], values = args): Value[] =>
      values.map((arg) => this.operand(arg.type === "bool" ? "bool" : type, arg, group));
    if (op === "convert") return inType("i32")[0];
    const factors = plan.highProduct(old);
    if (factors) {
      const high = b.op("mulHighShort", "u32", ...inType("u32", factors));
      return b.op("shr", "u32", high, b.like(high, constantOf(args[1])! - 16));
    }
    const isComparison = old.type === "bool" && args[0].type !== "bool";
    const shared = isComparison && !plan.typeOf(...args) ? plan.sharedOperand(old) : undefined;
    if (shared) {
      const [lo, hi] = shared.range.map((bound) => b.constant("i32", bound));
      const clamped = b.op("min", "i32", b.op("max", "i32", this.parts.scalar.value(args[shared.at]), lo), hi);
      return b.op(op, "bool", ...inType("i32").with(shared.at, b.splat(clamped, this.lanes)));
    }
    const seesSign = isComparison || op === "min" || op === "max" || op === "shr";
    const type = (seesSign && plan.typeOf(...(op === "shr" ? [args[0]] : args))) || "i32";
    return b.op(op, old.type === "bool" ? "bool" : type, ...inType(type));
  }
}

/** Gives each variable that an independent loop folds into an accumulator of its own, in the cheapest exact type. */
import type { Folded } from "../analysis/dependence.ts";
import { type Fact, int32, uint32 } from "../analysis/fact.ts";
import { isFixed } from "../analysis/symbols.ts";
import { variable } from "../build/builder.ts";
import { combine } from "../build/javascript.ts";
import type { Reduction, SetVariable, Value, Variable } from "../nodes/nodes.ts";
import { reductionIdentity } from "../nodes/reductions.ts";
import type { ScalarType } from "../nodes/types.ts";
import type { Draft } from "./draft.ts";
import type { Maker, Values } from "./values.ts";

export class Accumulator {
  readonly reductions: readonly Reduction[];
  private readonly b: Draft;
  private readonly values: Values;
  private readonly folded: Folded;
  /** Fractions may be rounded to singles. */
  private readonly single: boolean;
  private readonly total: Variable;
  /** Whether anything was folded in, where folding in the identity would change the variable. */
  private readonly touched: Variable | undefined;

  /** The low 32 bits of an exact sum. They are all that an integer array takes, and then the total is dropped. */
  private readonly low: Variable | undefined;

  /** Starts the accumulator here. */
  constructor(b: Draft, values: Values, folded: Folded, single: boolean) {
    this.b = b;
    this.values = values;
    this.folded = folded;
    this.single = single;
    const {
      variable: { name },
      op,
      operator,
      accumulator,
      writes,
    } = folded;
    const picksSingles =
      (op === "min" || op === "max") && accumulator === "float" && writes.every(({ args }) => values.isSingle(args[1]));
    const type: ScalarType = accumulator === "float" ? (single || picksSingles ? "f32" : "f64") : accumulator;
    const neutral =
      type === "bool" ||
      operator === "+" ||
      operator === "*" ||
      (type.startsWith("f") && !operator.startsWith("unless"));
    this.total = variable(name, type);
    this.touched = neutral ? undefined : variable(`${name}.touched`, "bool");
    this.low = folded.isExact ? variable(name, "i32") : undefined;
    this.reductions = [
      ...(this.low ? [this.total, this.low] : [this.total]).map((each) => ({ variable: each, op })),
      ...(this.touched ? [{ variable: this.touched, op: "or" as const }] : []),
    ];
    for (const each of this.reductions)
      this.set(each.variable, b.like(each.variable, reductionIdentity(each.op, each.variable.type)));
  }

  /** The variable as this part of the loop has left it, for `&&` and `||` to decide whether to go on. */
  peek(outer: Value): Value {
    return this.b.op(this.folded.op, "bool", outer, this.get(this.total));
  }

  fold({ accumulates, args: [, operand] }: SetVariable): void {
    const { b, values, total } = this;
    const { op } = this.folded;
    if (!accumulates) return this.set(total, b.constant("bool", 1));
    const old = this.get(total);
    const { type } = total;
    if (type === "f32" || type === "f64") {
      const form = type === "f32" ? "single" : "double";
      const product = op === "add" ? values.contractible(operand, form) : undefined;
      const signed = (value: Value): Value => (accumulates === "-" ? b.op("neg", type, value) : value);
      if (product) this.set(total, b.op("mulAdd", type, signed(product[0]), product[1], old));
      else if (accumulates !== "&&" && accumulates !== "||")
        this.set(total, combine(b, accumulates, old, values.as(form, operand)));
    } else {
      const value = type === "i32" || type === "u32" ? values.word(type, operand) : values.as("own", operand);
      this.set(total, b.op(accumulates === "-" ? "sub" : op, type, old, value));
    }
    if (this.low)
      this.set(
        this.low,
        b.op(accumulates === "-" ? "sub" : op, "i32", this.get(this.low), values.word("i32", operand)),
      );
    if (this.touched) this.set(this.touched, b.constant("bool", 1));
  }

  /** Folds the accumulator into the variable here. `entry` holds of the variable. */
  finish(entry: Fact): void {
    const { b, values } = this;
    const { variable: target, operator, op, writes } = this.folded;
    const total = this.get(this.total);
    const isDouble = target.type === "f64";
    const assignIf = (condition: Value | undefined, maker: Maker): void => {
      if (!condition) return values.write(target, maker);
      const whenTrue = b.apart(() => values.write(target, maker));
      b.defer(() => ({ op: "if", args: [condition], whenTrue: whenTrue(), whenFalse: [] }));
    };
    if (operator === "=") return assignIf(total, (form) => values.as(form, writes[0].args[0]));
    let result: Value;
    if (operator === "&&" || operator === "||") result = b.op(op, "bool", values.read(target, entry, "own"), total);
    else if (total.type === "i32" && operator === "+") result = b.add(values.read(target, entry, "word"), total);
    else {
      // One double here would halve the lanes of a loop around this one.
      const type = (op === "min" || op === "max") && this.holds(entry) ? total.type : "f64";
      const form = type === "f64" ? "double" : type === "f32" ? "single" : "word";
      result = combine(b, operator, b.convert(type, values.read(target, entry, form)), b.convert(type, total));
    }
    const word = this.low && b.add(values.read(target, entry, "word"), this.get(this.low));
    assignIf(this.touched && this.get(this.touched), (form) =>
      word && form === "word" ? word : isDouble ? values.converted(result, form) : result,
    );
  }

  /** Whether the total's type will do for a number. */
  private holds(fact: Fact): boolean {
    const { values, total } = this;
    // A guard on a number that changes between launches would cost a second kernel.
    if (fact.exact && !isFixed(fact.exact)) return false;
    if (total.type === "f32") return this.single || values.isSingleFact(fact);
    return total.type !== "f64" && !fact.negativeZero && values.fit([fact], total.type === "u32" ? uint32 : int32);
  }

  private get(source: Variable): Value {
    return this.b.emit({ op: "get", variable: source, type: source.type, lanes: 1, args: [] });
  }

  private set(target: Variable, value: Value): void {
    this.b.emit({ op: "set", variable: target, args: [value] });
  }
}

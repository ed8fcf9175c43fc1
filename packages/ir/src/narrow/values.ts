/**
 * Makes each double of the old code in the forms that its users ask for, and only those.
 * A form is exact: `word` is `x | 0`, and `single` is `Math.fround(x)`, unless `fastmath(f32)` allows more.
 */
import { type Fact, int32, isBounded, safe, uint32 } from "../analysis/fact.ts";
import type { Ranges } from "../analysis/ranges.ts";
import type { Guards, Sym } from "../analysis/symbols.ts";
import { variable } from "../build/builder.ts";
import { constantOf, isPowerOfTwo } from "../build/fold.ts";
import { nodeExtras } from "../launch/node-extras.ts";
import type { Operation, Program, Value, Variable } from "../nodes/nodes.ts";
import { isOperation } from "../nodes/walk.ts";
import type { FastMath } from "../source/syntax.ts";
import type { Draft, Place } from "./draft.ts";
import { hasFixedBounds, WholeNumbers } from "./whole-numbers.ts";

/** `own` is the form of a value that is not a double. */
export type Form = "word" | "single" | "double" | "own";
export type Maker = (form: Form) => Value;

const formTypes = { word: "i32", single: "f32", double: "f64" } as const;
const roundings = new Set(["floor", "ceil", "trunc", "round", "nearest"]);
/** With operands that are singles, these give a single. */
const keepsSingles = new Set([...roundings, "neg", "abs", "min", "max", "sign"]);
/** With operands that are singles, rounding these to double and then to single is the same as rounding once. */
const roundsOnce = new Set(["add", "sub", "mul", "div", "sqrt"]);

interface Twins {
  readonly forms: Map<Form, Variable>;
  readonly writes: (readonly [Place, Maker])[];
}

const deepestOperand = 200;

class FarOperand {
  readonly form: Form;
  readonly old: Value;

  constructor(form: Form, old: Value) {
    this.form = form;
    this.old = old;
  }
}

export class Values {
  private depth = 0;
  private readonly b: Draft;
  private readonly ranges: Ranges;
  private readonly guards: Guards;
  private readonly fastmath: FastMath | undefined;
  private readonly picked: ReadonlySet<Value | Variable> | undefined;
  private readonly wholes: WholeNumbers;
  private readonly places = new Map<Value, Place>();
  private readonly makers = new Map<Value, Maker>();
  private readonly made = new Map<Value, Partial<Record<Form, Value>>>();
  private readonly twins = new Map<Variable, Twins>();
  private readonly iterations = new Map<Fact, Value>();
  private readonly pending: (() => void)[] = [];
  /** Variables that a loop carries, which would be rounded anew in every iteration if they had a single twin. */
  private readonly carried: ReadonlySet<Variable>;

  constructor(b: Draft, ranges: Ranges, guards: Guards, { body, fastmath }: Program) {
    this.b = b;
    this.ranges = ranges;
    this.guards = guards;
    this.fastmath = fastmath;
    this.picked = nodeExtras.findPickedSingles?.(body);
    this.wholes = new WholeNumbers(b, this, ranges);
    this.carried = new Set([...ranges.loops.values()].flatMap(({ carried }) => [...carried.keys()]));
  }

  /** Makes room here for an old value. Without a maker it is an operation, a `get` or a parameter. */
  define(old: Value, maker?: Maker): void {
    this.places.set(old, this.b.reserve());
    if (maker) this.makers.set(old, maker);
  }

  /** Gives an old value whose new one is already made. */
  provide(old: Value, value: Value): void {
    this.define(old, (form) => this.converted(value, form));
  }

  as(form: Form, old: Value): Value {
    if (old.op === "const") return this.converted(this.b.like(old, old.value), form);
    if (this.depth > 0) return this.makeOnce(form, old);
    // A chain of operands can be longer than the stack is deep, so its far end is made first.
    for (const wanted = [new FarOperand(form, old)]; ;) {
      try {
        const value = this.makeOnce(wanted.at(-1)!.form, wanted.at(-1)!.old);
        if (wanted.length === 1) return value;
        wanted.pop();
      } catch (error) {
        if (!(error instanceof FarOperand)) throw error;
        wanted.push(error);
        this.depth = 0;
      }
    }
  }

  private makeOnce(form: Form, old: Value): Value {
    const made = this.made.get(old) ?? {};
    this.made.set(old, made);
    if (made[form]) return made[form];
    if (++this.depth > deepestOperand) throw new FarOperand(form, old);
    made[form] = this.b.at(this.places.get(old)!, () => this.makers.get(old)?.(form) ?? this.make(form, old));
    this.depth--;
    return made[form];
  }

  /** The value in the type that it had. */
  same(old: Value): Value {
    return this.as(old.type === "f64" ? "double" : "own", old);
  }

  /** The value in the cheapest float type that holds it exactly. */
  float(old: Value): Value {
    return this.as(this.isSingle(old) ? "single" : "double", old);
  }

  /** The value for a user that looks for a whole number: a quotient of integers is then never rounded to single. */
  whole(old: Value): Value {
    if (!this.quotientOf(old, safe)) return this.float(old);
    return this.b.op("div", "f64", ...old.args.map((arg) => this.as("double", arg)));
  }

  converted(value: Value, form: Form): Value {
    if (form === "own") return value;
    return form === "word"
      ? this.b.op("toInt32", "i32", this.b.convert("f64", value))
      : this.b.convert(formTypes[form], value);
  }

  /** Whether all are integers in a range. If so, the guards make sure of it. */
  fit(facts: readonly Fact[], range: readonly [number, number]): boolean {
    const conditions = facts.map((fact) =>
      fact.integer && isBounded(fact) ? this.ranges.f.fitting(fact, range) : undefined,
    );
    if (!conditions.every((each) => each?.every(({ value }) => value))) return false;
    return facts.every((fact, i) => this.guards.assume(fact.why, ...conditions[i]!));
  }

  /** The 32-bit type that holds all of these, if there is one. */
  wordType(facts: readonly Fact[]): "i32" | "u32" | undefined {
    return this.fit(facts, int32) ? "i32" : this.fit(facts, uint32) ? "u32" : undefined;
  }

  word(type: "i32" | "u32", old: Value): Value {
    return this.b.convert(type, this.as("word", old));
  }

  /** Sets a variable here. It has a twin for each form in which it is read, and each twin is set. */
  write(target: Variable, maker: Maker): void {
    const { forms, writes } = this.twinsOf(target);
    const place = this.b.reserve();
    writes.push([place, maker]);
    for (const [form, twin] of Array.from(forms)) this.setTwin(place, twin, maker, form);
  }

  /** Reads a variable here, of which `fact` holds. */
  read(source: Variable, fact: Fact, form: Form): Value {
    const get = (stored: Form): Value => {
      const twin = this.twin(source, stored);
      return this.b.emit({ op: "get", variable: twin, type: twin.type, lanes: 1, args: [] });
    };
    if (form === "own" || (form === "word" && this.fit([fact], safe))) return get(form);
    const type = fact.negativeZero ? undefined : this.wordType([fact]);
    if (type) return this.converted(this.b.convert(type, get("word")), form);
    const single =
      this.isFraction(fact) || this.picked?.has(source) || (form === "single" && !this.carried.has(source));
    return this.converted(get(single ? "single" : "double"), form);
  }

  twin(source: Variable, form: Form): Variable {
    const { forms, writes } = this.twinsOf(source);
    const known = forms.get(form);
    if (known) return known;
    const twin = variable(source.name, form === "own" ? source.type : formTypes[form]);
    forms.set(form, twin);
    for (const [place, maker] of writes.slice()) this.setTwin(place, twin, maker, form);
    return twin;
  }

  /** Whether the value is exactly a single. */
  isSingle(old: Value): boolean {
    const fact = this.ranges.of(old);
    if ((old.op === "convert" && old.args[0].type === "f32") || this.picked?.has(old)) return true;
    if (fact.exact) return this.isSingleFact(fact);
    if (this.isFraction(fact)) return old.op !== "load";
    if (keepsSingles.has(old.op) && old.args.every((arg) => this.isSingle(arg)) && !this.quotientOf(old.args[0], safe))
      return true;
    return this.isSingleFact(fact);
  }

  /** The same, from what holds of a number alone. */
  isSingleFact(fact: Fact): boolean {
    if (this.isFraction(fact)) return true;
    if (fact.exact) return this.guards.assume(fact.why, this.ranges.f.s.formula(isExactSingle, [fact.exact]));
    return this.fit([fact], [-(2 ** 24), 2 ** 24]);
  }

  /** Whether `fastmath(f32)` lets a number be computed in single precision. */
  isFraction(fact: Fact): boolean {
    return this.fastmath === "f32" && !fact.integer;
  }

  private twinsOf(source: Variable): Twins {
    const twins = this.twins.get(source) ?? { forms: new Map<Form, Variable>(), writes: [] };
    this.twins.set(source, twins);
    return twins;
  }

  /** Twins are set once everything else is made, since making one may ask for itself again. */
  private setTwin(place: Place, twin: Variable, maker: Maker, form: Form): void {
    this.pending.push(() => this.b.at(place, () => this.b.emit({ op: "set", variable: twin, args: [maker(form)] })));
  }

  /** Makes everything that is still owed. */
  flush(): void {
    while (this.pending.length > 0) this.pending.pop()!();
  }

  private make(form: Form, old: Value): Value {
    const fact = this.ranges.of(old);
    if (old.op === "get") return this.read(old.variable, fact, form);
    if (!isOperation(old)) return this.converted(old, form);
    const divides = old.op === "shr" || old.op === "div" || old.op === "floor" || old.op === "trunc";
    const linear = divides && !fact.exact && (form === "own" || form === "word") ? this.linear(fact) : undefined;
    if (linear) return form === "own" ? this.b.convert(old.type, linear) : linear;
    if (form === "own") return this.makeOwn(old);
    if (old.op === "convert") return this.converted(this.as("own", old.args[0]), form);
    // What is the same throughout the launch is worked out once, in doubles.
    if (fact.exact) return form === "double" ? this.apply(old, "double") : this.converted(this.as("double", old), form);
    if (form === "word") return this.makeWord(old) ?? this.truncated(old, fact);
    const type = !fact.negativeZero && this.isIntegerArithmetic(old) ? this.wordType([fact]) : undefined;
    if (type) return this.converted(this.word(type, old), form);
    const rounded = roundings.has(old.op) ? this.wholes.rounded(old) : undefined;
    if (rounded) return this.converted(rounded, form);
    const fromSingles = (): boolean => old.args.every((arg) => this.isSingle(arg));
    if (this.isFraction(fact) || (keepsSingles.has(old.op) && !this.quotientOf(old.args[0], safe) && fromSingles())) {
      return form === "single" ? this.apply(old, "single") : this.converted(this.as("single", old), form);
    }
    if (form === "double") return this.apply(old, "double");
    const commutes =
      old.op === "select" || old.op === "min" || old.op === "max" || old.op === "neg" || old.op === "abs";
    return commutes || (roundsOnce.has(old.op) && fromSingles())
      ? this.apply(old, "single")
      : this.converted(this.as("double", old), form);
  }

  /** Says that a loop's iteration, which affine forms may have as a term, is counted by this new value. */
  count(iteration: Fact, value: Value): void {
    this.iterations.set(iteration, value);
  }

  /** The word of `(4 * i) >> 2` and the like, without the division, so that its stride can be seen. */
  private linear({ affine, why }: Fact): Value | undefined {
    const { b, ranges } = this;
    const terms = [...(affine?.terms ?? [])];
    const word = (sym: Sym): Value | undefined => {
      const value = ranges.expressionOf(b, sym);
      return value && b.op("toInt32", "i32", value);
    };
    if (!affine || !terms.every(([term]) => this.iterations.has(term))) return undefined;
    let sum = word(affine.constant);
    for (const [term, coefficient] of terms) {
      const factor = word(coefficient);
      sum = sum && factor && b.add(b.mul(b.convert("i32", this.iterations.get(term)!), factor), sum);
    }
    return sum && this.guards.assume(why) ? sum : undefined;
  }

  /** The operation itself, on operands in one float form. */
  private apply(old: Operation, form: "single" | "double"): Value {
    const { b } = this;
    const type = formTypes[form];
    const isRough = form === "single" && old.op !== "fmod" && this.isFraction(this.ranges.of(old));
    const operand = (arg: Value): Value =>
      arg.type !== "f64" ? this.as("own", arg) : isRough ? this.rough(arg) : this.as(form, arg);
    const [x, y] = old.args;
    if (old.op === "rowElement") return b.add(operand(x), operand(y));
    if (old.op === "hypot" && this.fit(this.ranges.operands(old), [-(2 ** 26), 2 ** 26]))
      return b.op("sqrt", type, b.add(b.mul(operand(x), operand(x)), b.mul(operand(y), operand(y))));
    if (roundings.has(old.op) && form === "double")
      return b.op(old.op, type, b.convert(type, this.quotientOf(x, safe) ? this.whole(x) : operand(x)));
    if (
      this.isLoose(old) &&
      old.op === "div" &&
      !this.quotientOf(old, safe) &&
      this.ranges.of(y).loop !== this.ranges.of(old).loop
    ) {
      // The divisor is older than this loop, so its reciprocal is taken once.
      const divisor = this.ranges.of(y).exact ? this.as("double", y) : operand(y);
      return b.mul(operand(x), b.convert(type, b.op("div", divisor.type, b.like(divisor, 1), divisor)));
    }
    if (this.isLoose(old) && (old.op === "add" || old.op === "sub")) {
      const negated = (value: Value): Value => (old.op === "sub" ? b.op("neg", type, value) : value);
      const right = this.contractible(y, form);
      if (right) return b.op("mulAdd", type, negated(right[0]), right[1], operand(x));
      const left = this.contractible(x, form);
      if (left) return b.op("mulAdd", type, left[0], left[1], negated(operand(y)));
    }
    return b.op(old.op, type, ...old.args.map(operand));
  }

  /** An operand of a fraction. An integer that is too large for a word needs no double on its way, if nothing cancels. */
  private rough(old: Value, depth = 0): Value {
    const fact = this.ranges.of(old);
    const isLarge = (old.op === "add" || old.op === "mul") && fact.affine && !fact.exact && !this.wordType([fact]);
    return isLarge && depth < 2 && (old.op === "mul" || this.fit(this.ranges.operands(old), [0, safe[1]]))
      ? this.b.op(old.op, "f32", ...old.args.map((arg) => this.rough(arg, depth + 1)))
      : this.as("single", old);
  }

  /** The factors of a product that `fastmath` lets an addition absorb. */
  contractible(old: Value, form: "single" | "double"): Value[] | undefined {
    return old.op === "mul" && this.isLoose(old) ? old.args.map((arg) => this.as(form, arg)) : undefined;
  }

  /** Whether `fastmath` lets a value be rounded in other ways. */
  private isLoose(old: Value): boolean {
    const { integer, exact } = this.ranges.of(old);
    return this.fastmath !== undefined && !integer && !exact;
  }

  /** An operation whose result is not a double. */
  private makeOwn(old: Operation): Value {
    const { b } = this;
    const [x, y] = old.args;
    if (x.type !== "f64") return b.op(old.op, old.type, ...old.args.map((arg) => this.same(arg)));
    const facts = this.ranges.operands(old);
    switch (old.op) {
      case "toInt32":
        return this.as("word", x);
      case "convert":
        return this.as("single", x);
      case "toClampedByte": {
        const word = this.fit(facts, int32) ? this.as("word", x) : this.wholes.quotient("nearest", x);
        if (!word) return b.op(old.op, "i32", this.wholes.single(x) ?? this.whole(x));
        if (hasFixedBounds(facts[0]) && this.fit(facts, [0, 255])) return word;
        return b.op("min", "i32", b.op("max", "i32", word, b.like(word, 0)), b.like(word, 255));
      }
      case "inRange":
        return this.makeInRange(old, facts);
      default: {
        if (old.op === "lt" && constantOf(x) === 0 && y.op === "abs" && this.wordType(this.ranges.operands(y))) {
          return b.compare("ne", this.as("word", y.args[0]), b.constant("i32", 0));
        }
        const uniform = facts.every(({ exact }) => exact);
        const type = uniform ? undefined : this.wordType(facts);
        if (type) return b.op(old.op, "bool", this.word(type, x), this.word(type, y));
        const single =
          !uniform &&
          (old.args.some((arg) => this.isFraction(this.ranges.of(arg))) || old.args.every((arg) => this.isSingle(arg)));
        return b.op(old.op, "bool", ...old.args.map((arg) => this.as(single ? "single" : "double", arg)));
      }
    }
  }

  private makeInRange(old: Operation, [index, length]: readonly Fact[]): Value {
    const { b } = this;
    const [x, y] = old.args;
    if (this.ranges.truthOf(old)) return b.constant("bool", 1);
    if (this.fit([length], [0, 2 ** 31]) && this.fit([index], [int32[0], uint32[1]]))
      return b.compare("lt", this.word("u32", x), this.word("u32", y));
    const inWords = nodeExtras.wideIndexInRange?.(old, b, this, this.ranges);
    if (inWords) return inWords;
    const at = b.convert("f64", this.whole(x));
    const within = b.and(b.compare("le", b.like(at, 0), at), b.compare("lt", at, this.as("double", y)));
    return index.integer && this.guards.assume(index.why)
      ? within
      : b.and(within, b.compare("eq", b.op("trunc", "f64", at), at));
  }

  /** The facts of dividend and divisor, if the value is a quotient of integers in a range. */
  private quotientOf(old: Value, range: readonly [number, number]): readonly Fact[] | undefined {
    if (old.op !== "div" || this.ranges.of(old).exact) return undefined;
    const facts = this.ranges.operands(old);
    return this.fit(facts, range) ? facts : undefined;
  }

  /** Whether `makeWord` finds the value without floats, or near enough. */
  private isIntegerArithmetic(old: Operation): boolean {
    if (this.isMask(old)) return true;
    if ((old.op === "floor" || old.op === "trunc") && this.quotientOf(old.args[0], uint32))
      return this.fit([this.ranges.operands(old.args[0] as Operation)[1]], [1, uint32[1]]);
    return this.fit(old.op === "select" ? this.ranges.operands(old).slice(1) : this.ranges.operands(old), [
      int32[0],
      uint32[1],
    ]);
  }

  /** Whether a remainder only keeps the low bits of its dividend. */
  private isMask(old: Operation): boolean {
    const divisor = old.op === "fmod" ? (constantOf(old.args[1]) ?? 0) : 0;
    const [dividend] = this.ranges.operands(old);
    return divisor >= 1 && divisor <= 2 ** 32 && isPowerOfTwo(divisor) && this.fit([dividend], [0, safe[1]]);
  }

  private makeWord(old: Operation): Value | undefined {
    const { b } = this;
    const [x, y, z] = old.args;
    const facts = this.ranges.operands(old);
    const word = (arg: Value): Value => this.as("word", arg);
    switch (old.op) {
      case "select":
        return b.select(this.as("own", x), word(y), word(z));
      case "rowElement":
        return b.add(word(x), word(y));
      case "add":
      case "sub":
      case "mul":
      case "neg":
        return this.fit([this.ranges.of(old), ...facts], safe) ? b.op(old.op, "i32", ...old.args.map(word)) : undefined;
      case "abs":
      case "min":
      case "max": {
        const type = this.wordType(facts);
        if (type === "u32" && old.op === "abs") return word(x);
        if (!type && old.op !== "abs" && this.fit(facts, safe)) {
          const [low, high] = old.op === "min" ? [x, y] : [y, x];
          return b.select(b.compare("lt", this.as("double", low), this.as("double", high)), word(x), word(y));
        }
        return type && b.convert("i32", b.op(old.op, type, ...old.args.map((arg) => this.word(type, arg))));
      }
      case "fmod":
        return this.isMask(old) ? b.and(word(x), b.constant("i32", constantOf(y)! - 1)) : this.divide("rem", old);
      case "div":
        return this.wholes.quotient("trunc", old) ?? this.divide("div", old);
      default: {
        if (!roundings.has(old.op)) return undefined;
        if (this.fit(facts, safe)) return word(x);
        const short = this.wholes.quotient(old.op, x);
        if (short || x.op !== "div" || (old.op !== "trunc" && old.op !== "floor")) return short;
        if (old.op === "trunc" || this.quotientOf(x, uint32)) return this.divide("div", x);
        const divisor = constantOf(x.args[1]) ?? 0;
        const isShift = divisor >= 1 && isPowerOfTwo(divisor) && this.quotientOf(x, int32);
        return isShift ? b.op("shr", "i32", word(x.args[0]), b.constant("i32", Math.log2(divisor))) : undefined;
      }
    }
  }

  /** The truncated quotient or the remainder of two 32-bit integers, the second of them positive. */
  private divide(op: "div" | "rem", old: Operation): Value | undefined {
    const facts = this.ranges.operands(old);
    if (!this.fit([facts[1]], [1, uint32[1]])) return undefined;
    const type = this.fit(facts, uint32) ? "u32" : this.wordType(facts);
    return type && this.b.convert("i32", this.b.op(op, type, ...old.args.map((arg) => this.word(type, arg))));
  }

  private truncated(old: Value, fact: Fact): Value {
    const inRange = isBounded(fact) && this.guards.assume(fact.why, ...this.ranges.f.fitting(fact, int32));
    const { b } = this;
    const single = isOperation(old) && roundings.has(old.op) ? this.wholes.rounded(old) : this.wholes.single(old);
    // Such a single is small, unless it is not finite.
    const isFinite = (x: Value): Value => b.compare("lt", b.op("abs", "f32", x), b.like(x, Infinity));
    if (single) return b.convert("i32", inRange ? single : b.select(isFinite(single), single, b.like(single, 0)));
    const exact =
      isOperation(old) && this.isIntegerArithmetic(old) && fact.integer ? this.apply(old, "double") : this.whole(old);
    return inRange ? b.convert("i32", exact) : b.op("toInt32", "i32", exact);
  }
}

function isExactSingle([x]: readonly number[]): number {
  return Number(Object.is(Math.fround(x), x));
}

/**
 * Rewrites code in which every number is a double into code with the same answers in cheaper types. It also applies
 * the loop plan: counted loops, private accumulators, atomic updates, and no checks where the guards stand in for them.
 */
import { isBounded } from "../analysis/fact.ts";
import { exactAddends, reductionOpOf } from "../analysis/folding.ts";
import type { Ranges } from "../analysis/ranges.ts";
import type { Plan } from "../analysis/schedule.ts";
import type { Guards } from "../analysis/symbols.ts";
import { parameter, variable } from "../build/builder.ts";
import { ordered, toElement } from "../build/javascript.ts";
import type {
  ArrayDecl,
  Declare,
  For,
  Program,
  Shuffle,
  Statement,
  Store,
  Update,
  UpdateOperator,
  Value,
  Variable,
} from "../nodes/nodes.ts";
import { elements } from "../nodes/types.ts";
import { isOperation } from "../nodes/walk.ts";
import { diagnose, DiagnosticError } from "../source/diagnostic.ts";
import { indexMaker, tripCount } from "./counting.ts";
import { Draft } from "./draft.ts";
import { Accumulator } from "./reductions.ts";
import { Values } from "./values.ts";

export const longestLocalArray = 65_536;
const mostLocalBytes = 2 ** 22;

export function narrow(program: Program, ranges: Ranges, plan: Plan, guards: Guards): Program {
  return new Narrower(program, ranges, plan, guards).run();
}

class Narrower {
  private readonly b = new Draft();
  private readonly program: Program;
  private readonly ranges: Ranges;
  private readonly plan: Plan;
  private readonly guards: Guards;
  private readonly values: Values;
  private readonly locals = new Map<ArrayDecl, ArrayDecl>();
  private readonly accumulators = new Map<Variable, Accumulator>();
  private localBytes = 0;
  private shared: ReadonlySet<ArrayDecl> = new Set();

  constructor(program: Program, ranges: Ranges, plan: Plan, guards: Guards) {
    this.program = program;
    this.ranges = ranges;
    this.plan = plan;
    this.guards = guards;
    this.values = new Values(this.b, ranges, guards, program);
  }

  run(): Program {
    const { program, values } = this;
    const body = this.b.apart(() => {
      for (const param of program.params) values.define(param);
      this.body(program.body);
    });
    const results = program.results.map((result) => values.twin(result, result.type === "f64" ? "double" : "own"));
    values.flush();
    return { ...program, params: [...program.params, ...this.plan.workParams.keys()], body: body(), results };
  }

  private body(body: readonly Statement[]): void {
    for (const statement of body) if (this.ranges.reaches(statement)) this.statement(statement);
  }

  private nested(body: readonly Statement[]): () => Statement[] {
    return this.b.apart(() => this.body(body));
  }

  private statement(old: Statement): void {
    const { b, values } = this;
    if (isOperation(old)) return values.define(old);
    switch (old.op) {
      case "get": {
        const accumulator = this.accumulators.get(old.variable);
        return values.define(
          old,
          accumulator && (() => accumulator.peek(values.read(old.variable, this.ranges.of(old), "own"))),
        );
      }
      case "set": {
        const accumulator = this.accumulators.get(old.variable);
        return accumulator ? accumulator.fold(old) : values.write(old.variable, (form) => values.as(form, old.args[0]));
      }
      case "load":
        return values.provide(
          old,
          b.emit({ op: "load", array: this.array(old.array), type: old.type, lanes: 1, args: [this.index(old)] }),
        );
      case "store":
        if (old.accumulates && this.shared.has(old.array)) this.update(old, old.accumulates as UpdateOperator, 2);
        else b.emit({ op: "store", array: this.array(old.array), args: [this.index(old), values.same(old.args[1])] });
        return;
      case "update":
        return values.provide(old, this.update(old, old.operator, 1));
      case "atomic": {
        const args = [this.index(old), ...old.args.slice(1).map((arg) => values.same(arg))];
        return values.provide(old, b.emit({ ...old, array: this.array(old.array), args }));
      }
      case "shuffle":
        return this.exchange(old);
      case "call":
        return values.provide(old, b.emit({ ...old, args: old.args.map((arg) => values.same(arg)) }));
      case "declare":
        return this.declare(old);
      case "if": {
        const settled = this.ranges.truthOf(old.args[0]);
        if (settled !== undefined) return this.body(settled ? old.whenTrue : old.whenFalse);
        const args = [values.same(old.args[0])];
        const [whenTrue, whenFalse] = [this.nested(old.whenTrue), this.nested(old.whenFalse)];
        return b.defer(() => ({ op: "if", args, whenTrue: whenTrue(), whenFalse: whenFalse() }));
      }
      case "block":
      case "loop": {
        const body = this.nested(old.body);
        return b.defer(() => ({ ...old, body: body() }));
      }
      case "for":
        return this.ranges.loops.get(old)?.counted ? this.countedLoop(old) : this.uncountedLoop(old);
      case "fault": {
        const args = old.args.map((arg) =>
          old.site.kind === "outOfBounds" ? b.convert("f64", values.whole(arg)) : values.same(arg),
        );
        return void b.emit({ ...old, args });
      }
      default:
        b.emit({ ...old, args: old.args.map((arg) => values.same(arg)) });
    }
  }

  private array(old: ArrayDecl): ArrayDecl {
    return this.locals.get(old) ?? old;
  }

  /** An index is in range, so it fits whatever type the array's length does. */
  private index(access: Extract<Statement, { array: ArrayDecl }>): Value {
    const { b, values, ranges } = this;
    const [index] = access.args;
    const length = ranges.sample.lengths.get(access.array);
    if (length && !values.fit([ranges.f.uniform(length)], [0, 2 ** 31])) return b.convert("i64", values.whole(index));
    return ranges.of(index).affine || index.op === "const"
      ? values.as("word", index)
      : b.convert("i32", values.whole(index));
  }

  /** Where the operator can be done in the element's own type, the value is given in that type. */
  private update(old: Store | Update, given: UpdateOperator, at: number): Value {
    const { b, values } = this;
    const { element } = old.array;
    const { value: type, range } = elements[element];
    const operand = old.args[at];
    const fact = this.ranges.operands(old)[at];
    const reversed = old.op === "update" && old.reversed;
    const op = reversed && given === "-" ? undefined : reductionOpOf(given);
    const emit = (operator: UpdateOperator, value: Value, swapped = false): Value =>
      b.emit({
        op: "update",
        array: this.array(old.array),
        operator,
        reversed: swapped,
        type,
        lanes: 1,
        args: [this.index(old), value],
      });
    if (given === "=" || given === "read") return emit(given, toElement(b, element, values.same(operand)));
    if (range && element !== "u8c" && (type === "i32" || type === "u32")) {
      if (op === "and" || op === "or" || op === "xor") return emit(given, values.word(type, operand));
      if ((op === "min" || op === "max") && values.fit([fact], range)) return emit(op, values.word(type, operand));
      if (op === "add" && values.fit([fact], exactAddends)) {
        return emit("+", given === "-" ? b.op("neg", type, values.word(type, operand)) : values.word(type, operand));
      }
    }
    const inSingles =
      type === "f32" && (op === "add" || op === "mul" || op === "min" || op === "max") && values.isSingle(operand);
    const value = values.as(inSingles ? "single" : "double", operand);
    return given === "-" && !reversed ? emit("+", b.op("neg", value.type, value)) : emit(given, value, reversed && !op);
  }

  /** Threads exchange a number in the cheapest type that holds it and the result. */
  private exchange(old: Shuffle): void {
    const { b, values, ranges } = this;
    const [given, member] = old.args;
    const result = ranges.of(old);
    const cheapest = (): Value => {
      const word = result.negativeZero ? undefined : values.wordType([result]);
      if (word) return values.word(word, given);
      const rounds = old.collective?.fold === "add" || old.collective?.fold === "mul";
      return values.as(values.isFraction(result) || (!rounds && values.isSingle(given)) ? "single" : "double", given);
    };
    const value = old.type === "f64" ? cheapest() : values.same(given);
    values.provide(old, b.emit({ ...old, type: value.type, args: [value, values.same(member)] }));
  }

  private declare(old: Declare): void {
    const { s } = this.ranges.f;
    const [length] = this.ranges.operands(old);
    const longest = length.hi.value;
    // Launches with like lengths share code.
    const room = old.args[0].op === "const" ? longest : 2 ** Math.ceil(Math.log2(Math.max(longest, 1)));
    if (!isBounded(length) || longest > longestLocalArray || !this.guards.assume(length.why, s.le(length.hi, room))) {
      const problem = length.exact
        ? `has ${longest} elements, and the limit is ${longestLocalArray}`
        : "has a length that is not known at launch";
      const help =
        "Give it a length made of the loop's arguments, or use a part of one large array that is made before the loop.";
      throw new DiagnosticError(diagnose(old.source!, `this local array ${problem}`, help));
    }
    const array = { ...old.array, localLength: Math.max(room, 1) };
    this.localBytes += this.locals.has(old.array) ? 0 : room * elements[array.element].bytes;
    if (this.localBytes > mostLocalBytes) {
      const message = `this kernel's local arrays take more than ${mostLocalBytes} bytes in all`;
      throw new DiagnosticError(
        diagnose(old.source!, message, "Use parts of large arrays that are made before the loop."),
      );
    }
    this.locals.set(old.array, array);
    this.b.emit({ op: "declare", array, args: [] });
  }

  private countedLoop(old: For): void {
    const { b, values, ranges } = this;
    const { counted, carried } = ranges.loops.get(old)!;
    const { independent, ...tuning } = this.plan.loops.get(old)!;
    this.guards.relyOn(counted!.count.why);
    const count = tripCount(b, values, ranges, old, counted!);
    const index = parameter(old.index.name, count.type);
    const own = (independent?.folded ?? []).filter((folded) => !this.accumulators.has(folded.variable));
    for (const folded of own)
      this.accumulators.set(folded.variable, new Accumulator(b, values, folded, this.program.fastmath === "f32"));
    const reductions = independent?.folded.flatMap((folded) => this.accumulators.get(folded.variable)!.reductions);
    const outerShared = this.shared;
    this.shared = new Set([...outerShared, ...(independent?.shared ?? [])]);
    const body = b.apart(() => {
      values.define(old.index, indexMaker(b, values, old, counted!, index));
      if (counted!.iteration !== counted!.index) values.count(counted!.iteration, index);
      this.body(old.body);
    });
    this.shared = outerShared;
    const schedule = { hint: old.schedule.hint, source: old.schedule.source, independent: reductions, ...tuning };
    b.defer(() => ({
      op: "for",
      index,
      test: "<",
      args: [b.like(count, 0), count, b.like(count, 1)],
      body: body(),
      schedule,
    }));
    for (const folded of own) {
      const accumulator = this.accumulators.get(folded.variable)!;
      this.accumulators.delete(folded.variable);
      accumulator.finish(carried.get(folded.variable)!.entry);
    }
  }

  /** Keeps the counter in a double, as JavaScript does. */
  private uncountedLoop(old: For): void {
    const { b, values } = this;
    const [start, end, step] = old.args.map((arg) => values.same(arg));
    const [counter, label] = [variable(old.index.name, "f64"), { name: "break" }];
    b.emit({ op: "set", variable: counter, args: [start] });
    const body = b.apart(() => {
      const index = b.emit({ op: "get", variable: counter, type: "f64", lanes: 1, args: [] });
      const goesOn = old.test === "!==" ? b.compare("ne", index, end) : ordered(b, old.test, index, end);
      b.emit({ op: "if", args: [b.not(goesOn)], whenTrue: [{ op: "break", label, args: [] }], whenFalse: [] });
      b.emit({ op: "set", variable: counter, args: [b.add(index, step)] });
      values.provide(old.index, index);
      this.body(old.body);
    });
    b.defer(() => ({ op: "block", label, args: [], body: [{ op: "loop", args: [], body: body() }] }));
  }
}

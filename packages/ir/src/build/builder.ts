import type {
  ArrayDecl,
  Barrier,
  Block,
  Constant,
  For,
  Instruction,
  Label,
  Load,
  Parameter,
  Position,
  PureOp,
  Schedule,
  Shuffle,
  Statement,
  Store,
  Typed,
  Value,
  Variable,
} from "../nodes/nodes.ts";
import { elements, type Scalar, type ScalarType } from "../nodes/types.ts";
import { bodiesOf, diverges, effectsOf, isInstruction, isOperation } from "../nodes/walk.ts";
import { fold } from "./fold.ts";
import { type LoopEffects, Scope } from "./scope.ts";

export function parameter(name: string, type: ScalarType): Parameter {
  return { op: "param", name, type, lanes: 1, args: [] };
}

export function variable(name: string, type: ScalarType, lanes = 1): Variable {
  return { name, type, lanes };
}

/** Statements that were built apart, to be placed by the caller or dropped. */
export interface Fragment<T> {
  readonly body: readonly Statement[];
  readonly result: T;
  readonly scope: Scope;
}

export interface ForOptions {
  readonly test?: For["test"];
  readonly step?: Value;
  readonly schedule?: Schedule;
  /** What the body will change, if known. Knowledge of everything else then carries into the loop. */
  readonly effects?: LoopEffects;
}

/**
 * Builds a statement list. As it goes it folds constants, shares equal operations and loads, forwards the values
 * of variables, lifts operations out of the loops that they do not depend on, and drops unreachable code.
 */
export class Builder {
  readonly #root = new Scope();
  #scope = this.#root;
  readonly #homes = new Map<Value, Scope>();
  readonly #ids = new Map<Value, string>();
  readonly #constants = new Map<string, Constant>();
  readonly #aliased: boolean;

  /** With `aliased`, a store may change any array, so loads are never shared. */
  constructor(aliased = false) {
    this.#aliased = aliased;
  }

  finish(): Statement[] {
    return this.#root.reachableStatements;
  }

  /** Whether control can get to the end of the list under construction. */
  get reachable(): boolean {
    return this.#scope.end === undefined;
  }

  constant(type: ScalarType, given: Scalar, lanes = 1): Constant {
    const value = normalize(type, given);
    const key = `${type} ${lanes} ${Object.is(value, -0) ? "-0" : value}`;
    let known = this.#constants.get(key);
    if (!known) this.#constants.set(key, (known = { op: "const", type, lanes, value, args: [] }));
    return known;
  }

  /** A constant with the type and lanes of something else. */
  like({ type, lanes }: Typed, value: Scalar): Constant {
    return this.constant(type, value, lanes);
  }

  op(op: PureOp, type: ScalarType, ...args: Value[]): Value {
    const lanes = op === "extract" || op === "any" ? 1 : Math.max(...args.map((arg) => arg.lanes));
    return this.operation(op, type, lanes, args);
  }

  operation(op: PureOp, type: ScalarType, lanes: number, args: readonly Value[]): Value {
    const folded = fold(this, op, type, lanes, args);
    if (folded) return folded;
    const key = `${op} ${type} ${lanes} ${this.#keyOf(args)}`;
    const known = this.#scope.operation(key);
    if (known) return known;
    const value: Instruction = { op, type, lanes, args };
    const home = this.#outermostPlace(args);
    home.statements.push(value);
    home.operations.set(key, value);
    this.#homes.set(value, home);
    return value;
  }

  add(x: Value, y: Value): Value {
    return this.op("add", x.type, x, y);
  }
  sub(x: Value, y: Value): Value {
    return this.op("sub", x.type, x, y);
  }
  mul(x: Value, y: Value): Value {
    return this.op("mul", x.type, x, y);
  }
  and(x: Value, y: Value): Value {
    return this.op("and", x.type, x, y);
  }
  or(x: Value, y: Value): Value {
    return this.op("or", x.type, x, y);
  }
  not(x: Value): Value {
    return this.op("not", x.type, x);
  }
  compare(op: "eq" | "ne" | "lt" | "le", x: Value, y: Value): Value {
    return this.op(op, "bool", x, y);
  }
  select(condition: Value, whenTrue: Value, whenFalse: Value): Value {
    return this.op("select", whenTrue.type, condition, whenTrue, whenFalse);
  }
  splat(x: Value, lanes: number): Value {
    return x.lanes === lanes ? x : this.operation("splat", x.type, lanes, [x]);
  }

  /** Also takes and gives booleans, as 0 and 1. */
  convert(type: ScalarType, x: Value): Value {
    if (x.type === type) return x;
    if (type === "bool") return this.compare("ne", x, this.like(x, 0));
    if (x.type === "bool") return this.select(x, this.constant(type, 1, x.lanes), this.constant(type, 0, x.lanes));
    return this.op("convert", type, x);
  }

  get(target: Variable): Value {
    const known = this.#scope.variable(target);
    if (known) return known;
    const value = this.emit({ op: "get", variable: target, type: target.type, lanes: target.lanes, args: [] });
    this.#scope.variables.set(target, value);
    return value;
  }

  set(target: Variable, value: Value): void {
    if (this.#scope.variable(target) === value && value.op === "get" && value.variable === target) return;
    this.emit({ op: "set", variable: target, args: [value] });
    this.#scope.variables.set(target, value);
  }

  /** `args` is the index and maybe a mask. */
  load(
    array: ArrayDecl,
    args: readonly Value[],
    { lanes = args[0].lanes, stride, span }: Partial<Pick<Load, "lanes" | "stride" | "span">> = {},
  ): Value {
    const listed = lanes === 1 && args[0].op === "const" ? array.contents?.[Number(args[0].value)] : undefined;
    if (listed !== undefined) return this.constant(elements[array.element].value, listed);
    const key = `${lanes} ${stride ?? 1} ${this.#keyOf(args)}${span ?? ""}`;
    const known = this.#aliased ? undefined : this.#scope.load(array, key);
    if (known) return known;
    const value = this.emit({ op: "load", array, type: elements[array.element].value, lanes, stride, span, args });
    this.#scope.rememberLoad(array, key, value);
    return value;
  }

  /** `args` is the index, the value and maybe a mask. */
  store(
    array: ArrayDecl,
    args: readonly Value[],
    { stride, span, streaming }: Pick<Store, "stride" | "span" | "streaming"> = {},
  ): void {
    this.emit({ op: "store", array, stride, span, streaming, args });
    const [index, value, mask] = args;
    // Narrow elements come back changed, and so do lanes that collide.
    if (!mask && index.lanes === 1 && elements[array.element].bytes >= 4) {
      this.#scope.rememberLoad(array, `${value.lanes} ${stride ?? 1} ${this.#keyOf([index])}`, value);
    }
  }

  /** Appends a statement as it is. */
  emit<S extends Statement>(statement: S): S {
    this.#scope.statements.push(statement);
    if (isInstruction(statement)) this.#homes.set(statement, this.#scope);
    if (statement.op === "get" || statement.op === "load" || isOperation(statement)) return statement;
    if (statement.op === "set") this.#scope.variables.set(statement.variable, undefined);
    else if (statement.op === "store") this.#scope.forgetLoads(statement.array);
    else if (bodiesOf(statement).length === 0) this.#scope.forget(effectsOf([statement]));
    else for (const body of bodiesOf(statement)) this.#scope.forget(effectsOf(body));
    if (diverges([statement])) this.#scope.end ??= this.#scope.statements.length;
    return statement;
  }

  position(of: Position["of"], axis: Position["axis"] = 0): Value {
    return this.emit({ op: "position", of, axis, type: "i32", lanes: 1, args: [] });
  }

  /** Booleans cross as integers. */
  shuffle(by: Shuffle["by"], x: Value, lane: Value): Value {
    if (x.type === "bool") return this.convert("bool", this.shuffle(by, this.convert("i32", x), lane));
    return this.emit({ op: "shuffle", by, type: x.type, lanes: 1, args: [x, lane] });
  }

  barrier(scope: Barrier["scope"], arrays: readonly ArrayDecl[]): void {
    this.emit({ op: "barrier", scope, arrays, args: [] });
  }

  break(label: Label): void {
    this.emit({ op: "break", label, args: [] });
  }

  /** The value of a condition here, if it is known. */
  truthOf(condition: Value): boolean | undefined {
    if (condition.op === "const") return Boolean(condition.value);
    if (condition.op !== "not") return this.#scope.condition(condition);
    const opposite = this.truthOf(condition.args[0]);
    return opposite === undefined ? undefined : !opposite;
  }

  if(condition: Value, whenTrue: () => void, whenFalse?: () => void): void {
    const known = this.truthOf(condition);
    if (known !== undefined) return (known ? whenTrue : whenFalse)?.();
    const [yes, no] = [whenTrue, whenFalse].map((build, side) =>
      this.fragment(() => {
        this.#scope.assume(condition, side === 0);
        build?.();
      }),
    );
    if (yes.body.length + no.body.length === 0) return;
    this.emit({ op: "if", args: [condition], whenTrue: yes.body, whenFalse: no.body });
    if (diverges(yes.body)) this.#scope.assume(condition, false);
    if (diverges(no.body)) this.#scope.assume(condition, true);
    for (const [target, value] of yes.scope.variables) {
      if (value?.op === "const" && no.scope.variables.get(target) === value) this.#scope.variables.set(target, value);
    }
  }

  block(
    build: (label: Label) => void,
    { name = "block", laneByLane }: Partial<Label & Pick<Block, "laneByLane">> = {},
  ): void {
    const label = { name };
    const built = this.fragment(() => build(label));
    if (laneByLane && built.body.length > 0) this.emit({ op: "block", label, laneByLane, body: built.body, args: [] });
    else if (effectsOf(built.body).exits.has(label)) this.emit({ op: "block", label, body: built.body, args: [] });
    else this.splice(built);
  }

  /** Repeats until a `break` leaves an enclosing block. */
  loop(build: () => void, effects: LoopEffects = "unknown"): void {
    this.emit({ op: "loop", body: this.fragment(build, effects).body, args: [] });
  }

  for(start: Value, end: Value, build: (index: Parameter) => void, options: ForOptions = {}): void {
    const { test = "<", step = this.like(start, 1), schedule = {}, effects = "unknown" } = options;
    const index = parameter("index", start.type);
    const { body } = this.fragment(() => {
      this.#homes.set(index, this.#scope);
      build(index);
    }, effects);
    if (body.length > 0) this.emit({ op: "for", index, test, body, schedule, args: [start, end, step] });
  }

  /** Builds statements that may run later than this point, or not at all. */
  fragment<T>(build: () => T, loop?: LoopEffects): Fragment<T> {
    const outer = this.#scope;
    const scope = (this.#scope = new Scope(outer, loop));
    try {
      const result = build();
      return { body: scope.reachableStatements, result, scope };
    } finally {
      this.#scope = outer;
    }
  }

  /** Places a fragment here, which makes its values visible from here on. */
  splice({ body, scope }: Fragment<unknown>): void {
    scope.mergeInto(this.#scope);
    for (const statement of body) this.emit(statement);
    if (scope.end !== undefined) return;
    for (const [key, value] of scope.operations) this.#scope.operations.set(key, value);
    for (const [target, value] of scope.variables) this.#scope.variables.set(target, value);
  }

  /** Just outside the loops that the operands do not depend on. Otherwise it stays in its branch, which may be rare. */
  #outermostPlace(args: readonly Value[]): Scope {
    const owners = args.map((arg) => this.#homes.get(arg)?.owner ?? this.#root);
    let place = this.#scope;
    for (let scope = this.#scope; !owners.includes(scope); scope = scope.parent) {
      // An operand from code that turned out unreachable: so is this.
      if (!scope.parent) return this.#scope;
      if (scope.loop) place = scope.parent;
    }
    return place;
  }

  #keyOf(values: readonly Value[]): string {
    let key = "";
    for (const value of values) {
      let id = this.#ids.get(value);
      if (id === undefined) this.#ids.set(value, (id = `${this.#ids.size},`));
      key += id;
    }
    return key;
  }
}

function normalize(type: ScalarType, value: Scalar): Scalar {
  if (type === "i64") return BigInt.asIntN(64, BigInt(value));
  const number = Number(value);
  if (type === "i32") return number | 0;
  if (type === "u32") return number >>> 0;
  return type === "f32" ? Math.fround(number) : number;
}

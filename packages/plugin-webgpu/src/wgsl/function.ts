/** Prints the body of one WGSL function. */
import { type ArrayDecl, type Atomic, bodiesOf, effectsOf, elements, type Instruction } from "@gangway/ir";
import { isInstruction, type Load, type Position, type Statement, type Store, type Subroutine } from "@gangway/ir";
import { constantOf, type For, useSingleBreaks, type Value, type Variable } from "@gangway/ir";
import { doubtfulIntegers } from "./doubtful.ts";
import { operationText } from "./operations.ts";
import { quadLanes, type Types } from "./types.ts";
import { isGroupBarrier, unprovenConditions } from "./uniformity.ts";

/** What the functions of a module share. */
export interface ModuleScope {
  readonly types: Types;
  readonly atomics: ReadonlySet<ArrayDecl>;
  /** Arrays that are declared in runs of `quadLanes` elements. */
  readonly quads: ReadonlySet<ArrayDecl>;
  /** A store to one lane of a `vec` may overwrite what another thread stores to the next, so the runs of these are arrays. */
  readonly storedInParts: ReadonlySet<ArrayDecl>;
  readonly readOnly: ReadonlySet<ArrayDecl>;
  /** The name of an array that is declared outside functions. */
  array(array: ArrayDecl): string | undefined;
  subroutine(callee: Subroutine): string;
  position(position: Position): string;
}

const atomicFunctions = {
  load: "atomicLoad",
  exchange: "atomicExchange",
  add: "atomicAdd",
  and: "atomicAnd",
  or: "atomicOr",
  xor: "atomicXor",
  min: "atomicMin",
  max: "atomicMax",
} as const;

export class FunctionWriter {
  readonly #module: ModuleScope;
  readonly #names = new Map<Value | Variable | ArrayDecl, string>();
  readonly #declarations: string[] = [];
  readonly #lines: string[] = [];
  #indent = "  ";
  #unproven: ReadonlySet<Statement> = new Set();
  #doubtful: ReadonlySet<unknown> = new Set();

  /** `params` has the text that stands for each parameter. */
  constructor(module: ModuleScope, params: Iterable<readonly [Value, string]>) {
    this.#module = module;
    for (const [param, text] of params) this.#names.set(param, text);
  }

  write(heading: string, body: readonly Statement[], result?: Variable): string {
    const statements = useSingleBreaks(body);
    this.#unproven = unprovenConditions(statements, (array) => this.#module.readOnly.has(array));
    if (this.#module.types.nativeSingles) this.#doubtful = doubtfulIntegers(statements);
    let mayBeApart = false;
    for (const statement of statements) {
      // Only a barrier is sure to bring together lanes that took different ways.
      if (statement.op === "shuffle" && mayBeApart) this.#line("workgroupBarrier();");
      mayBeApart &&= statement.op !== "shuffle" && !isGroupBarrier(statement);
      mayBeApart ||= bodiesOf(statement).length > 0;
      this.#statement(statement);
    }
    if (result) this.#line(`return ${this.#variable(result)};`);
    return [`${heading} {`, ...this.#declarations, ...this.#lines, "}"].join("\n");
  }

  #line(text: string): void {
    this.#lines.push(this.#indent + text);
  }

  #nested(opening: string, body: readonly Statement[]): void {
    const outer = this.#indent;
    this.#line(opening);
    this.#indent += "  ";
    for (const statement of body) this.#statement(statement);
    this.#indent = outer;
  }

  #name(thing: Value | Variable | ArrayDecl, prefix: string, declaredType?: string): string {
    const known = this.#names.get(thing);
    if (known) return known;
    const name = prefix + this.#names.size;
    this.#names.set(thing, name);
    if (declaredType) this.#declarations.push(`  var ${name}: ${declaredType};`);
    return name;
  }

  #value(value: Value): string {
    if (value.op !== "const") return this.#name(value, "v");
    const text = this.#module.types.constant(value.type, value.value);
    return value.lanes === 1 ? text : this.#vector(value, () => text);
  }

  #vector(typed: Value, laneText: (lane: number) => string): string {
    const lanes = Array.from({ length: typed.lanes }, (_, lane) => laneText(lane));
    return `${this.#module.types.ofLanes(typed)}(${lanes.join(", ")})`;
  }

  #condition(statement: Statement, text: string): string {
    return this.#unproven.has(statement) ? `agreed(${text}, thread)` : text;
  }

  #variable(variable: Variable): string {
    return this.#name(variable, "r", this.#module.types.of(variable.type));
  }

  /** `position` counts the items of the array as it is declared. */
  #item({ array, args: [index] }: Load | Store | Atomic, position: string): string {
    const type = this.#module.types.of(elements[array.element].value);
    const name = this.#module.array(array) ?? this.#name(array, "local", `array<${type}, ${array.localLength}>`);
    if (!this.#doubtful.has(index)) return `${name}[${position}]`;
    const length = array.localLength ?? array.groupLength;
    const lanes = this.#module.quads.has(array) ? quadLanes : 1;
    const items = typeof length === "number" ? `${Math.ceil(length / lanes)}u` : `arrayLength(&${name})`;
    return `${name}[min(u32(${position}), ${items} - 1u)]`;
  }

  /** An index that is out of range in code that never runs must not be an error. */
  #index({ localLength, groupLength }: ArrayDecl, index: Value): string {
    const length = localLength ?? (typeof groupLength === "number" ? groupLength : Infinity);
    return index.op === "const" && !(index.value >= 0 && index.value < length) ? "0" : this.#value(index);
  }

  #statement(statement: Statement): void {
    const args = statement.args.map((arg) => this.#value(arg));
    if (statement.op === "atomic" && statement.operator === "compareExchange") {
      return this.#compareExchange(statement, args);
    }
    if (isInstruction(statement)) {
      return this.#line(`let ${this.#value(statement)} = ${this.#expression(statement, args)};`);
    }
    switch (statement.op) {
      case "set":
        return this.#line(`${this.#variable(statement.variable)} = ${args[0]};`);
      case "store":
        return this.#store(statement, args[1]);
      case "declare":
        return;
      case "if":
        this.#nested(`if ${this.#condition(statement, args[0])} {`, statement.whenTrue);
        if (statement.whenFalse.length > 0) this.#nested("} else {", statement.whenFalse);
        return this.#line("}");
      case "block": {
        if (!effectsOf(statement.body).exits.has(statement.label))
          return statement.body.forEach((each) => this.#statement(each));
        const [first] = statement.body;
        if (statement.body.length === 1 && (first.op === "loop" || first.op === "for")) return this.#statement(first);
        this.#nested("switch 0 { default {", statement.body);
        return this.#line("} }");
      }
      case "break":
        return this.#line("break;");
      case "loop":
        // WGSL refuses a loop that shows no way out.
        this.#nested(effectsOf(statement.body).exits.size > 0 ? "loop {" : "while true {", statement.body);
        return this.#line("}");
      case "for":
        this.#nested(this.#forHeading(statement, args), statement.body);
        return this.#line("}");
      case "barrier":
        // All lanes of a subgroup take part in a vote, so none gets past it alone.
        if (statement.scope === "subgroup") return this.#line("_ = subgroupAll(true);");
        if (statement.arrays.some(({ groupLength }) => groupLength === undefined)) this.#line("storageBarrier();");
        return this.#line("workgroupBarrier();");
      default:
        throw new Error(`WGSL has no ${statement.op}`);
    }
  }

  /** Dawn puts a counter of 64 bits in every loop but one that counts by ones up to a `let`. */
  #forHeading(loop: For, [start, end, step]: readonly string[]): string {
    const index = this.#value(loop.index);
    const stride = constantOf(loop.args[2]);
    if (stride === undefined || this.#unproven.has(loop))
      return `for (var ${index} = ${start}; ${this.#condition(loop, `${index} < ${end}`)}; ${index} += ${step}) {`;
    const [trip, bound] = [`${index}trip`, `${index}end`];
    if (stride === 1) {
      this.#line(`let ${bound} = ${end};`);
      return `for (var ${index} = ${start}; ${index} < ${bound}; ${index}++) {`;
    }
    const span = `${index}span`;
    this.#line(`let ${span} = u32(${end}) - u32(${start});`);
    this.#line(`let ${bound} = select(0u, (${span} - 1u) / ${stride}u + 1u, ${start} < ${end});`);
    const first = `let ${index} = ${start} + ${this.#module.types.of(loop.index.type)}(${trip}) * ${step};`;
    return `for (var ${trip} = 0u; ${trip} < ${bound}; ${trip}++) { ${first}`;
  }

  #place(access: Load | Store | Atomic, lane = 0): string {
    const [array, index] = [access.array, access.args[0]];
    const first = this.#index(array, index);
    const at = lane === 0 ? first : `(${first} + ${lane})`;
    return this.#module.quads.has(array) ? `${this.#item(access, `${at} >> 2`)}[${at} & 3]` : this.#item(access, at);
  }

  /** The place of a vector access that is made in one step. */
  #quad(access: Load | Store, lanes: number): string | undefined {
    const [array, index] = [access.array, access.args[0]];
    const whole = lanes === quadLanes && this.#module.quads.has(array);
    if (!whole) return undefined;
    // A constant that is added last can become part of the instruction.
    const sum = index.op === "convert" ? index.args[0] : index;
    const offset = sum.op === "add" && sum.type === "i32" ? (constantOf(sum.args[1]) ?? NaN) : NaN;
    if (offset % quadLanes === 0)
      return this.#item(access, `(${this.#value(sum.args[0])} >> 2) + (${offset / quadLanes})`);
    return this.#item(access, `${this.#index(array, index)} >> 2`);
  }

  #load(load: Load): string {
    const isAtomic = this.#module.atomics.has(load.array);
    const read = (lane: number): string =>
      isAtomic ? `atomicLoad(&${this.#place(load, lane)})` : this.#place(load, lane);
    if (load.lanes === 1) return read(0);
    const quad = this.#quad(load, load.lanes);
    if (quad && !this.#module.storedInParts.has(load.array)) return quad;
    return this.#vector(load, quad ? (lane) => `${quad}[${lane}]` : read);
  }

  #store(store: Store, value: string): void {
    const { lanes } = store.args[1];
    const quad = this.#quad(store, lanes);
    if (quad && !this.#module.storedInParts.has(store.array)) return this.#line(`${quad} = ${value};`);
    for (let lane = 0; lane < lanes; lane++) {
      const place = quad ? `${quad}[${lane}]` : this.#place(store, lane);
      const part = lanes === 1 ? value : `${value}[${lane}]`;
      this.#line(this.#module.atomics.has(store.array) ? `atomicStore(&${place}, ${part});` : `${place} = ${part};`);
    }
  }

  #expression(instruction: Instruction, args: readonly string[]): string {
    switch (instruction.op) {
      case "get":
        return this.#variable(instruction.variable);
      case "load":
        return this.#load(instruction);
      case "atomic": {
        const name = atomicFunctions[instruction.operator as keyof typeof atomicFunctions];
        return `${name}(${[`&${this.#place(instruction)}`, ...args.slice(1)].join(", ")})`;
      }
      case "call":
        return `${this.#module.subroutine(instruction.callee)}(${args.join(", ")})`;
      case "position":
        return this.#module.position(instruction);
      case "shuffle":
        return `subgroupShuffle${instruction.by === "xor" ? "Xor" : ""}(${args[0]}, u32(${args[1]}))`;
      case "update":
        throw new Error("WGSL has no update");
      default: {
        const divisor = instruction.op === "div" ? instruction.args[1] : undefined;
        if (divisor?.op === "sqrt") return `${args[0]} * inverseSqrt(${this.#value(divisor.args[0])})`;
        return operationText(instruction, args, this.#module.types);
      }
    }
  }

  /** WGSL's own may fail although the element is as expected. */
  #compareExchange(atomic: Atomic, [, expected, wanted]: readonly string[]): void {
    const found = this.#name(atomic, "v", this.#module.types.of(atomic.type));
    this.#line("loop {");
    this.#line(`  let tried = atomicCompareExchangeWeak(&${this.#place(atomic)}, ${expected}, ${wanted});`);
    this.#line(`  ${found} = tried.old_value;`);
    this.#line(`  if tried.exchanged | (${found} != ${expected}) { break; }`);
    this.#line("}");
  }
}

import type { ArrayDecl, For, Instruction, Label, Load, Operation, Statement, Store, Subroutine } from "@gangway/ir";
import { type BasicOp, elements, isPowerOfTwo, type Typed, type Value, type Variable, walk } from "@gangway/ir";
import { diverges, effectsOf, splitIndex } from "@gangway/ir";
import { type ImageSource, localBytes, type ScratchLayout } from "../image/image.ts";
import { accessOf, integerForm, orderedChoice, powerOfRoot, pickedLanes } from "../image/patterns.ts";
import { type Lookup, lookupDistance } from "../lowering/lookups.ts";
import { byteSum } from "./byte-sums.ts";
import type { VectorAddress } from "./dialects/dialect.ts";
import { atomicAccess, loadVector, storeVector, streamVector } from "./memory.ts";
import type { Operations } from "./operations.ts";
import { lineBytes, planReadAhead, type ReadAhead } from "./read-ahead.ts";
import type { ShortVectors } from "./short-vectors.ts";
import { type CWriter, laneTypeOf } from "./writer.ts";

/** What the functions of one file share. */
export interface CUnit {
  readonly writer: CWriter;
  readonly scratch: ScratchLayout;
  readonly short: ShortVectors;
  readonly fma: boolean;
  readonly fastmath: boolean;
  readonly uncached: boolean;
  readonly reaches: ImageSource["reaches"];
  operations(lanes: number): Operations;
  /** Prints a subroutine if it is new, and gives its name. */
  subroutine(callee: Subroutine): string;
}

/** Local arrays up to this size go on the stack, where the compiler can keep them in registers. */
const stackArrayBytes = 2048;
const stackBytes = 32 * 1024;

/** The loads of whole registers that have several users. GCC would repeat them, though most span two cache lines. */
function sharedLoads(body: readonly Statement[], registerBytes: number): Set<Statement> {
  const [used, shared] = [new Set<Value>(), new Set<Statement>()];
  walk(body, ({ args }) => {
    for (const arg of args) {
      if (arg.op !== "load" || arg.lanes * elements[arg.array.element].bytes !== registerBytes) continue;
      if (used.has(arg)) shared.add(arg);
      used.add(arg);
    }
  });
  return shared;
}

/** GCC spells a vector's product with a constant in shifts and sums, however many it takes. */
function isLongProduct({ op, type, lanes, args: [, factor] }: Operation): boolean {
  if (op !== "mul" || lanes < 4 || (type !== "i32" && type !== "u32") || factor.op !== "const") return false;
  return [-1, 0, 1].every((near) => !isPowerOfTwo(Math.abs(Number(factor.value)) + near));
}

function isMasked({ op, type, args }: Value): boolean {
  return op === "and" && type === "i32" && args[1].op === "const" && args[1].value >= 0;
}

/** Whether a branch records a fault and ends the task. */
function isFault(arm: readonly Statement[]): boolean {
  return diverges(arm) && effectsOf(arm).ops.has("atomic");
}

/** Prints the statements of one function. All names are made up, so no text of the user's reaches the code. */
export class CFunction {
  readonly #unit: CUnit;
  readonly #writer: CWriter;
  readonly #names = new Map<Value | Variable | ArrayDecl | Label, string>();
  readonly #variables: string[] = [];
  /** The 64-bit counters of the loops around the current statement, outermost first. */
  readonly #counters: { readonly index: Value; readonly name: string }[] = [];
  #sharedLoads: ReadonlySet<Statement> = new Set();
  /** What the innermost loop has prefetched so far: arrays, each with the terms of an index. */
  #prefetched = new Set<string>();
  #readAhead: ReadonlyMap<For, ReadAhead> = new Map();
  /** The branches that lead past a rare loop. */
  readonly #likely = new Set<Statement>();
  #stackUsed = 0;

  constructor(unit: CUnit) {
    this.#unit = unit;
    this.#writer = unit.writer;
  }

  name(thing: Value | ArrayDecl | Label, prefix: string): string {
    const name = this.#writer.fresh(prefix);
    this.#names.set(thing, name);
    return name;
  }

  type({ type, lanes }: Typed): string {
    const { short } = this.#unit;
    return (lanes === short.lanes ? short : this.#unit.operations(lanes)).type(type);
  }

  /** The text between the function's braces. */
  body(statements: readonly Statement[], result?: Variable): string {
    this.#sharedLoads = sharedLoads(statements, 2 * this.#unit.short.lanes);
    this.#readAhead = planReadAhead(statements, this.#unit.uncached);
    const text = this.#writer.capture(1, () => {
      this.#statements(statements);
      if (result) this.#writer.line(`return ${this.#variable(result)};`);
    });
    return [...this.#variables, text].join("\n");
  }

  #nameOf(thing: Value | ArrayDecl | Label): string {
    const name = this.#names.get(thing);
    if (name === undefined) throw new Error("The kernel uses something that it has not defined");
    return name;
  }

  #value(value: Value): string {
    if (value.op !== "const") return this.#nameOf(value);
    if (value.lanes === this.#unit.short.lanes) return this.#unit.short.splat(value.type, value.value);
    return this.#unit.operations(value.lanes).constant(value.type, value.value);
  }

  #variable(variable: Variable): string {
    let name = this.#names.get(variable);
    if (name === undefined) {
      this.#names.set(variable, (name = this.#writer.fresh("x")));
      this.#variables.push(`  ${this.type(variable)} ${name} = {0};`);
    }
    return name;
  }

  #statements(statements: readonly Statement[]): void {
    const rare = statements.findIndex((each) => each.op === "for" && each.schedule.rare);
    let test = statements.slice(0, Math.max(rare, 0)).findLast(({ op }) => op === "if");
    for (; test?.op === "if"; test = test.whenTrue.at(-1)) this.#likely.add(test);
    for (const statement of statements) this.#statement(statement);
  }

  #statement(node: Statement): void {
    const writer = this.#writer;
    switch (node.op) {
      case "set":
        return writer.line(`${this.#variable(node.variable)} = ${this.#value(node.args[0])};`);
      case "store":
        return this.#store(node);
      case "declare":
        return this.#declare(node.array);
      case "if": {
        const test = this.#value(node.args[0]);
        const expected = this.#likely.has(node) ? 1 : isFault(node.whenTrue) ? 0 : undefined;
        writer.braces(`if (${expected === undefined ? test : `__builtin_expect(${test}, ${expected})`})`, () =>
          this.#statements(node.whenTrue),
        );
        if (node.whenFalse.length > 0) writer.braces("else", () => this.#statements(node.whenFalse));
        return;
      }
      case "block": {
        const end = this.name(node.label, "end");
        writer.braces("", () => this.#statements(node.body));
        return writer.line(`${end}:;`);
      }
      case "break":
        return writer.line(`goto ${this.#nameOf(node.label)};`);
      case "loop":
        return writer.braces("for (;;)", () => this.#statements(node.body));
      case "for":
        return this.#for(node);
      case "barrier":
        return writer.line("__atomic_thread_fence(__ATOMIC_ACQ_REL);");
      case "fault":
      case "print":
      case "launch":
        throw new Error(`${node.op} must be lowered before it is printed`);
      default:
        this.#names.set(
          node,
          writer[this.#sharedLoads.has(node) ? "hold" : "bind"](this.type(node), this.#instruction(node)),
        );
    }
  }

  #declare(array: ArrayDecl): void {
    const [element, bytes, name] = [laneTypeOf(array.element), localBytes(array), this.name(array, "a")];
    if (bytes <= stackArrayBytes && this.#stackUsed + bytes <= stackBytes) {
      this.#stackUsed += bytes;
      this.#writer.line(`${element} ${name}[${array.localLength || 1}] __attribute__((aligned(64)));`);
    } else {
      this.#writer.line(`${element} *${name} = (${element} *)(scratch + ${this.#unit.scratch.offsetOf(array)});`);
    }
  }

  #for(node: For): void {
    const [start, end, step] = node.args.map((arg) => this.#value(arg));
    const name = this.#writer.fresh("i");
    const ahead = this.#readAhead.get(node);
    if (ahead?.isRagged) this.#counting(node, start, () => this.#askAhead(ahead));
    this.#writer.braces(`for (i64 ${name} = ${start}; ${name} < ${end}; ${name} += ${step})`, () =>
      this.#counting(node, name, () => {
        this.#names.set(node.index, this.#writer.bind(this.type(node.index), name));
        this.#prefetched = new Set();
        this.#statements(node.body);
        if (ahead?.isRagged === false) this.#askAhead(ahead);
        for (const lookup of ahead?.lookups ?? []) this.#lookAhead(lookup);
      }),
    );
  }

  #counting({ index }: For, name: string, write: () => void): void {
    this.#counters.push({ index, name });
    write();
    this.#counters.pop();
  }

  /** A prefetch may name any address. This is the access's own and a constant, which takes no further register. */
  #askAhead({ streams }: ReadAhead): void {
    for (const { access, offsets } of streams) {
      const pointer = this.#pointer(access.array, access.args[0]);
      this.#writer.line(offsets.map((offset) => `__builtin_prefetch((char *)${pointer} + ${offset});`).join(" "));
    }
  }

  /** The entry further on is really read, so it must be within its list. It need not be a valid index. */
  #lookAhead({ table, list, scale }: Lookup): void {
    const reach = this.#unit.reaches?.find((each) => each.list === list.array)?.param;
    if (!reach) return;
    const entry = `${this.#pointer(list.array, list.args[0])}[${lookupDistance}]`;
    const address = `(u64)${this.#nameOf(table.array)} + (u64)${entry} * ${scale * elements[table.array.element].bytes}`;
    this.#writer.line(
      `if ((i64)${this.#value(list.args[0])} < ${this.#value(reach)}) __builtin_prefetch((char *)(${address}));`,
    );
  }

  /**
   * Adds the innermost counter and the displacement in 64 bits, which lets the compiler step a pointer. A counter is
   * not negative and the sum is in range, so the 32-bit sum cannot have wrapped. The same goes for a masked term.
   */
  #pointer(array: ArrayDecl, index: Value): string {
    const { terms, displacement } = splitIndex(index);
    const counter = this.#counters.findLast((loop) => terms.includes(loop.index));
    const position = counter ? terms.indexOf(counter.index) : terms.findIndex(isMasked);
    const apart = counter?.name ?? (position >= 0 && `(u32)${this.#value(terms[position])}`);
    const rest = terms.filter((_, at) => at !== position).map((term) => this.#value(term));
    const parts = [this.#nameOf(array), rest.length > 0 && `(${rest.join(" + ")})`, apart, displacement];
    return `(${parts.filter(Boolean).join(" + ")})`;
  }

  #vectorAddress(node: Load | Store): VectorAddress {
    const { index, mask, stride } = accessOf(node);
    const common = { element: laneTypeOf(node.array.element), span: node.span, mask: mask && this.#value(mask) };
    if (stride === undefined) return { ...common, pointer: this.#nameOf(node.array), indices: this.#value(index) };
    const pointer = this.#pointer(node.array, index);
    const prefetch = (): void => {
      const { terms, displacement } = splitIndex(index);
      const line = Math.round((displacement * elements[node.array.element].bytes) / lineBytes);
      const key = [this.#nameOf(node.array), line, ...terms.map((term) => this.#value(term))].join();
      if (!this.#prefetched.has(key)) this.#writer.line(`__builtin_prefetch(${pointer});`);
      this.#prefetched.add(key);
    };
    return { ...common, stride, pointer, ...(node.array.localLength === undefined && { prefetch }) };
  }

  #store(node: Store): void {
    const [index, value] = node.args;
    if (value.lanes === 1) return this.#writer.line(`*${this.#pointer(node.array, index)} = ${this.#value(value)};`);
    if (value.lanes === this.#unit.short.lanes) {
      const { element, pointer } = this.#vectorAddress(node);
      return this.#writer.line(this.#unit.short.store(element, pointer, this.#value(value)));
    }
    (node.streaming ? streamVector : storeVector)(
      this.#writer,
      this.#unit.operations(value.lanes),
      this.#vectorAddress(node),
      this.#value(value),
    );
  }

  #instruction(node: Instruction): string {
    const args = node.args.map((arg) => this.#value(arg));
    switch (node.op) {
      case "get":
        return this.#variable(node.variable);
      case "load":
        if (node.lanes === 1) return `*${this.#pointer(node.array, node.args[0])}`;
        if (node.lanes === this.#unit.short.lanes)
          return this.#unit.short.load(laneTypeOf(node.array.element), this.#pointer(node.array, node.args[0]));
        return loadVector(this.#writer, this.#unit.operations(node.lanes), this.#vectorAddress(node));
      case "atomic":
        return atomicAccess(this.#writer, node, this.#pointer(node.array, node.args[0]), args.slice(1));
      case "call":
        return `${this.#unit.subroutine(node.callee)}(${["scratch", ...args].join(", ")})`;
      case "update":
      case "position":
      case "shuffle":
        throw new Error(`${node.op} must be lowered before it is printed`);
      default:
        return this.#operation(node, args);
    }
  }

  #operation(node: Operation, given: readonly string[]): string {
    const { op, type } = node;
    const [first, second] = node.args;
    const args =
      this.#unit.fma && isLongProduct(node) ? [given[0], this.#writer.hold(this.type(node), given[1])] : given;
    const lanes = Math.max(node.lanes, first?.lanes ?? 1);
    if (lanes === this.#unit.short.lanes) {
      const form = integerForm(node);
      return this.#unit.short.apply(form.op, node, form === node ? args : form.args.map((arg) => this.#value(arg)));
    }
    const operations = this.#unit.operations(lanes);
    const choice = orderedChoice(node);
    if (choice) {
      const operands = choice.args.map((arg) => this.#value(arg));
      const chosen = operations.apply(choice.op, type, operands);
      return choice.addsZero ? operations.apply("add", type, [chosen, operations.constant(type, 0)]) : chosen;
    }
    const sum = byteSum(node);
    const weighed = sum && operations.dialect.weighBytes?.(this.#value(sum.word), sum.weights);
    if (weighed) return `(${[weighed, ...sum.others.map((term) => this.#value(term))].join(" + ")})`;
    const root = op === "div" && type === "f32" && this.#unit.fastmath ? powerOfRoot(second) : undefined;
    const inverse = root && operations.dialect.instruction("inverseRoot", "f32", [this.#value(root.radicand)], "f32");
    if (inverse) {
      const factors = Array<string>(root.power).fill(this.#writer.bind(this.type(node), inverse));
      return `(${args[0]} * (${factors.join(" * ")}))`;
    }
    switch (op) {
      case "splat":
        return operations.splat(type, args[0]);
      case "iota":
        return operations.iota();
      case "extract":
        return operations.extract(type, args[0], args[1]);
      case "insert":
        return operations.insert(type, args[0], args[1], args[2]);
      case "pickLanes":
        return this.#writer.shuffle(laneTypeOf(type), args[0], args[1], pickedLanes(node));
      case "any":
        return operations.dialect.any?.(args[0]) ?? `${operations.dialect.bits(args[0])} != 0`;
      case "mulAdd":
        return operations.apply(this.#unit.fma && type.startsWith("f") ? "fma" : op, type, args);
      case "select":
        return first.lanes === 1 ? `${args[0]} ? ${args[1]} : ${args[2]}` : operations.apply(op, type, args);
      default:
        return operations.apply(op as BasicOp, type, args, first.type);
    }
  }
}

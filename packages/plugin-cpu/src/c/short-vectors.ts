/** Vectors with so many lanes that each has 16 bits. A `bool` is all ones or zeros. */
import type { Operation, ScalarType } from "@gangway/ir";
import { eachLane } from "../image/patterns.ts";
import type { InstructionSet } from "../target.ts";
import { comparisonSigns } from "./dialects/dialect.ts";
import { Intrinsics } from "./dialects/x86.ts";
import { type CWriter, laneBytes, type LaneType } from "./writer.ts";

const signs: Readonly<Record<string, string>> = {
  ...comparisonSigns,
  add: "+",
  sub: "-",
  mul: "*",
  and: "&",
  or: "|",
  xor: "^",
  shl: "<<",
  shr: ">>",
};

const laneOf = (type: ScalarType): LaneType => (type === "u32" ? "u16" : "i16");

export class ShortVectors {
  readonly lanes: number;
  readonly #writer: CWriter;
  readonly #instructionSet: InstructionSet;

  constructor(writer: CWriter, lanes: number, instructionSet: InstructionSet) {
    this.#writer = writer;
    this.lanes = lanes;
    this.#instructionSet = instructionSet;
  }

  type(type: ScalarType): string {
    return this.#writer.type(laneOf(type), this.lanes);
  }

  splat(type: ScalarType, scalar: string | number | bigint): string {
    return `((${this.type(type)}){0} + (${laneOf(type)})${type === "bool" ? "-" : ""}(${scalar}))`;
  }

  load(element: LaneType, pointer: string): string {
    const held = this.#writer.at(element, this.lanes, pointer);
    const x86 = laneBytes(element) === 1 ? this.#x86() : undefined;
    if (!x86) return `__builtin_convertvector(${held}, ${this.type("i32")})`;
    return x86.result("i16", x86.raw("i16", `cvtep${element}_epi16`, [x86.operand(element, held)], "bw"));
  }

  store(element: LaneType, pointer: string, value: string): string {
    const writer = this.#writer;
    const x86 = laneBytes(element) === 1 && this.#instructionSet === "avx512" ? this.#x86() : undefined;
    // Narrowing in a register is much quicker on AMD than the instruction that also stores.
    const narrowed = x86
      ? x86.result(element, writer.hold("__m256i", x86.raw("i16", "cvtepi16_epi8", [x86.operand("i16", value)], "bw")))
      : `__builtin_convertvector(${value}, ${writer.type(element, this.lanes)})`;
    return `${writer.at(element, this.lanes, pointer)} = ${narrowed};`;
  }

  /** `op` stands in for the node's own, with `args` its operands. */
  apply(op: Operation["op"], node: Operation, args: readonly string[]): string {
    const { type } = node;
    const [a, b, c] = args;
    const own = (value: string): string => `((${this.type(type)})${value})`;
    const lane = laneOf(type);
    const call = (name: string): string | undefined => {
      const x86 = this.#x86();
      const operands = args.map((arg) => x86?.operand("i16", arg) ?? arg);
      return x86?.raw("i16", name, operands, "bw");
    };
    const select = (test: string, x: string, y: string): string => `((${own(test)} & ${x}) | (~${own(test)} & ${y}))`;
    const wide = (value: string, to: LaneType): string =>
      `__builtin_convertvector(${value}, ${this.#writer.type(to, this.lanes)})`;
    switch (op) {
      case "splat":
        return this.splat(type, a);
      case "iota":
        return this.#writer.vector(lane, this.lanes, (at) => at);
      case "convert":
        return own(a);
      case "neg":
      case "not":
        return `(${op === "neg" ? "-" : "~"}${a})`;
      case "shl":
        return own(`((${this.type("u32")})${a} << (${this.type("u32")})${b})`);
      case "select":
        return node.args[0].lanes === 1 ? `${a} ? ${b} : ${c}` : select(a, b, c);
      case "min":
      case "max":
        return own(call(`${op}_ep${lane}`) ?? select(`(${a} ${op === "min" ? "<" : ">"} ${b})`, a, b));
      case "abs":
        return own(call("abs_epi16") ?? select(`(${a} < 0)`, `-${a}`, a));
      case "mulHighShort":
        return own(call("mulhi_epu16") ?? wide(`(${wide(a, "u32")} * ${wide(b, "u32")} >> 16)`, "u16"));
      case "dotPairs": {
        const words = this.#writer.type("i32", node.lanes);
        const [low, high] = ["((W)((U)X << 16) >> 16)", "((W)X >> 16)"].map((half) =>
          args.map((arg) =>
            half.replace("W", words).replace("U", this.#writer.type("u32", node.lanes)).replace("X", arg),
          ),
        );
        return `((${words})${call("madd_epi16") ?? `(${low.join(" * ")} + ${high.join(" * ")})`})`;
      }
      case "widen":
        return this.#widen(node, a);
      default:
        if (!(op in signs)) throw new Error(`There is no ${op} in short lanes`);
        return own(`(${a} ${signs[op]} ${b})`);
    }
  }

  #widen({ type, lanes, args: [, part] }: Operation, value: string): string {
    const writer = this.#writer;
    const first = part.op === "const" ? Number(part.value) * lanes : 0;
    const elements = `{${eachLane(lanes, (lane) => `${value}[${first + lane}]`).join(", ")}}`;
    const [lane, result] = [laneOf(type), writer.type(type === "u32" ? type : "i32", lanes)];
    if (this.#instructionSet === "portable" || lanes < 8) return `((${result})${elements})`;
    const piece = writer.type(lane, lanes);
    const pieces = `((union { ${this.type(type)} all; ${piece} parts[${this.lanes / lanes}]; }){${value}}).parts`;
    const x86 = new Intrinsics(writer, lanes, this.#instructionSet === "avx512");
    return `((${result})${x86.widen(lane, x86.operand(lane, `${pieces}[${first / lanes}]`))})`;
  }

  #x86(): Intrinsics | undefined {
    const set = this.#instructionSet;
    return set === "portable" ? undefined : new Intrinsics(this.#writer, this.lanes, set === "avx512");
  }
}

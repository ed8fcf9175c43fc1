import type { ElementType, Scalar, ScalarType } from "@gangway/ir";
import { elements } from "@gangway/ir";
import { eachLane } from "../image/patterns.ts";

/** The C type of a lane. The names are those of the IR, declared in the prelude. */
export type LaneType = Exclude<ElementType, "u8c"> | "i64" | "u64";

export function laneTypeOf(type: ElementType | ScalarType): LaneType {
  return type === "u8c" ? "u8" : type === "bool" ? "i32" : type;
}

export function laneBytes(type: LaneType): number {
  return type === "i64" || type === "u64" ? 8 : elements[type].bytes;
}

export function literal(type: ScalarType, value: Scalar): string {
  if (type === "i64") return `((i64)${BigInt.asUintN(64, BigInt(value))}ull)`;
  if (type !== "f32" && type !== "f64") return `((${laneTypeOf(type)})${value}ll)`;
  const number = Number(value);
  if (Number.isNaN(number)) return `((${type})__builtin_nan(""))`;
  if (Object.is(number, -0)) return `MINUS_ZERO(${type})`;
  const magnitude = Number.isFinite(number) ? Math.abs(number).toExponential() : "__builtin_inf()";
  return `((${type})${number < 0 ? "-" : ""}${magnitude})`;
}

/** Collects the text of one C file. Expressions are passed around as strings that need no further brackets. */
export class CWriter {
  /** Types and helpers, in the order of their first use. */
  readonly declarations = new Set<string>();
  readonly headers = new Set<string>();
  #lines: string[] = [];
  #depth = 0;
  #names = 0;

  fresh(prefix: string): string {
    return `${prefix}_${this.#names++}`;
  }

  line(text: string): void {
    this.#lines.push("  ".repeat(this.#depth) + text);
  }

  braces(head: string, body: () => void): void {
    this.line(`${head} {`.trimStart());
    this.#depth++;
    body();
    this.#depth--;
    this.line("}");
  }

  /** Evaluates an expression here, once. */
  bind(type: string, expression: string): string {
    const name = this.fresh("v");
    this.line(`${type} ${name} = ${expression};`);
    return name;
  }

  /** The same, for a vector that must be in a register here, where the compiler would fold it into its users. */
  hold(type: string, expression: string): string {
    const name = this.bind(type, expression);
    this.line(`HOLD(${name});`);
    return name;
  }

  /** The text that `write` produces, which may be called in the middle of another function. */
  capture(depth: number, write: () => void): string {
    const outer = [this.#lines, this.#depth] as const;
    [this.#lines, this.#depth] = [[], depth];
    write();
    const text = this.#lines.join("\n");
    [this.#lines, this.#depth] = outer;
    return text;
  }

  type(lane: LaneType, lanes: number): string {
    if (lanes === 1) return lane;
    const name = `${lane}x${lanes}`;
    this.declarations.add(`typedef ${lane} ${name} __attribute__((vector_size(${laneBytes(lane) * lanes})));`);
    return name;
  }

  /** The vector at an address of any alignment, as something to read or assign. */
  at(lane: LaneType, lanes: number, address: string): string {
    const type = this.type(lane, lanes);
    this.declarations.add(`typedef ${type} ${type}u __attribute__((aligned(1)));`);
    return `(*(${type}u *)${address})`;
  }

  vector(lane: LaneType, lanes: number, element: (lane: number) => string | number): string {
    return `((${this.type(lane, lanes)}){${eachLane(lanes, element).join(", ")}})`;
  }

  shuffle(lane: LaneType, a: string, b: string, indices: readonly number[]): string {
    const indexType = this.type(laneBytes(lane) === 8 ? "i64" : "i32", indices.length);
    return `SHUFFLE(${indexType}, ${a}, ${b}, ${indices.join(", ")})`;
  }
}

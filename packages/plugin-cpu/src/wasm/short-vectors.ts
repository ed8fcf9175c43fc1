/** Vectors of eight lanes, each of 16 bits. A `bool` is all ones or zeros. */
import { constantOf, elements, type ElementType, type Operation, type ScalarType } from "@gangway/ir";
import { eachLane } from "../image/patterns.ts";
import { type Code, int, memoryArgument, simd } from "./encoding.ts";
import type { Address } from "./memory-access.ts";
import { shortOpcodes, v128, vectorOpcodes } from "./opcodes.ts";
import { i32 } from "./scalars.ts";
import { shuffle, type VectorContext } from "./vectors.ts";

export const shortLanes = 8;

export function shortConstant(context: VectorContext, type: ScalarType, value: number): Code {
  return context.pooled(eachLane(16, (at) => ((type === "bool" ? -value : value) >> (8 * (at & 1))) & 255));
}

export function shortAccess(element: ElementType, { base, offset }: Address, value: Code | undefined): Code {
  const place = memoryArgument(offset);
  const isByte = elements[element].bytes === 1;
  if (value === undefined) return [base, simd(isByte ? v128.loadBytes[element === "i8" ? 0 : 1] : v128.load), place];
  if (!isByte) return [base, value, simd(v128.store), place];
  const lowBytes = eachLane(shortLanes, (lane) => 2 * lane);
  return [base, shuffle(1, value, value, lowBytes), simd(v128.storeLane8 + 3), place, 0];
}

/** `op` stands in for the node's own, with `args` its operands. */
export function shortOperation(op: Operation["op"], node: Operation, args: readonly Code[]): Code {
  const [a, b, c] = args;
  const [first, second] = node.args;
  const from = op === "min" || op === "max" ? node.type : first.type;
  const opcode = (name: keyof typeof shortOpcodes): Code => simd(shortOpcodes[name][from === "u32" ? 1 : 0]);
  switch (op) {
    case "convert":
      return a;
    case "splat":
      return [node.type === "bool" ? i32("neg", a) : a, opcode(op)];
    case "select":
      return [b, c, a, simd(v128.bitSelect)];
    case "shl":
    case "shr":
      return [a, int(constantOf(second)!), opcode(op)];
    case "mulHighShort": {
      const highHalves = eachLane(shortLanes, (lane) => 2 * lane + 1);
      return shuffle(2, [args, opcode("multiplyLow")], [args, opcode("multiplyHigh")], highHalves);
    }
    case "widen": {
      const start = constantOf(second)! * node.lanes;
      if (start % 4 === 0) return [a, opcode(start === 0 ? "widenLow" : "widenHigh")];
      return [shuffle(2, a, a, [start, start + 1]), opcode("widenLow")];
    }
    default:
      return [args, op in shortOpcodes ? opcode(op as keyof typeof shortOpcodes) : simd(vectorOpcodes[op]!.bool!)];
  }
}

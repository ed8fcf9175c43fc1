/** The parts of WebAssembly's binary format that kernels need. */
import type { Typed } from "@gangway/ir";

/** Bytes, nested so that pieces join without being copied. */
export type Code = number | readonly Code[];

export function flatten(code: Code): number[] {
  const bytes: number[] = [];
  append([code], bytes);
  return bytes;
}

function append(code: readonly Code[], bytes: number[]): void {
  // Iterators are slow here, since the lists are of many kinds.
  for (let i = 0; i < code.length; i++) {
    const part = code[i];
    if (typeof part === "number") bytes.push(part);
    else append(part, bytes);
  }
}

export function unsigned(value: number): Code {
  return value < 0x80 ? value : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

function signed(value: bigint): Code {
  const low = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? low : [low | 0x80, signed(value >> 7n)];
}

export function list(items: readonly Code[]): Code {
  return [unsigned(items.length), items];
}

export function sized(code: Code): Code {
  return list(flatten(code));
}

export function text(name: string): Code {
  return list(Array.from(name, (character) => character.charCodeAt(0)));
}

export const valueTypes = { bool: 0x7f, i32: 0x7f, u32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b } as const;

export function valueTypeOf({ type, lanes }: Typed): number {
  return valueTypes[lanes > 1 ? "v128" : type];
}

export function littleEndian(type: Typed["type"], value: number | bigint): number[] {
  const view = new DataView(new ArrayBuffer(type === "i64" || type === "f64" ? 8 : 4));
  if (type === "i64") view.setBigInt64(0, BigInt(value), true);
  else if (type === "f64") view.setFloat64(0, Number(value), true);
  else if (type === "f32") view.setFloat32(0, Number(value), true);
  else view.setInt32(0, Number(value), true);
  return [...new Uint8Array(view.buffer)];
}

export function constant(type: Typed["type"], value: number | bigint): Code {
  if (type === "f32" || type === "f64") return [type === "f32" ? 0x43 : 0x44, littleEndian(type, value)];
  return type === "i64" ? [0x42, signed(BigInt(value))] : [0x41, signed(BigInt(Number(value) | 0))];
}

export function int(value: number): Code {
  return constant("i32", value);
}

export function simd(opcode: number): Code {
  return [0xfd, unsigned(opcode)];
}

/** The immediate of a memory instruction. Atomics must state their natural alignment. */
export function memoryArgument(offset: number, alignment = 1): Code {
  return [Math.log2(alignment), unsigned(offset)];
}

const noResult = 0x40;
const end = 0x0b;

export const control = {
  block: (body: Code): Code => [0x02, noResult, body, end],
  loop: (body: Code): Code => [0x03, noResult, body, end],
  if: (test: Code, whenTrue: Code, whenFalse: Code = []): Code => [
    test,
    0x04,
    noResult,
    whenTrue,
    0x05,
    whenFalse,
    end,
  ],
  choose: (type: number, test: Code, a: Code, b: Code): Code => [test, 0x04, type, a, 0x05, b, end],
  select: (test: Code, a: Code, b: Code): Code => [a, b, test, 0x1b],
  branch: (depth: number): Code => [0x0c, unsigned(depth)],
  branchIf: (test: Code, depth: number): Code => [test, 0x0d, unsigned(depth)],
  call: (index: number, args: Code): Code => [args, 0x10, unsigned(index)],
  return: 0x0f,
};

export interface Local {
  readonly get: Code;
  set(value: Code): Code;
}

/** The parameters and locals of one function. */
export class Locals {
  readonly params: readonly Local[];
  readonly #paramTypes: readonly number[];
  readonly #types: number[] = [];

  constructor(paramTypes: readonly number[]) {
    this.#paramTypes = paramTypes;
    this.params = paramTypes.map((_, index) => local(index));
  }

  add(type: number): Local {
    return local(this.#paramTypes.length + this.#types.push(type) - 1);
  }

  /** Computes a value once for `use`, which may repeat it. */
  with(type: number, value: Code, use: (value: Code) => Code): Code {
    const held = this.add(type);
    return [held.set(value), use(held.get)];
  }

  finish(body: Code, results: readonly number[] = []): WasmFunction {
    return {
      type: [0x60, list(this.#paramTypes), list(results)],
      code: sized([list(this.#types.map((type) => [1, type])), body, end]),
    };
  }
}

function local(index: number): Local {
  return { get: [0x20, unsigned(index)], set: (value) => [value, 0x21, unsigned(index)] };
}

export interface WasmFunction {
  readonly type: Code;
  readonly code: Code;
}

export const pageBytes = 65536;
export const maxPages = 65536;

/** A module that imports `env.memory` and exports its last function. */
export function encodeModule(
  functions: readonly WasmFunction[],
  entry: string,
  shared: boolean,
): Uint8Array<ArrayBuffer> {
  const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
  const memory = [text("env"), text("memory"), 0x02, shared ? 0x03 : 0x01, 0, unsigned(maxPages)];
  const sections = {
    types: functions.map(({ type }) => type),
    functions: functions.map((_, index) => unsigned(index)),
    exports: [[text(entry), 0x00, unsigned(functions.length - 1)]],
    code: functions.map(({ code }) => code),
  };
  return new Uint8Array(
    flatten([
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, sections.types),
      section(2, [memory]),
      section(3, sections.functions),
      section(7, sections.exports),
      section(10, sections.code),
    ]),
  );
}

/** Loads, stores and atomics. */
import { type Atomic, constantOf, elements, type ElementType, isFloat, type Value } from "@gangway/ir";
import { bitNames, type PtxWriter, typeNames } from "./writer.ts";

/** Where an array is. */
export interface Place {
  readonly space: "global" | "shared" | "local";
  readonly element: ElementType;
  /** A register: of 32 bits in shared memory, and else of 64. */
  readonly base: string;
  /** Nothing writes it during the launch, so loads may be cached and moved freely. */
  readonly readOnly?: boolean;
  /** Its stores go out at once, and its atomics order all accesses around them for the whole card. */
  readonly signals?: boolean | undefined;
}

const elementNames = {
  i8: "s8",
  u8: "u8",
  u8c: "u8",
  i16: "s16",
  u16: "u16",
  i32: "s32",
  u32: "u32",
  f32: "f32",
  f64: "f64",
} as const;
const largestOffset = 2 ** 19;

/** An element's address, as a register and a constant that the instruction adds. */
export function addressOf(
  w: PtxWriter,
  { space, base, element }: Place,
  index: Value,
  operand: (value: Value) => string,
): string {
  const { bytes } = elements[element];
  const last = constantOf(index.op === "add" ? index.args[1] : index) ?? Infinity;
  const offset = Math.abs(last) < largestOffset && index.type !== "u32" ? last : 0;
  const rest = offset === last ? index.args.at(0) : index;
  if (!rest) return `${base}+${offset * bytes}`;
  if (space === "shared") {
    const word = rest.type === "i64" ? w.compute("i32", "cvt.s32.s64", operand(rest)) : operand(rest);
    return `${w.compute("i32", "mad.lo.s32", word, bytes, base)}+${offset * bytes}`;
  }
  // The whole index is not negative. The rest of it can be only if the offset is positive, and else may pass 2^31.
  const opcode =
    rest.type === "i64" ? "mad.lo.s64" : offset < 0 || rest.type === "u32" ? "mad.wide.u32" : "mad.wide.s32";
  const address = w.compute("i64", opcode, operand(rest), bytes, base);
  return offset === 0 ? address : `${address}+${offset * bytes}`;
}

function shapeOf(name: string, lanes: readonly string[]): [suffix: string, data: string] {
  return lanes.length === 1 ? [name, lanes[0]] : [`v${lanes.length}.${name}`, `{${lanes.join(", ")}}`];
}

/** How many lanes of an access move in one word. A vector has at most four registers. */
function lanesInWord({ element }: Place, lanes: number): number {
  return lanes > 4 ? 4 / elements[element].bytes : 1;
}

/** Several lanes are adjacent, and aligned to their whole size. */
export function emitLoad(w: PtxWriter, place: Place, address: string, lanes: number): string[] {
  const [name, packed] = [elementNames[place.element], lanesInWord(place, lanes)];
  const results = Array.from({ length: lanes / packed }, () => w.register(elements[place.element].value));
  const [suffix, data] = shapeOf(packed > 1 ? "b32" : name, results);
  w.emit(`ld.${place.space}${place.readOnly ? ".nc" : ""}.${suffix}`, data, `[${address}]`);
  if (packed === 1) return results;
  const bits = 32 / packed;
  return results.flatMap((word) =>
    Array.from({ length: packed }, (_, lane) => w.compute("i32", `bfe.${name[0]}32`, word, lane * bits, bits)),
  );
}

/** Selects the low bytes of two registers, and their low halves. */
const [lowBytes, lowHalves] = ["0x0040", "0x5410"];

export function emitStore(w: PtxWriter, place: Place, address: string, values: readonly string[]): void {
  const packed = lanesInWord(place, values.length);
  let words = values.length === 1 ? values : values.map((value) => w.copy(elements[place.element].value, value));
  for (const selector of packed === 4 ? [lowBytes, lowHalves] : packed === 2 ? [lowHalves] : [])
    words = words.flatMap((low, i, all) => (i % 2 ? [] : [w.compute("i32", "prmt.b32", low, all[i + 1], selector)]));
  const [suffix, data] = shapeOf(packed > 1 ? "b32" : elementNames[place.element], words);
  w.emit(`st${place.signals ? ".volatile" : ""}.${place.space}.${suffix}`, `[${address}]`, data);
}

export function emitAtomic(
  w: PtxWriter,
  place: Place,
  address: string,
  node: Atomic,
  operands: readonly string[],
): string {
  const { operator, type } = node;
  const { space, element } = place;
  if (operator === "load") return w.compute(type, `ld.volatile.${space}.${elementNames[element]}`, `[${address}]`);
  if (elements[element].bytes < 4) return emitNarrowAtomic(w, place, address, operator, operands);
  const opcode = operator === "exchange" ? "exch" : operator === "compareExchange" ? "cas" : operator;
  const typed = operator === "add" || operator === "min" || operator === "max";
  const given = isFloat(type) ? operands.map((operand) => w.copy(type, operand)) : operands;
  const order = place.signals ? ".acq_rel.gpu" : "";
  return w.compute(
    type,
    `atom${order}.${space}.${opcode}.${(typed ? typeNames : bitNames)[type]}`,
    `[${address}]`,
    ...given,
  );
}

/** Swaps the word around the element until no other thread has come between. */
function emitNarrowAtomic(
  w: PtxWriter,
  { space, element }: Place,
  address: string,
  operator: Atomic["operator"],
  [value, replacement]: readonly string[],
): string {
  const width = 8 * elements[element].bytes;
  const [register, offset = 0] = address.split("+");
  const exact = w.compute(
    "i64",
    "add.s64",
    space === "shared" ? w.compute("i64", "cvt.s64.s32", register) : register,
    offset,
  );
  const word = `[${w.compute("i64", "and.b64", exact, -4)}]`;
  const shift = w.compute("u32", "shl.b32", w.compute("u32", "and.b32", w.compute("u32", "cvt.u32.s64", exact), 3), 3);
  const expected = w.compute("i32", `ld.volatile.${space}.b32`, word);
  const retry = w.place(w.label());
  const old = w.compute("i32", `bfe.${elementNames[element][0]}32`, expected, shift, width);
  let wanted = value;
  if (operator === "compareExchange")
    wanted = w.compute("i32", "selp.b32", replacement, old, w.compute("bool", "setp.eq.s32", old, value));
  else if (operator !== "exchange")
    wanted = w.compute("i32", `${operator}.${operator === "add" ? "s32" : "b32"}`, old, value);
  const merged = w.compute("i32", "bfi.b32", wanted, expected, shift, width);
  const found = w.compute("i32", `atom.${space}.cas.b32`, word, expected, merged);
  const lost = w.compute("bool", "setp.ne.s32", found, expected);
  w.move("i32", expected, found);
  w.jump(retry, lost);
  return old;
}

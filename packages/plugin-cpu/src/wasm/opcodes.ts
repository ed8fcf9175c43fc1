import type { ElementType, PureOp, ScalarType } from "@gangway/ir";

type ByType<T> = Readonly<Partial<Record<ScalarType, T>>>;
type Table = Readonly<Partial<Record<PureOp, ByType<number>>>>;

/** Booleans and unsigned integers share the signed instruction. */
function words(opcode: number): ByType<number> {
  return { bool: opcode, i32: opcode, u32: opcode };
}

/** By operation and operand type. */
export const scalarOpcodes: Table = {
  eq: { ...words(0x46), i64: 0x51, f32: 0x5b, f64: 0x61 },
  ne: { ...words(0x47), i64: 0x52, f32: 0x5c, f64: 0x62 },
  lt: { i32: 0x48, u32: 0x49, i64: 0x53, f32: 0x5d, f64: 0x63 },
  le: { i32: 0x4c, u32: 0x4d, i64: 0x57, f32: 0x5f, f64: 0x65 },
  add: { ...words(0x6a), i64: 0x7c, f32: 0x92, f64: 0xa0 },
  sub: { ...words(0x6b), i64: 0x7d, f32: 0x93, f64: 0xa1 },
  mul: { ...words(0x6c), i64: 0x7e, f32: 0x94, f64: 0xa2 },
  div: { i32: 0x6d, u32: 0x6e, i64: 0x7f, f32: 0x95, f64: 0xa3 },
  rem: { i32: 0x6f, u32: 0x70, i64: 0x81 },
  and: { ...words(0x71), i64: 0x83 },
  or: { ...words(0x72), i64: 0x84 },
  xor: { ...words(0x73), i64: 0x85 },
  shl: { ...words(0x74), i64: 0x86 },
  shr: { i32: 0x75, u32: 0x76, i64: 0x87 },
  not: { bool: 0x45 },
  clz: words(0x67),
  abs: { f32: 0x8b, f64: 0x99 },
  neg: { f32: 0x8c, f64: 0x9a },
  ceil: { f32: 0x8d, f64: 0x9b },
  floor: { f32: 0x8e, f64: 0x9c },
  trunc: { f32: 0x8f, f64: 0x9d },
  nearest: { f32: 0x90, f64: 0x9e },
  sqrt: { f32: 0x91, f64: 0x9f },
  min: { f32: 0x96, f64: 0xa4 },
  max: { f32: 0x97, f64: 0xa5 },
  copySign: { f32: 0x98, f64: 0xa6 },
  bitcast: { f32: 0xbc, f64: 0xbd, i32: 0xbe, u32: 0xbe, i64: 0xbf },
};

/** By source and then result. Floats become integers by the saturating forms, which do not trap. */
export const scalarConversions: ByType<ByType<readonly number[]>> = {
  i32: { i64: [0xac], f32: [0xb2], f64: [0xb7] },
  u32: { i64: [0xad], f32: [0xb3], f64: [0xb8] },
  i64: { i32: [0xa7], u32: [0xa7], f32: [0xb4], f64: [0xb9] },
  f32: { i32: [0xfc, 0], u32: [0xfc, 1], i64: [0xfc, 4], f64: [0xbb] },
  f64: { i32: [0xfc, 2], u32: [0xfc, 3], i64: [0xfc, 6], f32: [0xb6] },
};

function anyLanes(opcode: number): ByType<number> {
  return { ...words(opcode), i64: opcode };
}

/** The numbers that follow the SIMD prefix. */
export const vectorOpcodes: Table = {
  splat: { ...words(17), i64: 18, f32: 19, f64: 20 },
  extract: { ...words(27), i64: 29, f32: 31, f64: 33 },
  insert: { ...words(28), i64: 30, f32: 32, f64: 34 },
  eq: { ...words(55), i64: 214, f32: 65, f64: 71 },
  ne: { ...words(56), i64: 215, f32: 66, f64: 72 },
  lt: { i32: 57, u32: 58, i64: 216, f32: 67, f64: 73 },
  le: { i32: 61, u32: 62, i64: 218, f32: 69, f64: 75 },
  not: anyLanes(77),
  and: anyLanes(78),
  or: anyLanes(80),
  xor: anyLanes(81),
  add: { ...words(174), i64: 206, f32: 228, f64: 240 },
  sub: { ...words(177), i64: 209, f32: 229, f64: 241 },
  mul: { ...words(181), i64: 213, f32: 230, f64: 242 },
  div: { f32: 231, f64: 243 },
  abs: { i32: 160, i64: 192, f32: 224, f64: 236 },
  neg: { ...words(161), i64: 193, f32: 225, f64: 237 },
  min: { i32: 182, u32: 183, f32: 232, f64: 244 },
  max: { i32: 184, u32: 185, f32: 233, f64: 245 },
  sqrt: { f32: 227, f64: 239 },
  ceil: { f32: 103, f64: 116 },
  floor: { f32: 104, f64: 117 },
  trunc: { f32: 105, f64: 122 },
  nearest: { f32: 106, f64: 148 },
};

/** These take one scalar count. */
export const vectorShifts: Table = {
  shl: { ...words(171), i64: 203 },
  shr: { i32: 172, u32: 173, i64: 204 },
};

/** Between widths, they use the low half of the 32-bit vector. */
export const vectorConversions: ByType<ByType<number>> = {
  i32: { i64: 199, f32: 250, f64: 254 },
  u32: { i64: 201, f32: 251, f64: 255 },
  f32: { i32: 248, u32: 249, f64: 95 },
  f64: { i32: 252, u32: 253, f32: 94 },
};

/** For 16-bit lanes: the signed form and the unsigned one. */
export const shortOpcodes = {
  splat: [16, 16],
  eq: [45, 45],
  ne: [46, 46],
  lt: [47, 48],
  le: [51, 52],
  abs: [128, 128],
  neg: [129, 129],
  shl: [139, 139],
  shr: [140, 141],
  add: [142, 142],
  sub: [145, 145],
  mul: [149, 149],
  min: [150, 151],
  max: [152, 153],
  widenLow: [167, 169],
  widenHigh: [168, 170],
  dotPairs: [186, 186],
  multiplyLow: [188, 190],
  multiplyHigh: [189, 191],
} as const;

export const v128 = {
  load: 0,
  /** Eight bytes, each extended to 16 bits: signed, and unsigned. */
  loadBytes: [1, 2],
  store: 11,
  const: 12,
  shuffle: 13,
  swizzle: 14,
  bitSelect: 82,
  /** These two are followed by the forms for 2, 4 and 8 bytes. */
  loadLane8: 84,
  storeLane8: 88,
  load32Zero: 92,
  load64Zero: 93,
  bitmask: { 2: 196, 4: 164 } as Readonly<Record<number, number>>,
  multiplyLow: { i32: 220, u32: 222 },
  multiplyHigh: { i32: 221, u32: 223 },
  /** `b < a ? b : a`, and `a < b ? b : a`. */
  pseudoMin: { f32: 234, f64: 246 },
  pseudoMax: { f32: 235, f64: 247 },
  relaxedTruncate: { f32: 0x101, f64: 0x103 },
  relaxedMulAdd: { f32: 0x105, f64: 0x107 },
  relaxedSelect: 0x10b,
} as const;

export const memoryOpcodes: Readonly<Record<ElementType, { readonly load: number; readonly store: number }>> = {
  i8: { load: 0x2c, store: 0x3a },
  u8: { load: 0x2d, store: 0x3a },
  u8c: { load: 0x2d, store: 0x3a },
  i16: { load: 0x2e, store: 0x3b },
  u16: { load: 0x2f, store: 0x3b },
  i32: { load: 0x28, store: 0x36 },
  u32: { load: 0x28, store: 0x36 },
  f32: { load: 0x2a, store: 0x38 },
  f64: { load: 0x2b, store: 0x39 },
};

/** After the atomic prefix. Each is for 4 bytes, and is followed by the forms for 8, 1 and 2. */
export const atomicOpcodes = {
  load: 0x10,
  add: 0x1e,
  and: 0x2c,
  or: 0x33,
  xor: 0x3a,
  exchange: 0x41,
  compareExchange: 0x48,
} as const;

export const signExtensions: Readonly<Partial<Record<ElementType, number>>> = { i8: 0xc0, i16: 0xc1 };

/** The steps that extend the narrow elements at the low end of a vector to 32 bits. */
export const widenings: Readonly<Partial<Record<ElementType, readonly number[]>>> = {
  i8: [135, 167],
  u8: [137, 169],
  u8c: [137, 169],
  i16: [167],
  u16: [169],
};

import { isFloat } from "@gangway/ir";
import { bytesOf, eachLane, mergeWindows, type Window, windowsOf } from "../../image/patterns.ts";
import { type CWriter, laneBytes, type LaneType, literal } from "../writer.ts";
import { type Dialect, isNarrow, type NumberType, type VectorAddress, valueTypeOf } from "./dialect.ts";
import { Intrinsics, signedSuffix, suffix } from "./x86.ts";

const floatPredicates = { eq: 0, ne: 4, lt: 17, le: 18, ordered: 7 };
const integerPredicates = { eq: 0, ne: 4, lt: 1, le: 2 };

/** Masks live in k-registers, and every access has a masked form. */
export function avx512Dialect(writer: CWriter, lanes: number, fastGather: boolean): Dialect {
  const x86 = new Intrinsics(writer, lanes, true);
  const maskType = `__mmask${lanes}`;
  const maskSize = lanes === 8 ? "b" : "w";
  const allLanes = `((${maskType})-1)`;

  function loadMasked(element: LaneType, pointer: string, mask: string): string {
    const narrow = isNarrow(element);
    const loaded = x86.raw(element, `maskz_loadu_${suffix(element)}`, [mask, pointer], narrow ? "bw" : undefined);
    return narrow ? x86.widen(element, loaded) : x86.result(element, loaded);
  }

  function storeMasked(element: LaneType, pointer: string, mask: string, value: string): string {
    const type = valueTypeOf(element);
    const name = `mask_${isNarrow(element) ? "cvtepi32_" : ""}storeu_${suffix(element)}`;
    return `${x86.raw(type, name, [pointer, mask, x86.operand(type, value)])};`;
  }

  /** Narrowing in a register is much quicker on AMD than the instruction that also stores. */
  function storeNarrow(element: LaneType, pointer: string, value: string): string {
    const bytes = lanes * laneBytes(element);
    const narrowing = x86.raw("i32", `cvtepi32_${suffix(element)}`, [x86.operand("i32", value)]);
    const narrowed = writer.hold(`__m${x86.bitsOf(element)}i`, narrowing);
    return bytes < 16
      ? `${writer.at("i64", 1, pointer)} = ((${writer.type("i64", 2)})${narrowed})[0];`
      : `${writer.at(element, lanes, pointer)} = (${writer.type(element, lanes)})${narrowed};`;
  }

  /** One bit for each element from lane 0's on, set where an active lane has that element. */
  function elementMask(stride: number, mask: string | undefined): string {
    const pattern = `${eachLane(lanes, (lane) => 1n << BigInt(lane * stride)).reduce((a, b) => a | b)}ull`;
    return mask ? writer.bind("u64", `__builtin_ia32_pdep_di(${mask}, ${pattern})`) : pattern;
  }

  /** A strided load of narrow elements that all lie in one register, as the channels of pixels do. */
  function loadPacked({ element, pointer, mask }: VectorAddress, stride: number): string {
    const [step, spare] = [stride * laneBytes(element), 32 - 8 * laneBytes(element)];
    const unsigned = element.startsWith("u");
    const width = step === 2 ? "u16" : "i32";
    const loaded = x86.raw(width, `maskz_loadu_${suffix(element)}`, [elementMask(stride, mask), pointer], "bw");
    if (step === 2) return unsigned ? x86.widen("u16", loaded) : `(${x86.widen("u16", loaded)} << 24 >> 24)`;
    if (step === 4 && unsigned) return x86.result("i32", loaded);
    // Each lane takes the word that holds its element, lifts the element to the top, and extends it on the way down.
    const words = writer.bind(writer.type("u32", lanes), x86.result("u32", loaded));
    const holders = eachLane(lanes, (lane) => (lane * step) >> 2);
    const shifts = writer.vector("u32", lanes, (lane) => spare - 8 * ((lane * step) & 3));
    const lifted = `(${writer.shuffle("u32", words, words, holders)} << ${shifts})`;
    return x86.result("i32", `(${x86.result(unsigned ? "u32" : "i32", lifted)} >> ${spare})`);
  }

  /** A load that leaves out lanes, or the elements between them. */
  function loadSome(address: VectorAddress, stride: number): string | undefined {
    const { element, pointer, mask } = address;
    if (stride > 1 && stride * laneBytes(element) <= 4) return loadPacked(address, stride);
    if (mask && stride === 1) return loadMasked(element, pointer, mask);
    const windows = mask && stride > 1 ? windowsOf(stride, lanes) : undefined;
    if (!windows) return undefined;
    const wanted = elementMask(stride, mask);
    return mergeWindows(
      windows,
      ({ offset }) => loadMasked(element, `(${pointer} + ${offset})`, `(${maskType})(${wanted} >> ${offset})`),
      (a, b, order) => writer.shuffle(valueTypeOf(element), a, b, order),
    );
  }

  /** `source` gives each byte's place within its own 16. */
  function pickBytes(words: string, source: (at: number) => number): string {
    const operands = [words, writer.vector("u8", 4 * lanes, source)].map((each) => x86.operand("i32", each));
    return x86.result("i32", x86.raw("i32", "shuffle_epi8", operands, "bw"));
  }

  function loadWords(pointer: string, stride: number, span: number): string | undefined {
    const loadBytes = (from: string, step: number): string => {
      const wanted = `${elementMask(step, undefined)} * ${2 ** span - 1}`;
      return x86.result("i32", x86.raw("i32", "maskz_loadu_epi8", [wanted, from], "bw"));
    };
    if (stride !== 3 && span === 4) return undefined;
    if (stride === 4) return loadBytes(pointer, 4);
    if (stride !== 3) {
      const windows = stride % 4 === 0 ? windowsOf(stride / 4, lanes) : undefined;
      const shuffle = (a: string, b: string, order: readonly number[]): string => writer.shuffle("i32", a, b, order);
      return windows && mergeWindows(windows, ({ offset }) => loadBytes(`(${pointer} + ${4 * offset})`, 4), shuffle);
    }
    const loaded = loadBytes(pointer, 3);
    // Bytes move only within 16 of them, so each four lanes first get the three words that hold theirs.
    const words = writer.bind(writer.type("i32", lanes), loaded);
    const spread = writer.shuffle(
      "i32",
      words,
      words,
      eachLane(lanes, (lane) => lane - (lane >> 2)),
    );
    return pickBytes(spread, (at) => ((at >> 2) & 3) * stride + (at & 3));
  }

  /** Stores the low three bytes of each lane. They close up within each 16 bytes, and then those words do. */
  function storeTriples(pointer: string, value: string): string {
    const closed = pickBytes(value, (at) => (at & 15) + Math.floor((at & 15) / 3));
    const words = writer.bind(writer.type("i32", lanes), closed);
    const order = eachLane(lanes, (lane) => (lane + Math.floor(lane / 3)) % lanes);
    return storeMasked("i32", pointer, `${2 ** (0.75 * lanes) - 1}`, writer.shuffle("i32", words, words, order));
  }

  function inverseRoot(value: string): string {
    const constant = (number: number): string => writer.vector("f32", lanes, () => number);
    const guess = writer.bind(writer.type("f32", lanes), x86.call("f32", "rsqrt14_ps", [value]));
    const factor = x86.call("f32", "fmadd_ps", [`(${value} * ${guess})`, `(${guess} * -0.5f)`, constant(1.5)]);
    // At 0 and Infinity the guess is exact and Newton's factor is NaN, which `max` replaces.
    return `(${guess} * ${x86.call("f32", "max_ps", [factor, constant(0.5)])})`;
  }

  /** The instruction puts -0 below 0, but prefers a number to a NaN. */
  function extreme(op: "min" | "max", type: NumberType, args: readonly string[]): string {
    const operands = args.map((arg) => x86.operand(type, arg));
    const ordered = x86.raw(type, `cmp_${suffix(type)}_mask`, [...operands, floatPredicates.ordered]);
    const nan = x86.operand(
      type,
      writer.vector(type, lanes, () => literal(type, NaN)),
    );
    const chosen = [nan, ordered, ...operands, op === "min" ? 4 : 5];
    return x86.result(type, x86.raw(type, `mask_range_${suffix(type)}`, chosen, "dq"));
  }

  return {
    maskType,
    spread: (flag) => `((${maskType})-${flag})`,
    bits: (mask) => mask,
    // Given operators or intrinsics, compilers carry masks through general registers, which slows divergent loops.
    logic: (op, a, b) =>
      `({ ${maskType} r; __asm__("k${op}${maskSize} %2, %1, %0" : "=k"(r) : "k"(${a}), "k"(${b})); r; })`,
    any: (mask) => `({ i32 r; __asm__("kortest${maskSize} %1, %1" : "=@ccnz"(r) : "k"(${mask})); r; })`,
    compare(op, type, a, b) {
      const predicate = (isFloat(type) ? floatPredicates : integerPredicates)[op];
      const args = [x86.operand(type, a), x86.operand(type, b), predicate];
      const mask = x86.raw(type, `cmp_${signedSuffix(type)}_mask`, args);
      // GCC 12 fuses a comparison with the widening of its mask, and then spills one byte and loads four.
      return `({ ${maskType} r = ${mask}; __asm__("" : "+k"(r)); r; })`;
    },
    select: (type, mask, a, b) =>
      x86.result(type, x86.raw(type, `mask_mov_${suffix(type)}`, [x86.operand(type, b), mask, x86.operand(type, a)])),
    instruction(op, type, args, from) {
      if (op === "clz") return x86.result(type, x86.raw(type, "lzcnt_epi32", [x86.operand(type, args[0])], "cd"));
      if ((op === "min" || op === "max") && isFloat(type)) return extreme(op, type, args);
      if (op === "inverseRoot") return inverseRoot(args[0]);
      return x86.instruction(op, type, args, from);
    },
    weighBytes: (words, weights) => x86.weighBytes(words, weights),
    load(address) {
      const { element, pointer, stride, indices, mask } = address;
      const type = valueTypeOf(element);
      if (stride === undefined) {
        if (!indices || isNarrow(element) || !fastGather) return undefined;
        const name = `${x86.bitsOf(type) === 512 ? "mask" : "mmask"}_i32gather_${suffix(type)}`;
        const zero = x86.operand(type, `(${writer.type(type, lanes)}){0}`);
        const args = [zero, mask ?? allLanes, x86.operand("i32", indices), pointer, bytesOf(type)];
        return x86.result(type, x86.raw(type, name, args));
      }
      if (stride === 1 && !mask) return isNarrow(element) ? x86.loadNarrow(element, pointer) : undefined;
      const loaded = address.span ? loadWords(pointer, stride, address.span) : loadSome(address, stride);
      if (loaded) address.prefetch?.();
      return loaded;
    },
    store({ element, pointer, stride, span, mask, prefetch }, value) {
      if (stride === 1 && !mask) return isNarrow(element) ? storeNarrow(element, pointer, value) : undefined;
      const windows = stride !== undefined && stride > 1 ? windowsOf(stride, lanes) : undefined;
      if (stride === 1 || windows) prefetch?.();
      if (span) return storeTriples(pointer, value);
      if (stride === 1 && mask) return storeMasked(element, pointer, mask, value);
      if (stride === undefined || !windows) return undefined;
      const wanted = elementMask(stride, mask);
      if (stride * laneBytes(element) === 4) {
        return `${x86.raw("i32", `mask_storeu_${suffix(element)}`, [pointer, wanted, x86.operand("i32", value)], "bw")};`;
      }
      const storeWindow = ({ offset }: Window): string => {
        const order = eachLane(lanes, (place) => Math.floor((offset + place) / stride));
        const spread = writer.shuffle(valueTypeOf(element), value, value, order);
        return storeMasked(element, `(${pointer} + ${offset})`, `(${maskType})(${wanted} >> ${offset})`, spread);
      };
      return windows.map(storeWindow).join(" ");
    },
  };
}

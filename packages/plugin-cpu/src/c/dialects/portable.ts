import { bytesOf, eachLane } from "../../image/patterns.ts";
import type { CWriter } from "../writer.ts";
import { comparisonSigns, type Dialect, type Instruction, type NumberType } from "./dialect.ts";

/** Masks as vectors of all-ones and zeros, whose lanes fill a register. */
export interface LaneMasks extends Pick<Dialect, "maskType" | "spread" | "compare" | "select"> {
  /** The mask with lanes as wide as this type's. */
  fit(type: NumberType, mask: string): string;
}

export function laneMasks(writer: CWriter, lanes: number, registerBytes: number): LaneMasks {
  const maskLane = registerBytes / lanes === 8 ? "i64" : "i32";
  const maskType = writer.type(maskLane, lanes);
  const integers = (type: NumberType): string => writer.type(bytesOf(type) === 8 ? "i64" : "i32", lanes);
  const resize = (type: NumberType, mask: string, to: string): string =>
    bytesOf(type) === bytesOf(maskLane) ? `((${to})${mask})` : `__builtin_convertvector(${mask}, ${to})`;
  const fit = (type: NumberType, mask: string): string => resize(type, mask, integers(type));
  return {
    maskType,
    fit,
    spread: (flag) => writer.vector(maskLane, lanes, () => `-${flag}`),
    compare: (op, type, a, b) => resize(type, `(${a} ${comparisonSigns[op]} ${b})`, maskType),
    select(type, mask, a, b) {
      const bits = integers(type);
      const chosen = writer.bind(bits, fit(type, mask));
      return `((${writer.type(type, lanes)})((${chosen} & (${bits})${a}) | (~${chosen} & (${bits})${b})))`;
    },
  };
}

const neonNames: Partial<Record<Instruction, string>> = {
  sqrt: "fsqrt",
  floor: "frintm",
  ceil: "frintp",
  trunc: "frintz",
  nearest: "frintn",
  min: "fmin",
  max: "fmax",
};

const sseNames: Partial<Record<Instruction, string>> = { sqrt: "sqrt", lesser: "min", greater: "max" };

/** 16-byte vector extensions, plus the few SSE2 and NEON instructions that they cannot express. */
export function portableDialect(writer: CWriter, lanes: number, architecture: string): Dialect {
  const masks = laneMasks(writer, lanes, 16);
  return {
    ...masks,
    // GCC 12 can crash when it sees through the 64-bit masks of two lanes, which SSE2 cannot compare.
    compare: (...args) => (lanes === 2 ? writer.hold(masks.maskType, masks.compare(...args)) : masks.compare(...args)),
    bits(mask) {
      if (architecture === "x64") {
        const [suffix, float] = lanes === 2 ? (["pd", "f64"] as const) : (["ps", "f32"] as const);
        return `__builtin_ia32_movmsk${suffix}((${writer.type(float, lanes)})${mask})`;
      }
      return `((i32)(${eachLane(lanes, (lane) => `(${mask}[${lane}] & ${1 << lane})`).join(" | ")}))`;
    },
    instruction(op, type, args) {
      if (type !== "f32" && type !== "f64") return undefined;
      if (architecture === "x64" && op in sseNames && bytesOf(type) * lanes === 16) {
        return `__builtin_ia32_${sseNames[op]}${type === "f32" ? "ps" : "pd"}(${args.join(", ")})`;
      }
      if (architecture !== "arm64" || !(op in neonNames)) return undefined;
      const registers = [0, ...args].map((_, position) => `%${position}.${lanes}${type === "f32" ? "s" : "d"}`);
      const inputs = args.map((arg) => `"w"(${arg})`).join(", ");
      const assembly = `__asm__("${neonNames[op]} ${registers.join(", ")}" : "=w"(r) : ${inputs})`;
      return `({ ${writer.type(type, lanes)} r; ${assembly}; r; })`;
    },
  };
}

/** What threads do together. */
import type { Barrier, Position, Shuffle } from "@gangway/ir";
import { warpSize } from "../driver/properties.ts";
import { bitNames, type PtxWriter } from "./writer.ts";

const specialRegisters = { thread: "%tid", group: "%ctaid", groupSize: "%ntid", groupCount: "%nctaid" } as const;
const axes = ["x", "y", "z"] as const;

export interface Cooperation {
  /** A warp, or an aligned part of one. */
  readonly subgroupSize: number;
  /** The threads of a warp get to each group barrier together. */
  readonly converged: boolean;
  /** Loads whether the launch numbers its groups from the last, where it may. */
  backwards?: ((w: PtxWriter) => string) | undefined;
  /** Loads the address of the grid barrier's word. */
  arrivals(w: PtxWriter): string;
}

function subgroupMask(w: PtxWriter, { subgroupSize }: Cooperation): string {
  if (subgroupSize === warpSize) return "0xffffffff";
  const first = w.compute("u32", "and.b32", w.compute("u32", "mov.u32", "%tid.x"), warpSize - subgroupSize);
  return w.compute("u32", "shl.b32", 2 ** subgroupSize - 1, first);
}

export function emitPosition(w: PtxWriter, { of, axis }: Pick<Position, "of" | "axis">, how?: Cooperation): string {
  const position = w.compute("i32", "mov.u32", `${specialRegisters[of]}.${axes[axis]}`);
  if (of !== "group" || !how?.backwards) return position;
  const last = w.compute("i32", "sub.s32", emitPosition(w, { of: "groupCount", axis }), 1);
  return w.compute("i32", "selp.s32", w.compute("i32", "sub.s32", last, position), position, how.backwards(w));
}

export function emitShuffle(
  w: PtxWriter,
  { by, type }: Shuffle,
  value: string,
  lane: string,
  how: Cooperation,
): string {
  const [segments, mask] = [((warpSize - how.subgroupSize) << 8) | 31, subgroupMask(w, how)];
  const opcode = `shfl.sync.${by === "xor" ? "bfly" : "idx"}.b32`;
  if (bitNames[type] === "b32") return w.compute(type, opcode, w.copy(type, value), lane, segments, mask);
  const halves = [w.register("i32"), w.register("i32")];
  w.emit("mov.b64", `{${halves.join(", ")}}`, w.copy(type, value));
  const moved = halves.map((half) => w.compute("i32", opcode, half, lane, segments, mask));
  return w.compute(type, "mov.b64", `{${moved.join(", ")}}`);
}

/**
 * `arrivals` is the address of a word whose low 31 bits are zero between grid barriers. The first thread of each
 * group adds to it, and the additions of one barrier come to 2^31, so the top bit flips when the last has arrived.
 */
export function emitBarrier(w: PtxWriter, { scope }: Barrier, how: Cooperation): void {
  if (scope === "subgroup") return w.emit("bar.warp.sync", subgroupMask(w, how));
  w.emit(how.converged ? "bar.sync" : "barrier.sync", 0);
  if (scope === "group") return;
  const fold = (of: Position["of"], opcode: string): string =>
    ([0, 1, 2] as const).map((axis) => emitPosition(w, { of, axis })).reduce((x, y) => w.compute("i32", opcode, x, y));
  const [word, passed] = [`[${how.arrivals(w)}]`, w.label()];
  w.jump(passed, w.compute("bool", "setp.ne.s32", fold("thread", "or.b32"), 0));
  const remainder = w.compute("u32", "sub.u32", 2 ** 31 + 1, fold("groupCount", "mul.lo.s32"));
  const share = w.compute(
    "u32",
    "selp.u32",
    remainder,
    1,
    w.compute("bool", "setp.eq.s32", fold("group", "or.b32"), 0),
  );
  w.emit("fence.acq_rel.gpu");
  const before = w.compute("i32", "atom.global.add.u32", word, share);
  const waiting = w.place(w.label());
  const changed = w.compute("i32", "xor.b32", before, w.compute("i32", "ld.acquire.gpu.global.b32", word));
  w.jump(waiting, w.compute("bool", "setp.ge.s32", changed, 0));
  w.place(passed);
  w.emit("barrier.sync", 0);
}

/** Runs what the plugin has lowered, thread by thread in the interpreter, in place of its PTX. */
import { subscribe } from "node:diagnostics_channel";
import { constantOf, elements, interpretThreads, type Kernel, Rewriter, type ScalarType } from "@gangway/ir";
import { type Statement, type Value, verify } from "@gangway/ir";
import type { Lowered } from "../../dist/lowering/pipeline.js";
import { sizedAtLaunch, slotCount } from "../../dist/ptx/emit-ptx.js";

/** All that the plugin has lowered in this process, by its PTX. */
export const lowerings = new Map<string, Lowered>();
subscribe("gangway:cuda:lowered", (message) => lowerings.set((message as Lowered).ptx, message as Lowered));

export interface Runnable {
  readonly parameterBytes: number;
  /** What its PTX declares. */
  readonly groupMemoryBytes: number;
  /** `shape` is as `cuLaunchKernel` takes it. */
  run(shape: readonly number[], slots: DataView, memoryAt: (address: number) => Uint8Array | undefined): void;
}

/** Takes wide accesses apart. One that is not aligned, as the card demands, is sent outside its array. */
class Scalarizer extends Rewriter {
  readonly #lanes = new Map<Value, readonly Value[]>();
  readonly #skews: ReadonlyMap<object, number>;

  constructor(skews: ReadonlyMap<object, number>) {
    super();
    this.#skews = skews;
  }

  #lanesOf(vector: Value): readonly Value[] {
    return vector.op === "const"
      ? Array<Value>(vector.lanes).fill(this.b.constant(vector.type, vector.value))
      : this.#lanes.get(vector)!;
  }

  protected override statement(old: Statement): Value | undefined {
    const { b } = this;
    const [x, y, z] = old.args;
    if (old.op === "extract") return this.#lanesOf(x)[constantOf(y)!];
    if (old.op === "insert") return void this.#lanes.set(old, this.#lanesOf(x).with(constantOf(y)!, this.value(z)));
    if (old.op !== "load" && old.op !== "store") return super.statement(old);
    const lanes = old.op === "load" ? old.lanes : y.lanes;
    if (lanes === 1) return super.statement(old);
    const remainder = b.and(b.add(this.value(x), b.like(x, this.#skews.get(old.array) ?? 0)), b.like(x, lanes - 1));
    const first = b.select(b.compare("eq", remainder, b.like(x, 0)), this.value(x), b.like(x, -99));
    const indices = Array.from({ length: lanes }, (_, lane) => b.add(first, b.like(x, lane)));
    if (old.op === "load")
      this.#lanes.set(
        old,
        indices.map((index) => b.load(old.array, [index])),
      );
    else this.#lanesOf(y).forEach((value, lane) => b.store(old.array, [indices[lane], value]));
    return undefined;
  }
}

function readSlot(slots: DataView, slot: number, type: ScalarType): number {
  if (type === "f64") return slots.getFloat64(8 * slot, true);
  if (type === "f32") return slots.getFloat32(8 * slot, true);
  if (type === "i64") return Number(slots.getBigInt64(8 * slot, true));
  return type === "u32" ? slots.getUint32(8 * slot, true) : slots.getInt32(8 * slot, true);
}

export function programOf(ptx: string): Runnable | undefined {
  const lowered = lowerings.get(ptx);
  if (!lowered) return undefined;
  const { code, simt } = lowered;
  const { params, arrays } = code;
  const sized = sizedAtLaunch(code);
  verify(code);
  const declared = [...ptx.matchAll(/\.shared .*\[(\d+)\]/g)];
  const groupMemoryBytes = declared.reduce((sum, [, bytes]) => sum + Number(bytes), 0);
  const bySkews = new Map<string, Kernel>();
  const run: Runnable["run"] = (shape, slots, memoryAt) => {
    const views = arrays.map(({ element }, position) => {
      const address = readSlot(slots, params.length + position, "i64");
      const memory = address === 0 ? new Uint8Array() : memoryAt(address);
      if (!memory) throw new Error("A kernel was given memory that is not allocated");
      const { array, bytes } = elements[element];
      return new array(memory.buffer, memory.byteOffset, Math.floor(memory.length / bytes));
    });
    const skews = views.map((view) => (view.byteOffset % 16) / view.BYTES_PER_ELEMENT);
    const kernel = bySkews.get(skews.join()) ?? {
      ...code,
      body: new Scalarizer(new Map(arrays.map((array, i) => [array, skews[i]]))).run(code.body),
    };
    bySkews.set(skews.join(), kernel);
    const ends = sized.map((_, i) => readSlot(slots, params.length + arrays.length + 1 + i, "i32")).concat(shape[6]);
    const scalars = params.map(({ type }, slot) => readSlot(slots, slot, type));
    interpretThreads(kernel, scalars, views, {
      groups: shape.slice(0, 3),
      groupSize: shape.slice(3, 6),
      subgroupSize: simt.subgroupSize,
      groupLengths: sized.map(({ element }, i) => Math.floor((ends[i + 1] - ends[i]) / elements[element].bytes)),
    });
  };
  return { parameterBytes: 8 * slotCount(code), groupMemoryBytes, run };
}

/** Folds one value of each thread in a fixed order, so that a launch gives the same bits every time. */
import type { Builder } from "../../build/builder.ts";
import type { ArrayDecl, Reduction, Value } from "../../nodes/nodes.ts";
import { elements } from "../../nodes/types.ts";

/** Leaves in the variable the fold over each aligned run of `lanes` threads, in all of them. */
export function foldAcrossLanes(b: Builder, { variable, op }: Reduction, lanes: number): void {
  for (let distance = lanes / 2; distance >= 1; distance /= 2) {
    const own = b.get(variable);
    b.set(variable, b.op(op, variable.type, own, b.shuffle("xor", own, b.constant("i32", distance))));
  }
}

/** Group memory for folding, one array for each element type. Every thread must run what it builds. */
export class GroupFolder {
  readonly #arrays = new Map<string, ArrayDecl>();
  readonly groupSize: number;
  readonly #lanes: number;

  constructor(groupSize: number, subgroupSize = 1) {
    this.groupSize = groupSize;
    this.#lanes = Math.min(groupSize, subgroupSize);
  }

  get arrays(): ArrayDecl[] {
    return [...this.#arrays.values()];
  }

  /** Leaves in the variable the fold over the group, in every thread. */
  fold(b: Builder, reduction: Reduction, thread: Value): void {
    const { variable, op } = reduction;
    const lanes = this.#lanes;
    const parts = this.groupSize / lanes;
    foldAcrossLanes(b, reduction, lanes);
    if (parts === 1) return;

    const element = variable.type === "bool" || variable.type === "i64" ? "i32" : variable.type;
    const array = this.#arrays.get(element) ?? { name: "parts", element, groupLength: parts };
    this.#arrays.set(element, array);
    const int = (value: number): Value => b.constant("i32", value);
    const read = (at: Value): Value => b.convert(variable.type, b.load(array, [at]));
    const write = (at: Value, value: Value): void => b.store(array, [at, b.convert(elements[element].value, value)]);

    const leads = b.compare("eq", b.and(thread, int(lanes - 1)), int(0));
    b.if(leads, () => write(b.op("shr", "i32", thread, int(Math.log2(lanes))), b.get(variable)));
    b.barrier("group", [array]);
    let left = parts;
    while (left > mostPartsReadByAll) {
      const half = int((left /= 2));
      b.if(b.compare("lt", thread, half), () =>
        write(thread, b.op(op, variable.type, read(thread), read(b.add(thread, half)))),
      );
      b.barrier("group", [array]);
    }
    const rest = Array.from({ length: left }, (_, part) => read(int(part)));
    b.set(
      variable,
      rest.reduce((total, part) => b.op(op, variable.type, total, part)),
    );
    // The next fold may use the same array.
    b.barrier("group", [array]);
  }
}

const mostPartsReadByAll = 4;

/** Fits what a kernel says of its threads to WGSL's groups, which here always lie along x. */
import type { NdRange } from "@gangway/core";
import { type ArrayDecl, Builder, type Kernel, parameter, type Position, Rewriter } from "@gangway/ir";
import { constantOf, effectsOf, type SimtKernel, type Statement, Term, type Value } from "@gangway/ir";

/** The part of a range that WGSL wants in the shader. */
export type GroupLayout = Pick<NdRange, "groupSize" | "groupLengths">;

/**
 * For a hand-written kernel. It gains six parameters, so that one range can take several dispatches: the first group
 * of the dispatch along each axis, and the range's counts of groups.
 */
export function fixGroupLayout(simt: SimtKernel, { groupSize, groupLengths }: GroupLayout): SimtKernel {
  const { kernel } = simt;
  const lengths = [...groupLengths];
  const sized = (array: ArrayDecl): ArrayDecl =>
    array.groupLength === "launch" ? { ...array, groupLength: lengths.shift() } : array;
  const arrays = new Map(kernel.groupArrays?.map((array) => [array, sized(array)]));
  const fixer = new LayoutFixer(kernel, groupSize, arrays);
  const body = fixer.run(kernel.body);
  const params = [...kernel.params, ...fixer.firstGroups, ...fixer.groupCounts];
  return {
    ...simt,
    kernel: { ...kernel, body, params, groupArrays: [...arrays.values()] },
    groupSize: groupSize[0] * groupSize[1] * groupSize[2],
  };
}

class LayoutFixer extends Rewriter {
  readonly firstGroups = [0, 1, 2].map(() => parameter("first group", "i32"));
  readonly groupCounts = [0, 1, 2].map(() => parameter("groups", "i32"));
  readonly #size: GroupLayout["groupSize"];
  readonly #arrays: ReadonlyMap<ArrayDecl, ArrayDecl>;

  constructor(kernel: Kernel, size: GroupLayout["groupSize"], arrays: ReadonlyMap<ArrayDecl, ArrayDecl>) {
    super(new Builder(kernel.aliased));
    this.#size = size;
    this.#arrays = arrays;
  }

  protected override array(old: ArrayDecl): ArrayDecl {
    return this.#arrays.get(old) ?? old;
  }

  protected override statement(old: Statement): Value | undefined {
    return old.op === "position" ? this.#position(old) : super.statement(old);
  }

  #position({ of, axis }: Position): Value {
    const { b } = this;
    const size = this.#size;
    if (of === "groupSize") return b.constant("i32", size[axis]);
    if (of === "groupCount") return this.groupCounts[axis];
    if (of === "group") return b.add(b.position("group", axis), this.firstGroups[axis]);
    if (size[axis] === 1) return b.constant("i32", 0);
    const row = new Term(b, b.position("thread")).to("u32").div([1, size[0], size[0] * size[1]][axis]);
    const isLast = size.slice(axis + 1).every((extent) => extent === 1);
    return (isLast ? row : row.apply("rem", "u32", size[axis])).to("i32").value;
  }
}

/**
 * WGSL has no barrier for a subgroup. A group of one subgroup needs none, and neither do teams that are smaller than
 * their group, which are chosen only where the members do not meet in memory.
 */
export function fitBarriers({ kernel, groupSize, capabilities, strategy }: SimtKernel): Kernel {
  if (!effectsOf(kernel.body).ops.has("barrier")) return kernel;
  const isOneSubgroup = groupSize <= (capabilities.subgroupSize ?? 1);
  const subgroups = (strategy.team ?? groupSize) < groupSize ? "dropped" : isOneSubgroup ? "group" : "subgroup";
  return { ...kernel, body: new BarrierFitter(kernel, groupSize, subgroups).run(kernel.body) };
}

class BarrierFitter extends Rewriter {
  readonly #groupSize: number;
  readonly #subgroups: "dropped" | "group" | "subgroup";

  constructor(kernel: Kernel, groupSize: number, subgroups: "dropped" | "group" | "subgroup") {
    super(new Builder(kernel.aliased));
    this.#groupSize = groupSize;
    this.#subgroups = subgroups;
  }

  protected override statement(old: Statement): Value | undefined {
    if (old.op === "barrier" && old.scope === "subgroup")
      return this.#subgroups === "dropped" ? undefined : super.statement({ ...old, scope: this.#subgroups });
    // The number of a group's only team. WGSL would not see that its threads agree on that.
    const [x, count] = old.op === "shr" ? old.args : [];
    if (x?.op === "position" && x.of === "thread" && 2 ** (constantOf(count) ?? 0) >= this.#groupSize)
      return this.b.like(x, 0);
    return super.statement(old);
  }
}

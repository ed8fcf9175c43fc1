import { type ArrayDecl, Builder, type For, gridLoops, type Kernel, parameter, type Parameter } from "@gangway/ir";
import { reductionIdentity, type ReductionOp, Rewriter, type Value } from "@gangway/ir";

/** The parameters that say how one grid loop is cut. */
export interface Cut {
  readonly size: Parameter;
  readonly count: Parameter;
}

export interface TaskKernel {
  readonly kernel: Kernel;
  readonly cuts: readonly Cut[];
  /** Each task's results, one task after another. */
  readonly partials: ArrayDecl;
  /** For each result, how partials are combined. */
  readonly reductions: readonly (ReductionOp | undefined)[];
}

interface Piece {
  readonly offset: Value;
  readonly size: Value;
}

/** An inner loop of a grid that is too short to cut. */
export function isOverChannels({ schedule }: For): boolean {
  return schedule.fixedTrips !== undefined && schedule.fixedTrips <= 4;
}

class LoopNarrowing extends Rewriter {
  readonly pieces = new Map<For, Piece>();

  protected override forLoop(old: For, start: Value, end: Value): void {
    if (isOverChannels(old)) return super.forLoop(old, start, this.b.like(end, old.schedule.fixedTrips!));
    const piece = this.pieces.get(old);
    if (!piece) return super.forLoop(old, start, end);
    const { b } = this;
    const first = b.add(start, piece.offset);
    super.forLoop(old, first, b.add(first, b.op("min", first.type, piece.size, b.sub(end, first))));
  }
}

/** Makes a kernel run one task of a `partition`. The loops keep their schedules, but are a grid no longer. */
export function lowerTasks(kernel: Kernel, task: Parameter): TaskKernel {
  const loops = gridLoops(kernel);
  const cuts = loops.map(({ index }) => ({ size: parameter("size", index.type), count: parameter("count", "i32") }));
  const partials: ArrayDecl = { name: "partials", element: "f64" };
  const b = new Builder(kernel.aliased);
  const narrowing = new LoopNarrowing(b);

  let rest: Value = task;
  for (let depth = loops.length - 1; depth >= 0; depth--) {
    const { size, count } = cuts[depth];
    const piece = depth === 0 ? rest : b.op("rem", "i32", rest, count);
    narrowing.pieces.set(loops[depth], { offset: b.mul(b.convert(size.type, piece), size), size });
    rest = b.op("div", "i32", rest, count);
  }

  const folded = loops.at(0)?.schedule.independent ?? [];
  for (const { variable, op } of folded) b.set(variable, b.like(variable, reductionIdentity(op, variable.type)));
  narrowing.body(kernel.body);
  const first = b.mul(task, b.like(task, kernel.results.length));
  kernel.results.forEach((result, position) =>
    b.store(partials, [b.add(first, b.like(task, position)), b.convert("f64", b.get(result))]),
  );

  return {
    kernel: {
      ...kernel,
      params: [...kernel.params, ...cuts.flatMap(({ size, count }) => [size, count])],
      arrays: [...kernel.arrays, partials],
      body: b.finish(),
      grid: [],
      results: [],
    },
    cuts,
    partials,
    reductions: kernel.results.map((result) => folded.find(({ variable }) => variable === result)?.op),
  };
}

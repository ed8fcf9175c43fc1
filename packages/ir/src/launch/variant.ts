import type { Interval } from "../analysis/fact.ts";
import { footprintsOf } from "../analysis/footprint.ts";
import type { Sample } from "../analysis/ranges.ts";
import { type Sym, Symbols } from "../analysis/symbols.ts";
import type { ArrayInput, ScalarInput } from "../captures/path.ts";
import type { Program } from "../nodes/nodes.ts";
import { printProgram } from "../nodes/printer.ts";
import type { TypedArray } from "../nodes/types.ts";
import { verify } from "../nodes/verifier.ts";
import { effectsOf } from "../nodes/walk.ts";
import { optimize } from "../passes/optimize.ts";
import { outline, type Outlined } from "../passes/outline.ts";
import type { BoundArray, ElementRange, Variant } from "./binding.ts";
import { pin, type Pins } from "./pinning.ts";
import { Tape } from "./tape.ts";

export interface Inputs {
  readonly scalars: readonly ScalarInput[];
  readonly arrays: readonly ArrayInput[];
}

const measuresPerArray = 5;

/** A specialized program optimized for the numbers of one launch, with the guards that tell which others it fits. */
export class GuardedVariant {
  readonly variant: Variant;
  readonly temporaries: readonly number[];
  /** For the launch that it last fitted: total work, parallel work, then the work of each threaded loop. */
  readonly estimates: Float64Array;
  /** Under the guards: whether there could be better code, then the estimates. */
  private readonly verdicts: Tape;
  private readonly measures: Tape;

  /** `programs` has the code of earlier variants by its text, to be shared. */
  constructor(
    general: Program,
    inputs: Inputs,
    scalars: readonly number[],
    pins: Pins,
    programs: Map<string, Outlined>,
  ) {
    const s = new Symbols();
    const { program, guards, analyzed, ranges, plan } = optimize(
      pin(general, pins),
      s,
      sampleOf(inputs, scalars, pins, s),
    );
    const footprints = footprintsOf(analyzed, ranges, guards);
    const fresh = outline(program);
    verify(fresh.program);
    const text = printProgram(fresh.program);
    const outlined = programs.get(text) ?? fresh;
    programs.set(text, outlined);
    const mayFault = effectsOf(program.body).ops.has("fault");
    this.variant = { program: outlined.program, kernels: outlined.kernels, notes: plan.notes, mayFault };
    this.temporaries = outlined.temporaries;
    const pinned = [...pins].map(([i, value]) => s.apply("eq", "bool", [s.input(i, value, false), s.constant(value)]));
    const missed = [...guards.missed].reduce((any, next) => s.apply("or", "bool", [any, next]), s.zero);
    const estimates = [plan.work, plan.parallelWork, ...plan.workParams.values()];
    this.estimates = Float64Array.from(estimates, ({ value }) => value);
    this.verdicts = new Tape([missed, ...estimates], [...pinned, ...guards.required]);
    const bounds = (interval: Interval | undefined): Sym[] =>
      interval ? [interval.lo, interval.hi] : [s.zero, s.constant(-1)];
    this.measures = new Tape(
      [...footprints.values()].flatMap(({ reads, writes, overwrites }) => [
        ...bounds(reads),
        ...bounds(writes),
        overwrites,
      ]),
    );
  }

  /** What an inline test evaluates. */
  get expressions(): { readonly guards: readonly Sym[]; readonly work: Sym } {
    return { guards: this.verdicts.guards, work: this.verdicts.expressions[1] };
  }

  /** Whether the code gives the right answer for a launch, and with `best`, whether there could be no better. */
  fits(scalars: readonly number[], best: boolean): boolean {
    const { estimates } = this;
    const verdicts = this.verdicts.run(scalars);
    if (verdicts === undefined || (best && verdicts[0] === 1)) return false;
    for (let i = 0; i < estimates.length; i++) estimates[i] = verdicts[i + 1];
    return true;
  }

  /** What a launch does to each of the program's arrays. */
  footprints(scalars: readonly number[]): Float64Array {
    return this.measures.run(scalars)!;
  }
}

/** The program's array number `index`, with its use in the launch that gave the footprints. */
export function boundArray(
  name: string,
  data: TypedArray,
  packed: boolean,
  footprints: Float64Array,
  index: number,
): BoundArray {
  const at = index * measuresPerArray;
  const reads = clamped(footprints[at], footprints[at + 1], data.length);
  const writes = clamped(footprints[at + 2], footprints[at + 3], data.length);
  return { name, data, packed, reads, writes, overwrites: footprints[at + 4] === 1 };
}

function clamped(lo: number, hi: number, length: number): ElementRange {
  return {
    start: Math.min(Math.max(Math.ceil(lo), 0), length),
    end: Math.max(Math.min(Math.floor(hi) + 1, length), 0),
  };
}

function sampleOf({ scalars: inputs, arrays }: Inputs, scalars: readonly number[], pins: Pins, s: Symbols): Sample {
  const syms = inputs.map(({ what }, i) =>
    pins.has(i) ? s.constant(scalars[i]) : s.input(i, scalars[i], what !== "value"),
  );
  const find = ({ path }: ArrayInput, what: ScalarInput["what"]): Sym =>
    syms[inputs.findIndex((input) => input.path === path && input.what === what)];
  const lengthOf = (input: ArrayInput): Sym =>
    input.path.fixedLength === undefined ? find(input, "length") : s.constant(input.path.fixedLength);
  return {
    params: new Map(inputs.map(({ param }, i) => [param, syms[i]])),
    lengths: new Map(arrays.filter(({ what }) => what === "typed").map((input) => [input.array, lengthOf(input)])),
    rowLengths: new Map(
      arrays
        .filter(({ what }) => what === "lengths")
        .map((input) => [input.array, [find(input, "shortest"), find(input, "length")]]),
    ),
  };
}

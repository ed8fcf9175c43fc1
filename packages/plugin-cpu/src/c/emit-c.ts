import { fuseExactProducts, type Kernel, type Subroutine, walk } from "@gangway/ir";
import { entryName, frameLayout } from "../image/frame.ts";
import { arrayOffset, type Emitted, type ImageSource, parameterOffset, ScratchLayout } from "../image/image.ts";
import { nativeTargets } from "../node/targets.ts";
import type { InstructionSet } from "../target.ts";
import { avx2Dialect } from "./dialects/avx2.ts";
import { avx512Dialect } from "./dialects/avx512.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { portableDialect } from "./dialects/portable.ts";
import { scalarDialect } from "./dialects/scalar.ts";
import { CFunction, type CUnit } from "./function.ts";
import { Operations } from "./operations.ts";
import { prelude } from "./prelude.ts";
import { ShortVectors } from "./short-vectors.ts";
import { CWriter, laneTypeOf } from "./writer.ts";

export interface CTarget {
  readonly instructionSet: InstructionSet;
  /** As Node names it. */
  readonly architecture: string;
  /** The gather instruction beats loading the lanes one by one. */
  readonly fastGather: boolean;
}

class CFile implements CUnit {
  readonly writer = new CWriter();
  readonly scratch = new ScratchLayout();
  readonly functions: string[] = [];
  readonly short: ShortVectors;
  readonly fma: boolean;
  readonly fastmath: boolean;
  readonly uncached: boolean;
  readonly reaches: ImageSource["reaches"];
  readonly #target: CTarget;
  readonly #operations = new Map<number, Operations>();
  readonly #subroutines = new Map<Subroutine, string>();

  constructor(target: CTarget, { task, uncached = false, reaches }: ImageSource) {
    this.#target = target;
    this.fma = nativeTargets[target.instructionSet].fma;
    this.fastmath = task.fastmath !== undefined;
    this.uncached = uncached;
    this.reaches = reaches;
    this.short = new ShortVectors(
      this.writer,
      nativeTargets[target.instructionSet].registerBytes / 2,
      target.instructionSet,
    );
  }

  operations(lanes: number): Operations {
    let operations = this.#operations.get(lanes);
    if (!operations) {
      operations = new Operations(this.writer, lanes, this.#dialect(lanes), lanes > 1 ? this.operations(1) : undefined);
      this.#operations.set(lanes, operations);
    }
    return operations;
  }

  #dialect(lanes: number): Dialect {
    const { instructionSet, architecture, fastGather } = this.#target;
    if (lanes === 1) return scalarDialect(instructionSet !== "portable" || architecture === "arm64");
    if (instructionSet === "portable") return portableDialect(this.writer, lanes, architecture);
    return (instructionSet === "avx2" ? avx2Dialect : avx512Dialect)(this.writer, lanes, fastGather);
  }

  subroutine(callee: Subroutine): string {
    let name = this.#subroutines.get(callee);
    if (name === undefined) {
      this.#subroutines.set(callee, (name = this.writer.fresh("routine")));
      const printer = new CFunction(this);
      const params = callee.params.map((param) => `${printer.type(param)} ${printer.name(param, "p")}`);
      const head = `static ${printer.type(callee.result)} ${name}(${["char *scratch", ...params].join(", ")})`;
      this.functions.push(`${head} {\n${printer.body(callee.body, callee.result)}\n}`);
    }
    return name;
  }

  /** Prints a kernel as a function, since compilers honour `restrict` on parameters only. Gives the call. */
  kernel(kernel: Kernel, name: string): string {
    const printer = new CFunction(this);
    const restrict = kernel.aliased ? "" : "restrict ";
    const params = [
      "char *restrict scratch",
      ...kernel.params.map((param) => `${printer.type(param)} ${printer.name(param, "p")}`),
      ...kernel.arrays.map((array) => `${laneTypeOf(array.element)} *${restrict}${printer.name(array, "a")}`),
    ];
    const body = printer.body(kernel.body);
    this.functions.push(`static __attribute__((noinline)) void ${name}(${params.join(", ")}) {\n${body}\n}`);
    const args = [
      "scratch",
      ...kernel.params.map((_, position) => (position === 0 ? "task" : field("f64", parameterOffset(position)))),
      ...kernel.arrays.map((_, position) => field("void *", arrayOffset(kernel, position))),
    ];
    return `${name}(${args.join(", ")});`;
  }
}

function field(type: string, offset: number): string {
  return `*(${type} *)(frame + ${offset})`;
}

/**
 * The entry that `frameLayout` describes. A line that another core wrote takes as long to get as a small task does, so
 * it asks for lines before it needs them, and claims its first task without looking.
 */
function entry(scratchBytes: number, frameBytes: number, runTask: string, finish: string | undefined): string {
  const ended = `__atomic_add_fetch(&${field("i32", frameLayout.ended)}, 1, __ATOMIC_ACQ_REL)`;
  const shareAt = (turn: string): string =>
    `(i32 *)(frame + ${frameLayout.firstShare} + (thread + ${turn}) % shares * ${frameLayout.shareBytes})`;
  return `void ${entryName}(char *frame, i32 thread) {
  for (i32 at = ${frameLayout.arguments}; at < ${frameBytes}; at += 64) __builtin_prefetch(frame + at);
  char *scratch = ${field("char *", frameLayout.scratch)} + (i64)thread * ${scratchBytes};
  i32 shares = ${field("i32", frameLayout.shares)};
  for (i32 turn = 0; turn < shares; turn++) {
    i32 *share = ${shareAt("turn")};
    for (i32 first = turn == 0; first || __atomic_load_n(share, __ATOMIC_RELAXED) < share[1]; first = 0) {
      if (__atomic_load_n(&${field("i32", frameLayout.faults)}, __ATOMIC_RELAXED)) return;
      i32 task = __atomic_fetch_add(share, 1, __ATOMIC_RELAXED);
      if (task >= share[1]) break;
      if (thread > 0 && task + 1 == share[1]) __builtin_prefetch(${shareAt("turn + 1")});
      ${runTask}
      ${finish ? `if (${ended} == ${field("i32", frameLayout.tasks)}) ${finish}` : ""}
    }
  }
}`;
}

/** The source of a shared object. It must be built with `-fwrapv`, `-fno-strict-aliasing` and `-ffp-contract=off`. */
export function emitC(image: ImageSource, target: CTarget): Emitted<string> {
  const file = new CFile(target, image);
  let streams = false;
  walk(image.task.body, (statement) => (streams ||= statement.op === "store" && statement.streaming === true));
  const runTask = `${file.kernel(file.fma ? fuseExactProducts(image.task) : image.task, "run_task")}${streams ? " __builtin_ia32_sfence();" : ""}`;
  const finish = image.finish && file.kernel(image.finish, "finish");
  const { writer, scratch, functions } = file;
  const frameBytes = arrayOffset(image.task, image.task.arrays.length);
  const parts = [
    prelude(writer.headers),
    ...writer.declarations,
    ...functions,
    entry(scratch.bytes, frameBytes, runTask, finish),
  ];
  return { code: `${parts.join("\n")}\n`, scratchBytes: scratch.bytes };
}

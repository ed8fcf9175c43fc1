import type { Diagnostic, FunctionSource } from "@gangway/ir";
import type { SourceMap } from "magic-string";
import { AwaitedResults } from "./coherence/awaited.ts";
import { Instrumenter } from "./coherence/instrumenter.ts";
import { pragma } from "./directives/comments.ts";
import { isCompute, runsOnHost } from "./directives/grammar.ts";
import { isConstruct } from "./directives/placement.ts";
import type { Placed } from "./directives/placement.ts";
import { outlineConstruct } from "./outline/outline.ts";
import type { Outlined } from "./outline/outline.ts";
import { reachableFunctions } from "./outline/reach.ts";
import { writeDirective } from "./rewrite/constructs.ts";
import { Output } from "./rewrite/output.ts";
import { exposePrivateMembers, registerRoutine } from "./rewrite/registration.ts";
import { Refusal } from "./syntax/parse.ts";
import { SourceFile } from "./syntax/source-file.ts";
import type { ModuleFormat } from "./syntax/source-file.ts";
import { ancestors, isFunction } from "./syntax/tree.ts";
import { withUnit } from "./unit.ts";
import type { Unit } from "./unit.ts";

export interface LowerOptions {
  /** Its extension picks the syntax, and messages and reports show it as given. */
  readonly file: string;
  /** The module that exports the runtime's calls. The default is `@gangway/offload/runtime`. */
  readonly runtime?: string;
  /** How that module is loaded. The default is `commonjs` for `.cjs` and `.cts`, and otherwise `module`. */
  readonly format?: ModuleFormat;
}

export interface LowerResult {
  /** In the language of the input, with every line on its own number. The input itself unless `changed`. */
  readonly code: string;
  readonly map: SourceMap | undefined;
  /** False for a file without directives, and for one with errors. */
  readonly changed: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** The compute constructs, each with its directive's line. */
  readonly constructs: readonly { readonly line: number; readonly source: FunctionSource }[];
}

function checkOrphans({ directives, effects, file }: Unit): void {
  for (const directive of directives.all.filter(isConstruct).filter(({ name }) => name === "loop")) {
    const { target } = directive;
    if ([target, ...ancestors(target)].some((at) => isFunction(at) || effects.isCompute(at))) continue;
    file.report(
      new Refusal(directive, "`loop` is not inside a compute construct or a function", "write `parallel loop`"),
    );
  }
}

function rewrite(unit: Unit, constructs: Map<Placed, Outlined>): Output | undefined {
  const { directives, file } = unit;
  if (directives.all.length === 0) return undefined;
  for (const each of directives.all.filter(isConstruct).filter(isCompute))
    constructs.set(each, outlineConstruct(unit, each));
  const kernels = [...constructs.values()].map(({ kernel }) => kernel);
  const functions = reachableFunctions(unit, kernels);
  if (!file.failed) checkOrphans(unit);
  if (file.failed) return undefined;

  const output = new Output(unit, new AwaitedResults(unit, constructs));
  const instrumenter = new Instrumenter(output);
  for (const each of directives.all.filter(runsOnHost))
    writeDirective(output, instrumenter, each, constructs.get(each));
  instrumenter.finish();
  output.awaited.instrument(output);
  for (const [fn, outlined] of functions)
    registerRoutine(output, fn, output.checks.inRoutine(outlined, instrumenter.instrumented));
  exposePrivateMembers(output, [...kernels, ...[...functions.values()].map(({ kernel }) => kernel)]);
  return output;
}

/** Turns one file's directives into calls to the runtime. Errors in the file are returned, not thrown. */
export function lower(code: string, options: LowerOptions): LowerResult {
  const unchanged = { code, map: undefined, changed: false, constructs: [] };
  if (!pragma.test(code)) return { ...unchanged, diagnostics: [] };
  const file = new SourceFile(options.file, code, options.format);
  const outlined = new Map<Placed, Outlined>();
  const lowered = withUnit(file, undefined, (unit) =>
    rewrite(unit, outlined)?.finish(options.runtime ?? "@gangway/offload/runtime"),
  );
  if (!lowered) return { ...unchanged, diagnostics: file.diagnostics };
  const map = lowered.generateMap({ source: options.file, includeContent: true, hires: "boundary" });
  const constructs = [...outlined].map(([{ start }, { source }]) => ({ line: file.lineOf(start), source }));
  return { code: lowered.toString(), map, changed: true, diagnostics: [], constructs };
}

/** The differential test: random kernels and inputs, plain Node against a device, bit for bit. */
import { compileFunction } from "node:vm";
import { CompileFailure, messageOf, OutOfBounds } from "@gangway/core";
import fc from "fast-check";
import { differences } from "../harness/compare.ts";
import type { Ending, Session } from "../harness/session.ts";
import { inputMakers } from "./inputs.ts";
import { randomProgram } from "./program.ts";

export interface RandomOptions {
  readonly count: number;
  readonly seed?: number;
  /** Kernels of a few statements, which build several times as fast. */
  readonly brief?: boolean;
}

export interface RandomResult {
  /** The kernels that agreed. */
  readonly agreed: number;
  /** Of those, the ones that ran on threads in some launch, and the ones that rightly ended in `OutOfBounds`. */
  readonly parallel: number;
  readonly outOfBounds: number;
  /** What went wrong, with the smallest program found that shows it. */
  readonly failure?: string;
}

const shrinkingMilliseconds = 30_000;

/** Runs a script that may use the input makers and a `kernel`. */
function compile(script: string): (kernel?: unknown) => unknown {
  const compiled = compileFunction(`"use strict"; ${script}`, [...Object.keys(inputMakers), "kernel"]);
  return (kernel) => compiled(...Object.values(inputMakers), kernel);
}

function attempt(run: () => unknown): Omit<Ending, "lines"> {
  try {
    return { value: run() };
  } catch (error) {
    return { error };
  }
}

export async function compareRandomKernels(
  session: Session,
  { count, seed = 1, brief = false }: RandomOptions,
): Promise<RandomResult> {
  const totals = { agreed: 0, parallel: 0, outOfBounds: 0 };
  let deadline: number | undefined;
  let failure: string | undefined;
  const choices = brief ? 400 : 1000;
  const tapes = fc.array(fc.noBias(fc.nat(2 ** 20)), { minLength: choices, maxLength: choices });
  const agrees = fc.asyncProperty(tapes, async (tape) => {
    // Once shrinking has had its time, every smaller program is let pass, which ends it.
    if (deadline !== undefined && performance.now() > deadline) return true;
    const { source, checkedSource, main } = randomProgram(tape, brief);
    const runMain = compile(`${main}\nreturn main();`);
    const plain = attempt(() => runMain(compile(`${checkedSource}\nreturn kernel;`)()));
    const files = { "main.js": `${source}\nexport { kernel };` };
    const { lowered, report, kernels } = await session.runLowered(files, { call: ({ kernel }) => runMain(kernel) });
    const leaves = plain.error instanceof RangeError;
    const problems = leaves
      ? lowered.error instanceof OutOfBounds
        ? []
        : [`an index leaves its array, but the kernel gave ${messageOf(lowered.error ?? "a result")}`]
      : plain.error || lowered.error
        ? [messageOf(plain.error ?? lowered.error)]
        : differences(lowered.value, plain.value);
    if (lowered.error instanceof CompileFailure) problems.push(lowered.error.log);
    if (session.device && report.regions.some(({ hostRuns }) => hostRuns > 0)) problems.push("it ran on the host");
    if (problems.length > 0) {
      deadline ??= performance.now() + shrinkingMilliseconds;
      failure = `${problems.join("\n")}\n${source}\n${main}\n${Object.values(inputMakers).join("\n")}`;
    } else if (deadline === undefined) {
      totals.agreed++;
      totals.outOfBounds += Number(leaves);
      totals.parallel += Number([...kernels].some(({ grid }) => grid.length > 0));
    }
    return problems.length === 0;
  });
  await fc.check(agrees, { numRuns: count, seed });
  return { ...totals, failure };
}

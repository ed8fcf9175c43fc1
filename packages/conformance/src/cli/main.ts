import { parseArgs } from "node:util";
import { messageOf, settingsFrom } from "@gangway/core";
import { cases } from "../cases/index.ts";
import { openDevice } from "../harness/plugins.ts";
import type { Session } from "../harness/session.ts";
import { compareRandomKernels, type RandomOptions } from "../random/differential.ts";
import type { Case } from "../suite/case.ts";
import { judge } from "../suite/verdict.ts";
import { featureTable, type Result, totals } from "./summary.ts";

const usage = `usage: gangway-conformance --device D [--device D...] [--only REGEX] [--quick] [--shard I/N] [--verbose]
       gangway-conformance --device D --random COUNT [--seed N] [--brief]

  --device   as in \`gangway run\`: cpu:wasm, cuda:1, or a plugin's package name or path
  --only     the cases whose "feature: name" matches
  --quick    a representative subset, for devices that build slowly
  --shard    every Nth case, starting with the Ith
  --verbose  a line for each case, with its time
  --random   in place of the cases, compare this many random kernels with plain Node
  --seed     which random kernels; 1 by default
  --brief    random kernels of a few statements, which build several times as fast`;

interface Plan {
  readonly devices: readonly string[];
  readonly chosen: readonly Case[];
  readonly verbose: boolean;
  readonly random: RandomOptions | undefined;
}

/** Gives the exit code: 1 if a case failed or a device is missing, 2 for a mistake on the command line. */
export async function main(args: string[]): Promise<number> {
  if (args.includes("--help")) {
    console.log(usage);
    return 0;
  }
  let plan: Plan;
  try {
    plan = planOf(args);
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${usage}`);
    return 2;
  }
  const results: Result[] = [];
  for (const device of plan.devices) {
    try {
      results.push(...(await runOn(device, plan)));
    } catch (error) {
      console.error(`cannot test ${device}: ${messageOf(error)}`);
      return 1;
    }
  }
  console.log(`\n${featureTable(results)}\n\n${totals(results)}`);
  return results.some(({ verdict }) => verdict.kind === "failed") ? 1 : 0;
}

function planOf(args: string[]): Plan {
  const { values } = parseArgs({
    args,
    options: {
      device: { type: "string", multiple: true, default: [settingsFrom(process.env).device] },
      only: { type: "string", default: "" },
      quick: { type: "boolean", default: false },
      shard: { type: "string", default: "1/1" },
      verbose: { type: "boolean", default: false },
      random: { type: "string" },
      seed: { type: "string", default: "1" },
      brief: { type: "boolean", default: false },
    },
  });
  const [shard, shards] = /^(\d+)\/(\d+)$/.exec(values.shard)?.slice(1).map(Number) ?? [];
  if (!(shard >= 1 && shard <= shards)) throw new Error(`--shard takes I/N with I from 1 to N, not ${values.shard}`);
  const only = new RegExp(values.only, "i");
  const matching = cases.filter(({ id, quick }) => only.test(id) && (quick || !values.quick));
  if (matching.length === 0) throw new Error(`no case matches ${values.only}`);
  const chosen = matching.filter((_, position) => position % shards === shard - 1);
  const options = { count: Number(values.random), seed: Number(values.seed), brief: values.brief };
  const random = values.random === undefined ? undefined : options;
  if (random && !(Number.isInteger(random.count) && random.count > 0 && Number.isInteger(random.seed))) {
    throw new Error("--random and --seed take whole numbers");
  }
  return { devices: values.device, chosen, verbose: values.verbose, random };
}

async function runOn(selector: string, { chosen, verbose, random }: Plan): Promise<Result[]> {
  const session = await openDevice(selector);
  const results: Result[] = [];
  try {
    if (random) return await runRandom(session, random);
    for (const test of chosen) {
      const started = performance.now();
      const verdict = await judge(test, session);
      results.push({ device: session.label, feature: test.feature, verdict });
      if (!verbose && verdict.kind !== "failed") continue;
      console.log(`${verdict.kind} on ${session.label}: ${test.id} (${Math.round(performance.now() - started)} ms)`);
      if (verdict.kind !== "passed") console.log(verdict.why.replace(/^/gm, "    "));
    }
  } finally {
    await session.close();
  }
  return results;
}

async function runRandom(session: Session, options: RandomOptions): Promise<Result[]> {
  const { agreed, parallel, outOfBounds, failure } = await compareRandomKernels(session, options);
  console.log(
    `${session.label}: ${agreed} agreed; ${parallel} ran on threads, ${outOfBounds} rightly threw OutOfBounds`,
  );
  if (failure) console.log(failure);
  const result = (verdict: Result["verdict"]): Result => ({
    device: session.label,
    feature: "random kernels",
    verdict,
  });
  const passes = Array.from({ length: agreed }, () => result({ kind: "passed" }));
  return failure ? [...passes, result({ kind: "failed", why: failure })] : passes;
}

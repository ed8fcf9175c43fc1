/** Random forms of the idioms that passes single out, which random expressions would seldom hit. Plain Node is the oracle. */
import { differences } from "@gangway/conformance";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Dice, idioms, program } from "./support/idioms.ts";
import { sessionFor } from "./support/sessions.ts";

const runs = Number(process.env.GANGWAY_FUZZ_RUNS ?? 8);

describe.for(["cpu:wasm", "cpu:native"])("on %s", (device) => {
  test.for(Object.keys(idioms))("%s", async (name, context) => {
    const session = await sessionFor(context, device);
    const throws = fc.noBias(fc.array(fc.nat(), { minLength: 300, maxLength: 300 }));
    const numRuns = device === "cpu:wasm" ? runs : Math.ceil(runs / 4);
    for (const numbers of fc.sample(throws, { seed: Number(process.env.GANGWAY_FUZZ_SEED ?? 3), numRuns })) {
      const between = (least: number, most: number) => least + (numbers.pop()! % (most - least + 1));
      const d: Dice = { between, of: (...choices) => choices[between(0, choices.length - 1)] };
      const [w, h] = [between(130, 300), between(33, 140)];
      const source = program(
        idioms[name](d),
        JSON.stringify([
          [w, h],
          [w + between(1, 9), h + 1],
        ]),
      );
      const { plain, lowered, kernels } = await session.run(source);
      const problems = [plain.error, lowered.error, ...differences(lowered.value, plain.value)].filter(Boolean);
      if (kernels.size === 0) problems.push("no kernel was compiled");
      expect(problems.length > 0 ? [...problems, source] : []).toEqual([]);
    }
  });
});

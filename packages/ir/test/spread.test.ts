import fc from "fast-check";
import { expect, test } from "vitest";
import { spreadOver } from "../src/device-passes/simt/tiles.ts";

test("the groups of a launch of any size take each turn at what lies around its tiles once", () => {
  const count = (most: number) => fc.noBias(fc.integer({ min: 1, max: most }));
  const launches = fc.property(count(2 ** 25), count(2 ** 30), (groups, left) => {
    const [takers, density] = spreadOver(groups, 32, { left });
    // A group's turn is the high word of twice its number times the density, and it grows by at most 1.
    expect((2n * BigInt(groups) * BigInt(density)) >> 32n).toBe(BigInt(takers));
    expect(density).toBeLessThanOrEqual(2 ** 31);
  });
  fc.assert(launches, { seed: 1, numRuns: 2000 });
});

import { shortenSingleMath } from "@gangway/ir";
import { hoistChecks } from "../lowering/hoist-checks.ts";
import { Placements } from "../lowering/placements.ts";
import { type InstructionSet, pageTarget, type ExtraPasses, type VectorTarget } from "../target.ts";
import { alignedStore } from "../vectorize/alignment.ts";
import { carryLoads } from "../vectorize/carried-loads.ts";
import { jamSteps } from "../vectorize/jam-steps.ts";
import { carryRecurrences } from "../vectorize/recurrences.ts";
import { splitRowPhases } from "../vectorize/row-phases.ts";
import { serializeTails } from "../vectorize/scalar-tails.ts";
import { groupWindowSums } from "../vectorize/window-sums.ts";

/** The short `exp` has a second way for results that underflow, which are too common to pay for both. */
const shortMath = { magnitudes: new Map(), only: ["log", "sin", "cos"] } as const;

const extraPasses: ExtraPasses = {
  alignedStore,
  shortenMath: (kernel) => (kernel.fastmath === "f32" ? shortenSingleMath(kernel, shortMath) : kernel),
  carry: (kernel) => carryRecurrences(carryLoads(kernel)),
  splitRowPhases,
  jamSteps,
  groupWindowSums,
  serializeTails,
  hoistChecks,
};
const place: VectorTarget["place"] = (kernel) => new Placements(kernel);
const x86 = { maskedMemory: true, gather: true, fma: true, place, extraPasses };

export const wasmTarget: VectorTarget = { ...pageTarget, extraPasses };

export const nativeTargets: Readonly<Record<InstructionSet, VectorTarget>> = {
  avx512: { ...x86, registerBytes: 64, registers: 32, wordLoads: true, tripleStores: true },
  avx2: { ...x86, registerBytes: 32, registers: 16, wordLoads: false },
  portable: { ...wasmTarget, wordLoads: false },
};

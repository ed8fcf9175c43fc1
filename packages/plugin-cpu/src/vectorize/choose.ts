/** Tries the forms of a kernel that may vectorize better, and keeps the one with the least estimated cost. */
import { dissolveSmallArrays, hoistLoads, type Kernel, simplify } from "@gangway/ir";
import type { VectorTarget } from "../target.ts";
import { flattenChannels } from "./flat-channels.ts";
import { planVectors, type VectorPlan } from "./plan.ts";
import { copyReusedData } from "./reuse.ts";
import { stripRows } from "./row-strips.ts";
import { unrollChannels } from "./unroll-channels.ts";

export interface Planned {
  readonly kernel: Kernel;
  readonly plan: VectorPlan;
}

/** Copies cost more in the estimate than they gain there, since it knows nothing of the cache. */
const copyingAllowance = 1.15;

export function planned(code: Kernel, target: VectorTarget): Planned {
  const kernel = hoistLoads(code);
  return { kernel, plan: planVectors(kernel, target) };
}

/** The kernel's grid must be lowered, and its operations legalized. */
export function chooseVectors(given: Kernel, target: VectorTarget): Planned & { readonly packsPanels: boolean } {
  let [base, best] = [given, planned(given, target)];
  const improves = (other: Kernel, allowance = 1): boolean => {
    const candidate = planned(other, target);
    if (candidate.plan.cost >= best.plan.cost * allowance) return false;
    best = candidate;
    return true;
  };
  const reshape = (...steps: ((kernel: Kernel) => Kernel)[]): void => {
    let other = base;
    for (const step of steps) {
      const next = step(other);
      if (next !== other && improves((other = simplify(next)))) base = other;
    }
  };
  reshape(dissolveSmallArrays);
  reshape(unrollChannels, flattenChannels);
  if (target.extraPasses) reshape(target.extraPasses.hoistChecks, target.extraPasses.serializeTails);
  const copying = copyReusedData(base);
  const copies = copying.kernel !== base && improves(simplify(copying.kernel), copyingAllowance);
  const packed = best;
  const carried = target.extraPasses?.carry(base) ?? base;
  const carrying = carried === base ? base : simplify(carried);
  for (const form of new Set([carrying, target.extraPasses?.splitRowPhases(carrying) ?? carrying])) {
    const stripped = stripRows(form);
    if (stripped !== base) improves(simplify(stripped));
  }
  return { ...best, packsPanels: copying.packsPanels && copies && best === packed };
}

import type { Kernel } from "@gangway/ir";
import type { Placements } from "./lowering/placements.ts";
import type { alignedStore } from "./vectorize/alignment.ts";
import type { VectorPlan } from "./vectorize/plan.ts";

/** What pages leave out, to keep their download small. */
export interface ExtraPasses {
  /** For code that is not yet legalized. */
  readonly shortenMath: (kernel: Kernel) => Kernel;
  /** Keeps what an iteration hands to the next in variables. */
  readonly carry: (kernel: Kernel) => Kernel;
  readonly splitRowPhases: (kernel: Kernel) => Kernel;
  readonly jamSteps: (kernel: Kernel, plan: VectorPlan) => Kernel;
  readonly alignedStore: typeof alignedStore;
  readonly groupWindowSums: (kernel: Kernel) => Kernel;
  readonly serializeTails: (kernel: Kernel) => Kernel;
  readonly hoistChecks: (kernel: Kernel) => Kernel;
}

/** What the vectorizer needs to know of the machine. */
export interface VectorTarget {
  readonly registerBytes: 16 | 32 | 64;
  readonly registers: number;
  /** Masked loads and stores are single instructions. */
  readonly maskedMemory: boolean;
  /** There is a gather instruction. */
  readonly gather: boolean;
  /** A load with a `span` below 4 and a stride of 3 or 4 takes only a few instructions. */
  readonly wordLoads: boolean;
  /** So does a store with a `span` and a stride of 3. */
  readonly tripleStores?: boolean;
  readonly fma: boolean;
  /** Where the ends of a loop can be masked cheaply, it pays to align its stores. */
  readonly place?: (kernel: Kernel) => Placements;
  readonly extraPasses?: ExtraPasses;
}

export type InstructionSet = "avx512" | "avx2" | "portable";

/** Wasm SIMD. Relaxed SIMD may or may not fuse, so it does not count as `fma`. */
export const pageTarget: VectorTarget = {
  registerBytes: 16,
  registers: 16,
  maskedMemory: false,
  gather: false,
  wordLoads: true,
  fma: false,
};

/** What the vectorizer needs to know of the machine. */
export interface VectorTarget {
  readonly registerBytes: 16 | 32 | 64;
  readonly registers: number;
  /** Masked loads and stores are single instructions. */
  readonly maskedMemory: boolean;
  /** There is a gather instruction. */
  readonly gather: boolean;
  /** The emitter has loads with a `span`. */
  readonly wordLoads: boolean;
  readonly fma: boolean;
}

export type InstructionSet = "avx512" | "avx2" | "portable";

export const nativeTargets: Readonly<Record<InstructionSet, VectorTarget>> = {
  avx512: { registerBytes: 64, registers: 32, maskedMemory: true, gather: true, wordLoads: true, fma: true },
  avx2: { registerBytes: 32, registers: 16, maskedMemory: true, gather: true, wordLoads: false, fma: true },
  portable: { registerBytes: 16, registers: 16, maskedMemory: false, gather: false, wordLoads: false, fma: false },
};

/** Relaxed SIMD may or may not fuse, so it does not count as `fma`. */
export const wasmTarget: VectorTarget = { ...nativeTargets.portable, wordLoads: true };

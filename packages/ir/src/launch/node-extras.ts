import type { outgrowsCache } from "../analysis/cache-size.ts";
import type { findPickedSingles } from "../analysis/singles.ts";
import type { quickRead } from "../captures/quick-read.ts";
import type { wideIndexInRange } from "../narrow/wide-index.ts";
import type { verify } from "../nodes/verifier.ts";
import type { makeExtremesFinite } from "../passes/finite-extremes.ts";
import type { hostScript } from "./host-script.ts";
import type { shortcutWithSmallWords } from "./small-words.ts";

/**
 * What only Node's entry installs, to keep a page's download small. A page interprets captures and host programs, which
 * costs under a microsecond, and does without a few optimizations and the check on the passes' output.
 */
export const nodeExtras: {
  quickRead?: typeof quickRead;
  hostScript?: typeof hostScript;
  shortcut?: typeof shortcutWithSmallWords;
  makeExtremesFinite?: typeof makeExtremesFinite;
  outgrowsCache?: typeof outgrowsCache;
  wideIndexInRange?: typeof wideIndexInRange;
  findPickedSingles?: typeof findPickedSingles;
  verify?: typeof verify;
} = {};

/** What Node loads. The build bundles it, which saves some 50 ms at every start. */
import { outgrowsCache } from "./analysis/cache-size.ts";
import { findPickedSingles } from "./analysis/singles.ts";
import { quickRead } from "./captures/quick-read.ts";
import { hostScript } from "./launch/host-script.ts";
import { nodeExtras } from "./launch/node-extras.ts";
import { shortcutWithSmallWords } from "./launch/small-words.ts";
import { wideIndexInRange } from "./narrow/wide-index.ts";
import { verify } from "./nodes/verifier.ts";
import { makeExtremesFinite } from "./passes/finite-extremes.ts";

Object.assign(nodeExtras, {
  quickRead,
  hostScript,
  shortcut: shortcutWithSmallWords,
  makeExtremesFinite,
  outgrowsCache,
  wideIndexInRange,
  findPickedSingles,
  verify,
});

export * from "./index.ts";

/** What Node loads. The build bundles it, which saves some 50 ms at every start. */
import { quickRead } from "./captures/quick-read.ts";
import { hostScript } from "./launch/host-script.ts";
import { generators } from "./launch/script.ts";

Object.assign(generators, { quickRead, hostScript });

export * from "./index.ts";

/** What plugins need to survive `worker.terminate()`. Workers import this, so it must stay quick to load. */
export { isGuarded, uninterrupted } from "./gates.ts";
export { guardWorkers } from "./guard-workers.ts";
export { loadKoffi, pinLibrary } from "./koffi.ts";
export { Will } from "./will.ts";

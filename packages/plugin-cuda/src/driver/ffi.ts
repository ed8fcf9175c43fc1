import { loadKoffi } from "@gangway/core/threads";
import type Koffi from "koffi";

export const koffi: typeof Koffi = loadKoffi(import.meta.url);

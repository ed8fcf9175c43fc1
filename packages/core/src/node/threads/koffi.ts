import { createRequire } from "node:module";
import { ancestors, uninterrupted } from "./gates.ts";

/** A driver's compiler runs on koffi's stack, and recurses deeply on large kernels. This is the most that koffi takes. */
const stackBytes = 2 ** 24;

/**
 * Loads the koffi that a module depends on, so that no thread is stopped inside one of its functions or a library's. A
 * call to a declared C function needs no such care while its arguments are numbers, strings and typed arrays.
 */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- core does not depend on koffi or its types
export function loadKoffi<Koffi extends object>(moduleUrl: string): Koffi {
  return uninterrupted(() => {
    const koffi = createRequire(moduleUrl)("koffi") as Koffi & { config(settings: object): unknown };
    try {
      koffi.config({ sync_stack_size: stackBytes });
    } catch {
      // The first library that a thread loads fixes the size.
    }
    return ancestors.length === 0 ? koffi : guarded(koffi);
  });
}

export interface Loader {
  load(path: string | null): {
    func(name: string, result: string, parameters: string[]): (...args: unknown[]) => unknown;
  };
}

/**
 * Keeps a library that has been loaded until the process ends. koffi unloads it with the last thread that uses it, while
 * a driver has threads and objects of its own.
 */
export function pinLibrary(koffi: Loader, path: string): void {
  const lazily = 1;
  if (process.platform === "win32") koffi.load("kernel32.dll").func("LoadLibraryW", "void *", ["str16"])(path);
  else koffi.load(null).func("dlopen", "void *", ["str", "int"])(path, lazily);
}

function guarded<T extends object>(owner: T): T {
  return new Proxy(owner, {
    get(target, name): unknown {
      const member: unknown = Reflect.get(target, name);
      // `address` is used in launches, and only reads its argument.
      if (typeof member !== "function" || name === "address") return member;
      const call = (...args: unknown[]): unknown => {
        const result: unknown = uninterrupted(() => Reflect.apply(member, target, args));
        return name === "load" ? guarded(result as object) : result;
      };
      // `decode` has functions of its own.
      return Object.setPrototypeOf(call, guarded(member));
    },
  });
}

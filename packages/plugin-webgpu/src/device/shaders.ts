import type { DeviceError, Mode, Started } from "@gangway/core";
import type * as Effect from "effect/Effect";
import type { Ticket } from "../channel/channel.ts";
import { ownBindings } from "../engine/protocol.ts";
import type { Shader } from "../wgsl/emit-wgsl.ts";
import { type Link, newId } from "./link.ts";

/** A shader whose build has been asked for. Dispatches may follow at once: they wait for it, and fail with it. */
export class BuiltShader {
  readonly pipeline = newId();
  readonly shader: Omit<Shader, "code">;
  readonly #link: Link;
  readonly #ticket: Ticket;
  /** It is known to have built. */
  isBuilt = false;
  #outcome: Effect.Effect<void, DeviceError> | undefined;

  constructor(link: Link, { code, ...shader }: Shader) {
    const bindings = ownBindings(shader.parameterBytes, shader.writable);
    this.shader = shader;
    this.#link = link;
    this.#ticket = link.send([{ op: "build", pipeline: this.pipeline, code, bindings, checksItself: true }]);
  }

  ready(mode: Mode): Started<void> {
    const join = (): Effect.Effect<void, DeviceError> =>
      (this.#outcome ??= this.#link.take(this.#ticket, () => void (this.isBuilt = true)));
    return this.#outcome ?? this.#link.finish([this.#ticket], mode, join);
  }
}

/** A device's pipelines. Kernels with the same code share one, which is dropped when the last of them is collected. */
export class Shaders {
  readonly #link: Link;
  readonly #byCode = new Map<string, WeakRef<BuiltShader>>();
  readonly #collected = new FinalizationRegistry<{ code: string; pipeline: number }>(({ code, pipeline }) => {
    if (!this.#byCode.get(code)?.deref()) this.#byCode.delete(code);
    this.#link.post([{ op: "forget", pipeline }]);
  });

  constructor(link: Link) {
    this.#link = link;
  }

  build(shader: Shader): BuiltShader {
    // Parameters of different types may be spelt alike.
    const code = `${shader.slots.map(({ type }) => type).join()}\n${shader.code}`;
    const known = this.#byCode.get(code)?.deref();
    if (known) return known;
    const built = new BuiltShader(this.#link, shader);
    this.#byCode.set(code, new WeakRef(built));
    this.#collected.register(built, { code, pipeline: built.pipeline });
    return built;
  }
}

import { type Discovery, type Environment, GenericPlugin, type Unavailable } from "@gangway/core";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { Channel } from "./channel/channel.ts";
import { WebGpuDevice } from "./device/webgpu-device.ts";
import type { AdapterDescription, Reply } from "./engine/protocol.ts";

const threads = ["worker", "process", "caller"] as const;

/** Where WebGPU is called. The `caller` cannot wait for it, and no other can give the caller WebGPU's objects. */
export type Thread = (typeof threads)[number];

/** How Node and browsers differ. */
export interface Platform {
  /** It completes synchronously where it can, and stays on the caller's thread where that cannot wait anyway. */
  readonly connect: (thread: Thread | undefined) => Effect.Effect<Channel | Unavailable>;
  /** What to do when WebGPU is there and finds no adapter. */
  readonly adapterFix: string;
  /** Its WebGPU asks drivers to keep the threads of a subgroup together. NVIDIA's are known to. */
  readonly asksToReconverge?: boolean;
  /** Gives the way to withdraw the listener. */
  onExit?(listener: () => void): () => void;
}

/** Mesa's software driver ends a shader's loops after 65,535 trips, and reports success. */
const cutsLoopsShort = ({ name }: AdapterDescription): boolean => /llvmpipe/i.test(name);

export class WebGpuPlugin extends GenericPlugin {
  readonly name = "webgpu";
  readonly #platform: Platform;
  readonly #thread: string | undefined;

  constructor(environment: Environment, platform: Platform) {
    super();
    this.#thread = environment.GANGWAY_WEBGPU_THREAD?.trim() || undefined;
    this.#platform = platform;
  }

  protected discoverImpl(): Effect.Effect<Discovery, never, Scope.Scope> {
    const thread = threads.find((each) => each === this.#thread);
    if (thread !== this.#thread) {
      const reason = `GANGWAY_WEBGPU_THREAD is ${JSON.stringify(this.#thread)}`;
      return Effect.succeed({
        devices: [],
        unavailable: [{ reason, fix: `set it to one of ${threads.join(", ")}, or unset it` }],
      });
    }
    return Effect.flatMap(this.#platform.connect(thread), (channel) => {
      if ("reason" in channel) return Effect.succeed({ devices: [], unavailable: [channel] });
      const ticket = channel.send({ kind: "discover" });
      const answered = channel.canBlock ? Effect.void : Effect.promise(() => ticket.settled());
      return Effect.flatMap(answered, () => ticket.take((reply) => this.#adopt(channel, reply)));
    });
  }

  #adopt(channel: Channel, { status, text }: Reply): Effect.Effect<Discovery, never, Scope.Scope> {
    const adapters = status === "done" ? (JSON.parse(text) as AdapterDescription[]) : [];
    const devices = adapters
      .filter((adapter) => !cutsLoopsShort(adapter))
      .map((adapter) => ({ reconverges: this.#platform.asksToReconverge && adapter.vendor === "nvidia", ...adapter }))
      .map((adapter, number) => new WebGpuDevice(channel, adapter, number));
    if (devices.length === 0) {
      channel.close();
      const found = adapters.length > 0 ? `only ${adapters[0].name}, which cuts long loops short` : "no adapter";
      const reason = status === "done" ? `WebGPU finds ${found}` : text;
      return Effect.succeed({ devices, unavailable: [{ reason, fix: this.#platform.adapterFix }] });
    }
    // Dawn crashes if its worker ends while the GPU works.
    const abandon = (): void => devices.forEach((device) => device.abandon());
    const withdraw = channel.canBlock ? this.#platform.onExit?.(abandon) : undefined;
    const close = (): void => {
      withdraw?.();
      channel.close();
    };
    return Effect.as(
      Effect.addFinalizer(() => Effect.sync(close)),
      { devices, unavailable: [] },
    );
  }
}

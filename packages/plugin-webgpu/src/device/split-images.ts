import type { DeviceError } from "@gangway/core";
import { elements, type Kernel, type LaunchRequest, type Split, type SplitLaunch } from "@gangway/ir";
import * as Effect from "effect/Effect";
import { granule, roundUp } from "./allocation.ts";
import type { Pace } from "./slicing.ts";
import { type Argument, argumentAt, type Prepared, TunedImages } from "./tuned-images.ts";
import type { WebGpuDevice } from "./webgpu-device.ts";

/** The two kernels that a long fold is cut into. They report nothing, and keep nothing in the threads' memory. */
export class SplitImages {
  readonly split: Split;
  readonly #device: WebGpuDevice;
  readonly #pace: Pace;
  readonly #images = new Map<Kernel, TunedImages>();

  constructor(device: WebGpuDevice, split: Split, pace: Pace) {
    this.split = split;
    this.#device = device;
    this.#pace = pace;
  }

  prepare(
    { requests: [first, second], length }: SplitLaunch,
    given: readonly Argument[],
    timed: boolean,
  ): Effect.Effect<Prepared, DeviceError> {
    const { partials } = this.split;
    const pitch = roundUp(length * elements.f64.bytes, granule);
    return Effect.flatMapEager(this.#device.opened.threadMemory.reserve(pitch * partials.length), (allocation) => {
      const own = partials.map(({ element }, i) => {
        const [start, end] = [i * pitch, i * pitch + length * elements[element].bytes];
        return argumentAt({ allocation: allocation!, start, end, written: true }, length);
      });
      const prepare = (request: LaunchRequest): Effect.Effect<Prepared, DeviceError> => {
        const images = this.#images.get(request.kernel) ?? new TunedImages(this.#device, request.kernel);
        this.#images.set(request.kernel, images);
        return images.prepare(request, [...given, ...own], { shape: 0, slices: this.#pace.slices(request), timed });
      };
      return Effect.flatMapEager(prepare(first), (folds) =>
        Effect.mapEager(prepare(second), (finish) => ({
          ...folds,
          steps: folds.steps.with(-1, folds.steps.at(-1)!.concat(...finish.steps)),
          shaders: folds.shaders.concat(finish.shaders),
        })),
      );
    });
  }
}

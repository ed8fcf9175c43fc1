import { elements, type Kernel, type Split, type SplitLaunch } from "@gangway/ir";
import type { CardLaunch } from "./image.ts";
import type { Session } from "./session.ts";
import type { Stream } from "./streams.ts";
import { TunedImages } from "./tuned-images.ts";

/** The two kernels that a long fold is cut into. They report nothing, and need no scratch memory of their own. */
export class SplitImages {
  readonly split: Split;
  readonly #session: Session;
  readonly #images = new Map<Kernel, TunedImages>();

  constructor(session: Session, split: Split) {
    this.split = split;
    this.#session = session;
  }

  /** The first kernel writes only scratch memory, so a failure of the second finds nothing changed. */
  submit(stream: Stream, { arrays: given, mode }: CardLaunch, { requests, length }: SplitLaunch): void {
    const { partials } = this.split;
    const pitch = 16 * Math.ceil((length * elements.f64.bytes) / 16);
    const buffer = { handle: stream.scratch(pitch * partials.length) };
    const arrays = [...given, ...partials.map((_, i) => ({ buffer, byteOffset: i * pitch, length }))];
    for (const request of requests) {
      const images = this.#images.get(request.kernel) ?? new TunedImages(this.#session, request.kernel);
      this.#images.set(request.kernel, images);
      const launch = { request, arrays, mode };
      images.for(launch).submit(stream, launch);
    }
  }
}

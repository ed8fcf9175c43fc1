import {
  type BufferArgument,
  type DeviceError,
  GenericKernel,
  type GroupShape,
  type KernelLaunch,
} from "@gangway/core";
import type { NativeImage, Pending, Started, WorkGroupInfo } from "@gangway/core";
import { effectsOf, type Kernel, type Outcome, type SimtPlan } from "@gangway/ir";
import * as Effect from "effect/Effect";
import { splitFor } from "../lowering/pipeline.ts";
import type { CudaHandles } from "../native.ts";
import type { CudaDevice } from "./cuda-device.ts";
import type { Fence } from "./fence.ts";
import { type Image, occupancyShares } from "./image.ts";
import { maxCooperativeGroupCount, workGroupInfoOf } from "./kernel-info.ts";
import type { Session } from "./session.ts";
import { SplitImages } from "./split-images.ts";
import { TunedImages } from "./tuned-images.ts";
import type { Stream } from "./streams.ts";

/** A blocking launch with less work and nothing to report may return before it has run, which only a clock can tell. */
const leastAwaitedWork = 2 ** 31;
/** Shorter launches cannot be timed well enough to compare their shapes. */
const leastTunedWork = 2 ** 28;
const nothing: Outcome = { results: [], lines: [] };

interface Built {
  readonly session: Session;
  readonly images: TunedImages;
  readonly plain: Image;
  readonly halves: SplitImages | undefined;
}

type Launch = Omit<KernelLaunch<number>, "arrays"> & { readonly arrays: readonly BufferArgument<number>[] };

export class CudaKernel extends GenericKernel<number> {
  readonly #device: CudaDevice;
  /** The positions of the arrays that it writes. */
  readonly #written: readonly number[];
  #end: { readonly fence: Fence; readonly pending: Pending<Outcome> } | undefined;
  #built: Built | undefined;

  constructor(device: CudaDevice, kernel: Kernel) {
    super(device, kernel);
    this.#device = device;
    const { stores } = effectsOf(kernel.body);
    this.#written = kernel.arrays.flatMap((array, position) => (stores.has(array) ? [position] : []));
  }

  get #ready(): Built {
    if (!this.#built) throw new Error("The kernel has not been built");
    return this.#built;
  }

  override workGroupInfo(): WorkGroupInfo {
    return workGroupInfoOf(this.#ready.plain.callee);
  }

  override getMaxCooperativeGroupCount(shape: GroupShape): Effect.Effect<number, DeviceError> {
    const { session, plain } = this.#ready;
    return maxCooperativeGroupCount(session, plain.callee, shape);
  }

  override native(): CudaHandles["kernel"] {
    return { function: this.#ready.plain.callee.handle };
  }

  override image(): NativeImage | undefined {
    const { session, plain } = this.#ready;
    return Effect.runSync(
      Effect.orElseSucceed(
        session.attempt("build", () => plain.save()),
        () => undefined,
      ),
    );
  }

  protected initImpl(): Started<void> {
    const { session } = this.#device;
    return session.attempt("build", () => {
      const images = new TunedImages(session, this.kernel);
      const plain = images.of(images.tuner.plain, this.savedImage);
      const split = splitFor(this.kernel, session.properties);
      this.#built = { session, images, plain, halves: split && new SplitImages(session, split) };
    });
  }

  protected override shapeCount({ request, range }: KernelLaunch<number>): number {
    if (range || request.work < leastTunedWork) return 1;
    const { images, halves } = this.#ready;
    return images.tuner.sharesLoads && !halves?.split.plan(request) ? occupancyShares.length : 1;
  }

  protected launchImpl(launch: KernelLaunch<number>): Started<Outcome> {
    return this.#ready.session.attempt("launch", () => this.#launch(launch as Launch));
  }

  /** The base class has refused host memory. */
  #launch(launch: Launch): Outcome | Pending<Outcome> {
    const { session, images, halves } = this.#ready;
    const { request, arrays, mode, queue } = launch;
    const cut = halves?.split.plan(request);
    const image = cut ? undefined : images.for(launch);
    for (const position of this.#written) session.willChange(arrays[position].buffer);
    const stream = session.streams.for(queue);
    if (image && image.launcher.reportBytes > 0) return this.#report(image, stream, launch);
    const submit = (): void => {
      if (cut) halves?.submit(stream, launch, cut);
      else image?.submit(stream, launch);
    };
    const staysQueued = mode === "background" || (!session.hasGuests && request.work < leastAwaitedWork);
    if (!staysQueued || launch.timed) return session.dispatch(stream, launch, submit, () => nothing);
    submit();
    if (mode === "background") return launch.untracked ? nothing : this.#endOf(stream);
    session.streams.returnedEarly(stream);
    return nothing;
  }

  #report(image: Image, stream: Stream, launch: Launch): Outcome | Pending<Outcome> {
    const { session } = this.#ready;
    const { launcher } = image;
    const report = session.reports.take(launcher.reportBytes);
    const watched = launcher.lowered.conclusion && launch.mode === "blocking" && !launch.timed && !session.hasGuests;
    let plan: SimtPlan;
    const submit = (): void => {
      try {
        plan = image.submit(stream, launch, report, watched);
      } catch (error) {
        session.reports.giveBack(report);
        throw error;
      }
    };
    const conclude = (): Outcome => {
      const outcome = launcher.read(plan, report.view);
      session.reports.giveBack(report);
      return outcome;
    };
    if (!watched) return session.dispatch(stream, launch, submit, conclude);
    submit();
    stream.watch(() => launcher.progress(report.words) !== "running");
    if (launcher.progress(report.words) === "concluded") session.streams.returnedEarly(stream);
    else stream.synchronize();
    return conclude();
  }

  /** Launches that are held back together share their end. */
  #endOf(stream: Stream): Pending<Outcome> {
    const fence = stream.fence();
    if (this.#end?.fence !== fence) this.#end = { fence, pending: this.#ready.session.after(fence, () => nothing) };
    return this.#end.pending;
  }
}

import { inSlots, usage } from "./flags.ts";

/** Room for as many uniform bindings as a pipeline may have, each of the largest size. */
const ringBytes = 2 ** 19;
const errorFilters = ["out-of-memory", "validation"] as const;

/** Gathers commands, and the parameters of their dispatches, into one submission. */
export class Batch {
  /** Dispatches find their parameters here, at a dynamic offset. */
  readonly uniforms: GPUBuffer;
  /** Settles once every error in what has been submitted is reported. WebGPU does not order errors and results. */
  validated: Promise<unknown> = Promise.resolve();
  readonly #device: GPUDevice;
  readonly #report: (message: string) => void;
  readonly #words = new Uint32Array(ringBytes / 4);
  #unshared = new Uint8Array();
  #usedBytes = 0;
  #encoder: GPUCommandEncoder | undefined;
  #pass: GPUComputePassEncoder | undefined;
  #pipeline: GPUComputePipeline | undefined;
  #next: { readonly promise: Promise<void>; readonly resolve: () => void } | undefined;

  constructor(device: GPUDevice, report: (message: string) => void) {
    this.#device = device;
    this.#report = report;
    this.uniforms = device.createBuffer({ size: ringBytes, usage: usage.uniform | usage.copyTo });
  }

  /** For commands outside a pass. */
  get encoder(): GPUCommandEncoder {
    this.#pass?.end();
    this.#pass = undefined;
    return (this.#encoder ??= this.#device.createCommandEncoder());
  }

  /** Dispatches share a pass, unless they are timed. */
  pass(pipeline: GPUComputePipeline, timestampWrites?: GPUComputePassTimestampWrites): GPUComputePassEncoder {
    if (!this.#pass || timestampWrites) {
      this.#pass = this.encoder.beginComputePass(timestampWrites && { timestampWrites });
      this.#pipeline = undefined;
    }
    if (pipeline !== this.#pipeline) this.#pass.setPipeline((this.#pipeline = pipeline));
    return this.#pass;
  }

  /** Gives the offset of the parameters. It may submit, so call it before `pass`. */
  addParameters(words: readonly number[]): number {
    const bytes = inSlots(4 * words.length);
    if (this.#usedBytes + bytes > ringBytes) this.submit();
    const offset = this.#usedBytes;
    this.#words.set(words, offset / 4);
    this.#usedBytes += bytes;
    return offset;
  }

  /** Settles once all that has been encoded so far is submitted. */
  get submitted(): Promise<void> {
    if (!this.#encoder) return Promise.resolve();
    if (!this.#next) {
      let resolve = (): void => {};
      this.#next = { promise: new Promise<void>((settle) => (resolve = settle)), resolve };
    }
    return this.#next.promise;
  }

  submit(): void {
    if (!this.#encoder) return;
    const { queue } = this.#device;
    this.#checked(() => {
      if (this.#usedBytes > 0) queue.writeBuffer(this.uniforms, 0, this.#words.buffer, 0, this.#usedBytes);
      queue.submit([this.encoder.finish()]);
    });
    this.#next?.resolve();
    this.#usedBytes = 0;
    this.#encoder = this.#next = undefined;
  }

  /** Takes effect after all that has been encoded. */
  write(buffer: GPUBuffer, offset: number, data: Uint8Array): void {
    this.submit();
    let source = data;
    // Dawn crashes on a view of shared memory.
    if (!(data.buffer instanceof ArrayBuffer)) {
      if (this.#unshared.length < data.length) this.#unshared = new Uint8Array(data.length);
      (source = this.#unshared).set(data);
    }
    this.#checked(() => this.#device.queue.writeBuffer(buffer, offset, source.buffer, source.byteOffset, data.length));
  }

  /** Gives what the calls give, and the message of their first error. */
  watch<A>(calls: () => A): [A, Promise<string | undefined>] {
    const device = this.#device;
    const pop = (): Promise<Pick<GPUError, "message"> | null> => device.popErrorScope().catch((error: Error) => error);
    let result: A, errors: Promise<(Pick<GPUError, "message"> | null)[]>;
    for (const filter of errorFilters) device.pushErrorScope(filter);
    try {
      result = calls();
    } finally {
      errors = Promise.all(errorFilters.map(pop));
    }
    return [result, errors.then((all) => all.find(Boolean)?.message)];
  }

  #checked(calls: () => void): void {
    const earlier = this.validated;
    this.validated = this.watch(calls)[1].then((message) => {
      if (message !== undefined) this.#report(message);
      return earlier;
    });
  }
}

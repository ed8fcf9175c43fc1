/** The only code that touches the WebGPU API. It loads no Effect, so that it starts quickly in a worker. */
import { describeAdapters, openDevice } from "./adapters.ts";
import { type AdapterDescription, Failure, failureReply, type Reply, type Request } from "./protocol.ts";
import { type Defer, type Job, Session } from "./session.ts";

export interface Handler {
  /** Never rejects. `data` is the handler's until the reply. */
  handle(request: Request, data: Uint8Array): Promise<Reply>;
}

/** It fails as `unavailable` where there is no WebGPU. */
export type FindGpu = () => GPU | Promise<GPU>;

export class Engine implements Handler {
  readonly #findGpu: FindGpu;
  readonly #findUnchecked: FindGpu | undefined;
  readonly #defer: Defer;
  readonly #sessions = new Map<number, Session | Failure>();
  /** The devices whose shaders WebGPU does not confine. */
  readonly #unchecked = new Map<number, AdapterDescription>();
  /** Dawn crashes if one of these is collected. */
  readonly #gpus = new Map<FindGpu, GPU>();
  /** Settles when the requests so far have been encoded. */
  #turn: Promise<unknown> = Promise.resolve();

  /** `findUnchecked` gives a WebGPU that adds no checks to shaders. A device is on it until one needs them. */
  constructor(findGpu: FindGpu, defer: Defer, findUnchecked?: FindGpu) {
    this.#findGpu = findGpu;
    this.#findUnchecked = findUnchecked;
    this.#defer = defer;
  }

  async handle(request: Request, data: Uint8Array): Promise<Reply> {
    const job: Job = { data, owed: [], text: "" };
    const encoded = this.#turn.then(() => this.#start(request, job));
    this.#turn = encoded.catch(() => {});
    try {
      await encoded;
      await Promise.all(job.owed);
      if (request.kind === "run") {
        const session = this.#session(request.device);
        if (job.owed.length > 0) await session.validated;
        session.check();
      }
      return { status: "done", text: job.text, interval: job.interval };
    } catch (error) {
      await Promise.allSettled(job.owed);
      return failureReply(error);
    }
  }

  async #start(request: Request, job: Job): Promise<void> {
    const find = this.#findUnchecked ?? this.#findGpu;
    switch (request.kind) {
      case "discover": {
        const adapters = await describeAdapters(await this.#gpu(find));
        job.text = JSON.stringify(adapters.map((adapter) => ({ ...adapter, unchecked: find !== this.#findGpu })));
        return;
      }
      case "open": {
        const opened = await openDevice(await this.#gpu(find), request.adapter).then(
          (device) => new Session(device, this.#defer),
          (error: Failure) => error,
        );
        this.#sessions.set(request.device, opened);
        if (this.#findUnchecked) this.#unchecked.set(request.device, request.adapter);
        return this.#session(request.device).check();
      }
      case "close": {
        const session = this.#sessions.get(request.device);
        this.#sessions.delete(request.device);
        this.#unchecked.delete(request.device);
        return session instanceof Session ? session.close() : undefined;
      }
      case "run": {
        const adapter = this.#unchecked.get(request.device);
        if (adapter && request.commands.some((command) => command.op === "build" && !command.checksItself))
          await this.#confine(request.device, adapter);
        const session = this.#session(request.device);
        session.check();
        try {
          for (const command of request.commands) {
            const busy = session.execute(command, job);
            if (busy) await busy;
          }
        } finally {
          session.submitSoon();
        }
      }
    }
  }

  /** WebGPU's checks belong to a whole device, so this moves to a new one. If that fails, the old one goes on. */
  async #confine(device: number, adapter: AdapterDescription): Promise<void> {
    const old = this.#session(device);
    old.check();
    const session = new Session(await openDevice(await this.#gpu(this.#findGpu), adapter), this.#defer);
    try {
      await session.inherit(old);
    } catch (error) {
      await session.close();
      throw error;
    }
    this.#sessions.set(device, session);
    this.#unchecked.delete(device);
    await old.close();
  }

  async #gpu(find: FindGpu): Promise<GPU> {
    const gpu = this.#gpus.get(find) ?? (await find());
    this.#gpus.set(find, gpu);
    return gpu;
  }

  #session(device: number): Session {
    const session = this.#sessions.get(device) ?? new Failure("lost", "the device is not open");
    if (session instanceof Session) return session;
    throw session;
  }
}

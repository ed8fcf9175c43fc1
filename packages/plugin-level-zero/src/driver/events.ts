import { created } from "../abi/api.ts";
import { ze } from "../abi/constants.ts";
import { eventDesc, eventPoolDesc } from "../abi/structs.ts";
import { type Context, Resource } from "./context.ts";

const eventsPerPool = 32;

/** Events that the host can wait for. They are made as needed, reused, and destroyed with their owner. */
export class EventSupply {
  readonly #context: Context;
  readonly #owner: Resource;
  readonly #flags: number;
  readonly #free: Resource[] = [];
  #pool: Resource | undefined;
  #used = 0;

  constructor(context: Context, owner: Resource, timestamps: boolean) {
    this.#context = context;
    this.#owner = owner;
    this.#flags = ze.EVENT_POOL_FLAG_HOST_VISIBLE | (timestamps ? ze.EVENT_POOL_FLAG_KERNEL_TIMESTAMP : 0);
  }

  take(): Resource {
    return this.#free.pop() ?? this.#create();
  }

  /** No command may still signal it or wait for it. */
  give(event: Resource): void {
    this.#context.api.zeEventHostReset(event.handle);
    this.#free.push(event);
  }

  #create(): Resource {
    const { api, adapter, handle: context } = this.#context;
    if (!this.#pool || this.#used === eventsPerPool) {
      const desc = eventPoolDesc.create({ flags: this.#flags, count: eventsPerPool });
      const make = (): bigint =>
        created((handle) => api.zeEventPoolCreate(context, desc, 1, BigUint64Array.of(adapter.handle), handle));
      this.#pool = new Resource(this.#owner, make, ["zeEventPoolDestroy"]);
      this.#used = 0;
    }
    const pool = this.#pool;
    const desc = eventDesc.create({
      index: this.#used++,
      signal: ze.EVENT_SCOPE_FLAG_HOST,
      wait: ze.EVENT_SCOPE_FLAG_HOST,
    });
    return new Resource(pool, () => created((handle) => api.zeEventCreate(pool.handle, desc, handle)), [
      "zeEventDestroy",
    ]);
  }
}

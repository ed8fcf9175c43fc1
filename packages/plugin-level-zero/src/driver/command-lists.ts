/** The two ways to get commands to an engine. */
import { created } from "../abi/api.ts";
import { forever, poll, ze } from "../abi/constants.ts";
import { commandListDesc, commandQueueDesc } from "../abi/structs.ts";
import { type Context, Resource } from "./context.ts";
import { EventSupply } from "./events.ts";

export type ListKind = "immediate" | "regular";

export interface CommandLists {
  /** What other code needs to put commands among ours. */
  native(): { readonly commandList: bigint } | { readonly commandQueue: bigint };
  /** The list to append to. */
  current(): bigint;
  /** Makes sure that what was appended will run. */
  submit(): void;
  /** Waits until the driver is done with the lists themselves, given that their commands have ended. */
  finish(): void;
}

function queueDesc(ordinal: number): Uint8Array {
  return commandQueueDesc.create({ ordinal, mode: ze.COMMAND_QUEUE_MODE_ASYNCHRONOUS });
}

/** One list that submits each command as it comes. */
export class ImmediateList extends Resource implements CommandLists {
  constructor(context: Context, ordinal: number) {
    const { api, adapter } = context;
    const make = (): bigint =>
      created((handle) => api.zeCommandListCreateImmediate(context.handle, adapter.handle, queueDesc(ordinal), handle));
    // Made first, so that it outlasts the list.
    const end = new EventSupply(context, context, false).take().handle;
    super(context, make, ["zeCommandListDestroy"]);
    this.beforeTermination("zeCommandListAppendBarrier", this.handle, end, 0n, 0n);
    this.beforeTermination("zeEventHostSynchronize", end, forever);
  }

  native(): { readonly commandList: bigint } {
    return { commandList: this.handle };
  }

  current(): bigint {
    return this.handle;
  }

  submit(): void {}

  finish(): void {}
}

const mostListsInFlight = 256;

/** A queue, and lists that are recorded, submitted, and reset once the queue has been seen idle. */
export class RegularLists extends Resource implements CommandLists {
  readonly #context: Context;
  readonly #ordinal: number;
  readonly #free: Resource[] = [];
  readonly #submitted: Resource[] = [];
  #open: Resource | undefined;

  constructor(context: Context, ordinal: number) {
    const { api, adapter } = context;
    const make = (): bigint =>
      created((handle) => api.zeCommandQueueCreate(context.handle, adapter.handle, queueDesc(ordinal), handle));
    super(context, make, ["zeCommandQueueDestroy"]);
    this.beforeTermination("zeCommandQueueSynchronize", this.handle, forever);
    this.#context = context;
    this.#ordinal = ordinal;
  }

  native(): { readonly commandQueue: bigint } {
    return { commandQueue: this.handle };
  }

  current(): bigint {
    if (!this.#open && this.#free.length === 0)
      this.#reclaim(this.#submitted.length < mostListsInFlight ? poll : forever);
    return (this.#open ??= this.#free.pop() ?? this.#create()).handle;
  }

  submit(): void {
    const { api } = this.#context;
    const list = this.#open;
    if (!list) return;
    this.#open = undefined;
    this.#submitted.push(list);
    api.zeCommandListClose(list.handle);
    api.zeCommandQueueExecuteCommandLists(this.handle, 1, BigUint64Array.of(list.handle), null);
  }

  finish(): void {
    this.#reclaim(forever);
  }

  #reclaim(timeout: bigint): void {
    const { api } = this.#context;
    if (this.#submitted.length === 0 || !api.zeCommandQueueSynchronize(this.handle, timeout)) return;
    for (const list of this.#submitted.splice(0)) {
      api.zeCommandListReset(list.handle);
      this.#free.push(list);
    }
  }

  #create(): Resource {
    const { api, adapter, handle: context } = this.#context;
    const desc = commandListDesc.create({ commandQueueGroupOrdinal: this.#ordinal });
    const make = (): bigint => created((handle) => api.zeCommandListCreate(context, adapter.handle, desc, handle));
    return new Resource(this, make, ["zeCommandListDestroy"]);
  }
}

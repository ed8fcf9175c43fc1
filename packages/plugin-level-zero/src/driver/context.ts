import { uninterrupted, Will } from "@gangway/core/threads";
import { type Api, created, optional, ZeError } from "../abi/api.ts";
import { results } from "../abi/constants.ts";
import { contextDesc } from "../abi/structs.ts";
import type { Adapter, Driver } from "./adapter.ts";

/** The function that destroys a handle, and the argument that comes before it, if any. */
type Destroyer =
  | readonly [name: Extract<keyof Api, `${string}Destroy`>]
  | readonly [name: "zeMemFree", context: bigint];

/** Something of the driver's. It is destroyed once, after all that it owns, the newest first. */
export class Resource {
  readonly api: Api;
  /** What is to be done if the thread is terminated. */
  readonly will: Will;
  #handle = 0n;
  readonly #destroyer: Destroyer | undefined;
  readonly #owner: Resource | undefined;
  readonly #owned = new Set<Resource>();
  readonly #withdrawals: (() => void)[] = [];
  #released = false;

  /** Without a `destroyer`, the handle is another's. */
  constructor(owner: Resource | Driver, make: () => bigint, destroyer: Destroyer | undefined) {
    this.api = owner.api;
    this.will = owner instanceof Resource ? owner.will : new Will(import.meta.url, owner.loader);
    this.#destroyer = destroyer;
    this.#owner = owner instanceof Resource ? owner : undefined;
    uninterrupted(() => {
      this.#handle = make();
      if (!destroyer) return;
      const [name, ...leading] = destroyer;
      this.#withdrawals.push(this.will.add(name, [...leading, this.#handle]));
    });
    if (this.#owner) this.#owner.#owned.add(this);
  }

  /** Has a call made before anything is destroyed, if the thread is terminated while this lasts. */
  beforeTermination(name: keyof Api, ...args: bigint[]): void {
    this.#withdrawals.push(this.will.add(name, args, "first"));
  }

  /** A driver would crash on a stale handle, so none is given out. */
  get handle(): bigint {
    if (!this.#released) return this.#handle;
    const detail = `the ${this.constructor.name.toLowerCase()} has been released`;
    throw new ZeError("a Level Zero call", results.ERROR_INVALID_NULL_HANDLE, detail);
  }

  /** No command may still use it. It never fails, since a lost device refuses even this. */
  release(): void {
    if (this.#released) return;
    for (const owned of [...this.#owned].reverse()) owned.release();
    this.#released = true;
    if (this.#owner) this.#owner.#owned.delete(this);
    const destroyer = this.#destroyer;
    uninterrupted(() => {
      for (const withdraw of this.#withdrawals) withdraw();
      if (destroyer?.[0] === "zeMemFree") optional(() => this.api.zeMemFree(destroyer[1], this.#handle));
      else if (destroyer) optional(() => this.api[destroyer[0]](this.#handle));
    });
  }
}

/** An open device, which owns its memory, modules and streams. */
export class Context extends Resource {
  readonly adapter: Adapter;
  readonly #users = new Set<() => void>();

  constructor(adapter: Adapter) {
    const { api, handle: driver } = adapter.driver;
    const make = (): bigint => created((handle) => api.zeContextCreate(driver, contextDesc.create(), handle));
    super(adapter.driver, make, ["zeContextDestroy"]);
    this.adapter = adapter;
  }

  /** Has `release` first call a function that waits for work in flight. Gives the way to withdraw it. */
  beforeRelease(finish: () => void): () => void {
    this.#users.add(finish);
    return () => this.#users.delete(finish);
  }

  override release(): void {
    for (const finish of this.#users) optional(finish);
    this.#users.clear();
    super.release();
  }
}

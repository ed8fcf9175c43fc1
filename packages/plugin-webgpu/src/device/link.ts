/** One device's end of a channel, in the runtime's terms: Effects, typed errors and `Pending`s. */
import { CompileFailure, type DeviceError, DeviceLost, type Mode, NoDevice, OutOfMemory } from "@gangway/core";
import { InvalidValue, Pending, type Started } from "@gangway/core";
import * as Effect from "effect/Effect";
import type { Channel, Ticket } from "../channel/channel.ts";
import type { AdapterDescription, Command, Reply } from "../engine/protocol.ts";

/** Requests that nobody waits for hold their data, so the sender waits beyond this many. */
const mostUnwatched = 8;
/** Blocking launches that report nothing may run this far behind the program, which only a clock can tell. */
const mostLagSeconds = 0.05;
/** In requests. With two, the GPU has the next when it ends one. */
const [leastDepth, mostDepth] = [2, 256];

let nextId = 0;

/** A number for a device, a buffer or a pipeline. */
export function newId(): number {
  return nextId++;
}

export class Link {
  readonly name: string;
  readonly canBlock: boolean;
  readonly #channel: Channel;
  readonly #device = newId();
  readonly #unwatched: Ticket[] = [];
  /** Launches that nobody waits for, and how long they are thought to take. */
  readonly #left: { readonly ticket: Ticket; seconds: number }[] = [];
  #lagSeconds = 0;
  /** One of those failed, so what it should have written cannot be trusted. */
  #spoiled: Reply | undefined;
  #isOpen = false;

  constructor(channel: Channel, name: string) {
    this.name = name;
    this.canBlock = channel.canBlock;
    this.#channel = channel;
  }

  open(adapter: AdapterDescription): Effect.Effect<void, DeviceError> {
    this.#isOpen = true;
    return this.confirm(this.#channel.send({ kind: "open", device: this.#device, adapter }));
  }

  /** Waits for the GPU to finish, where the thread can. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#unwatched.push(this.#channel.send({ kind: "close", device: this.#device }));
    for (const ticket of [...this.#left.splice(0).map((left) => left.ticket), ...this.#unwatched.splice(0)])
      ticket.take(ignore);
  }

  send(commands: readonly Command[], data?: Uint8Array | number): Ticket {
    return this.#channel.send({ kind: "run", device: this.#device, commands }, data);
  }

  /** For commands that fail only with the device or a buffer, which the next use of those reports. */
  post(commands: readonly Command[], data?: Uint8Array): void {
    if (!this.#isOpen) return;
    const unwatched = this.#unwatched;
    const isDue = (): boolean => unwatched[0].isDone() || (this.canBlock && unwatched.length >= mostUnwatched);
    while (unwatched.length > 0 && isDue()) unwatched.shift()!.take(ignore);
    unwatched.push(this.send(commands, data));
  }

  /** Sends a launch, and `leave`s it. */
  follow(commands: readonly Command[], seconds: number): Effect.Effect<void, DeviceError> {
    const channel = this.#channel;
    if (!channel.follow || !commands.every((command) => command.op === "dispatch"))
      return this.leave(this.send([...commands, { op: "wait" }]), seconds);
    let left: Effect.Effect<void, DeviceError> = Effect.void;
    for (const dispatch of commands)
      left = this.leave(channel.follow(this.#device, dispatch), seconds / commands.length);
    return left;
  }

  /** Lets a launch run on, and waits only if too many do. If one fails, so does all that follows. */
  leave(ticket: Ticket, seconds: number): Effect.Effect<void, DeviceError> {
    const last = this.#left.at(-1);
    if (last?.ticket === ticket) last.seconds += seconds;
    else this.#left.push({ ticket, seconds });
    this.#lagSeconds += seconds;
    this.#collect(this.canBlock);
    return this.#spoiled ? Effect.fail(this.#error(this.#spoiled, 0)) : Effect.void;
  }

  /** For hooks that may complete asynchronously. It gives the reply's text. */
  ask(commands: readonly Command[]): Effect.Effect<string, DeviceError> {
    return Effect.suspend(() => {
      const ticket = this.send(commands);
      const answered = Effect.uninterruptible(Effect.promise(() => ticket.settled()));
      return Effect.flatMap(answered, () => this.take(ticket, (_, { text }) => text));
    });
  }

  /** Waits for the reply if the thread can. If not, a failure comes with the first use of what was made. */
  confirm(ticket: Ticket, bytes = 0): Effect.Effect<void, DeviceError> {
    return this.canBlock ? this.take(ticket, ignore, bytes) : Effect.void;
  }

  /** Blocks for the reply. `bytes` is what the request allocated. */
  take<A>(ticket: Ticket, use: (data: Uint8Array, reply: Reply) => A, bytes = 0): Effect.Effect<A, DeviceError> {
    return ticket.take((own, data) => {
      this.#collect(false);
      const reply = this.#spoiled ?? own;
      return reply.status === "done" ? Effect.succeed(use(data, reply)) : Effect.fail(this.#error(reply, bytes));
    });
  }

  /** Ends with `join`, which takes the tickets: now, or in the background once they are done. */
  finish<A>(tickets: readonly Ticket[], mode: Mode, join: () => Effect.Effect<A, DeviceError>): Started<A> {
    if (mode === "blocking" && this.canBlock) return join();
    const settled = Effect.promise(() => Promise.all(tickets.map((ticket) => ticket.settled())));
    const isDone = (): boolean => tickets.every((ticket) => ticket.isDone());
    return Effect.succeed(new Pending({ isDone, settled: Effect.asVoid(settled), join: Effect.suspend(join) }));
  }

  #isFarBehind(): boolean {
    const { length } = this.#left;
    if (length === 0) return false;
    return length > mostDepth || this.#lagSeconds > (length > leastDepth ? 1 : leastDepth) * mostLagSeconds;
  }

  #collect(mayWait: boolean): void {
    const left = this.#left;
    while ((mayWait && this.#isFarBehind()) || left[0]?.ticket.isDone()) {
      const { ticket, seconds } = left.shift()!;
      this.#lagSeconds = left.length > 0 ? this.#lagSeconds - seconds : 0;
      const reply = ticket.take((taken) => taken);
      if (reply.status !== "done") this.#spoiled ??= { ...reply, status: "lost" };
    }
  }

  #error({ status, text }: Reply, bytes: number): DeviceError {
    const device = this.name;
    const [summary] = text.split("\n");
    switch (status) {
      case "unavailable":
        return new NoDevice({ message: `cannot use ${device}: ${summary}` });
      case "outOfMemory":
        return new OutOfMemory({ message: `${device} is out of memory: ${summary}`, device, bytes });
      case "refused":
        return new CompileFailure({ message: `${device} could not build a kernel: ${summary}`, device, log: text });
      case "invalid":
        return new InvalidValue({ message: `${device} cannot use that object: ${summary}` });
      default:
        return new DeviceLost({ message: `${device} was lost: ${summary}`, device });
    }
  }
}

function ignore(): void {}

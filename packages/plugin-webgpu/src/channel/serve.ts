/** The worker's half of a `WorkerChannel`. */
import type { Handler } from "../engine/engine.ts";
import { failureReply } from "../engine/protocol.ts";
import { DispatchList } from "./dispatch-list.ts";
import { type Greeting, type Letter, Mailbox, ring } from "./mailbox.ts";

export class Server {
  readonly #engine: Handler;
  readonly #greeting: Greeting;
  readonly #mailboxes = new Map<number, Mailbox>();

  constructor(engine: Handler, greeting: Greeting) {
    this.#engine = engine;
    this.#greeting = greeting;
  }

  async receive({ request, mailbox: id, listed, memory, retired = [] }: Letter): Promise<void> {
    for (const old of retired) this.#mailboxes.delete(old);
    if (memory) this.#mailboxes.set(id, new Mailbox(memory));
    const mailbox = this.#mailboxes.get(id)!;
    const whole =
      listed && request.kind === "run"
        ? { ...request, commands: new DispatchList(mailbox.data).take().concat(request.commands) }
        : request;
    mailbox.answer(await this.#engine.handle(whole, mailbox.data));
    ring(this.#greeting.bell);
  }

  /** Fails every request, now and later. */
  giveUp(error: unknown): void {
    new Mailbox(this.#greeting.farewell).answer(failureReply(error));
    ring(this.#greeting.bell);
  }
}

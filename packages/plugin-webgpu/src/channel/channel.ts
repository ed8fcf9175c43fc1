import type { Dispatch, Reply, Request } from "../engine/protocol.ts";

/** A request that has been sent. */
export interface Ticket {
  /** It works while the event loop does not turn, on a channel that can block. */
  isDone(): boolean;
  /** Settles once `isDone`, and keeps the process alive until then. */
  settled(): Promise<void>;
  /** Blocks until `isDone`, and gives what `use` makes of the reply. The data is gone afterwards. Call it once. */
  take<A>(use: (reply: Reply, data: Uint8Array) => A): A;
}

/** The way to an engine. */
export interface Channel {
  /** Whether a ticket can be taken before it is done. */
  readonly canBlock: boolean;
  /** `data` is copied at once. A number makes room for that many bytes to be read. */
  send(request: Request, data?: Uint8Array | number): Ticket;
  /** As a request with this dispatch and a `wait`. It may join the last request, and then gives that ticket again. */
  follow?(device: number, dispatch: Dispatch): Ticket;
  /** Call it once every device is closed. */
  close(): void;
}

import { type Entry, type ImageMessage, mailBits, mailbox, now, type SharedImage } from "./control.ts";
import { type Slot, slots, slotStart, slotWords, spinWhile, type WorkerSetup } from "./control.ts";

export interface WorkerHost {
  /** The next message, without the event loop. */
  receive(): ImageMessage | undefined;
  link(image: SharedImage): Entry;
}

/** Sleep until a word has changed from a value, or let messages in, since a job's image has not come. */
export type Pause = readonly [words: Int32Array<SharedArrayBuffer>, word: number, value: number] | "lacksImage";

/** A worker's whole life. */
export function* serve({ control, thread, standIn }: WorkerSetup, host: WorkerHost): Generator<Pause, never> {
  const words = new Int32Array(control);
  const doubles = new Float64Array(control);
  const box = mailbox(thread);
  const entries = new Map<number, Entry>();
  let lacksImage = false;

  /** Says whether there were any. */
  function readMessages(): boolean {
    let count = 0;
    for (let message = host.receive(); message; message = host.receive(), count++) {
      if (message.image) entries.set(message.id, host.link(message.image));
      else entries.delete(message.id);
    }
    return count > 0;
  }

  /** Takes the job that `mail` offers, unless the mailbox has changed since. */
  function help(slot: Slot, mail: number): void {
    // The image is made ready first, so that the owner never waits for that.
    const id = words[box + 1 + slot];
    const entry = entries.get(id) ?? (readMessages() ? entries.get(id) : undefined);
    if (!entry) return void (lacksImage = true);
    const busy = mailBits.busy << slot;
    if (Atomics.compareExchange(words, box, mail, mail - (mailBits.offered << slot) + busy) !== mail) return;
    const start = slotStart(slot);
    // The offer may have been taken back, and made again with another image.
    const isSameJob = words[box + 1 + slot] === id;
    try {
      if (isSameJob) entry(doubles[(start + slotWords.frame) / 2], thread);
    } catch {
      Atomics.store(words, start + slotWords.failed, 1);
    }
    if (slot === slots.background && isSameJob) {
      doubles[(start + slotWords.ended) / 2] = now();
      Atomics.store(words, start + slotWords.spent, 1);
    }
    const left = Atomics.add(words, box, (isSameJob ? 0 : mailBits.offered << slot) - busy);
    if (left & mailBits.ownerSleeps) Atomics.notify(words, box);
    if (slot === slots.blocking) return;
    Atomics.add(words, start + slotWords.departures, 1);
    Atomics.notify(words, start + slotWords.departures);
  }

  for (;;) {
    const mail = Atomics.load(words, box);
    if (mail & (mailBits.offered << slots.blocking)) help(slots.blocking, mail);
    else if (mail & (mailBits.offered << slots.background)) help(slots.background, mail);
    else if ((standIn || !spinWhile(words, box, mail)) && !readMessages()) {
      const asleep = mail | mailBits.workerSleeps;
      if (Atomics.compareExchange(words, box, mail, asleep) !== mail) continue;
      yield [words, box, asleep];
      Atomics.and(words, box, ~mailBits.workerSleeps);
    }
    if (lacksImage) yield "lacksImage";
    lacksImage = false;
  }
}

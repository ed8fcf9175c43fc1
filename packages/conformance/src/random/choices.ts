/**
 * Turns a list of numbers into decisions. Zero, and the end of the list, always give the simplest choice,
 * so shrinking the list shrinks the program that it makes.
 */
export class Choices {
  /** Programs have the same kinds of parts, but fewer and shallower ones. */
  readonly brief: boolean;
  private readonly tape: readonly number[];
  private next = 0;

  constructor(tape: readonly number[], brief: boolean) {
    this.tape = tape;
    this.brief = brief;
  }

  below(count: number): number {
    return (this.tape[this.next++] ?? 0) % count;
  }

  /** True about once in `odds` times. */
  oneIn(odds: number): boolean {
    return this.below(odds) === odds - 1;
  }

  of<T>(options: readonly T[]): T {
    return options[this.below(options.length)];
  }

  /** Runs one of several makers, each as often as its weight says. */
  weighted<T>(makers: readonly (readonly [weight: number, make: () => T])[]): T {
    let ticket = this.below(makers.reduce((sum, [weight]) => sum + weight, 0));
    return makers.find(([weight]) => (ticket -= weight) < 0)![1]();
  }

  several<T>(least: number, most: number, make: (index: number) => T): T[] {
    const spare = this.brief ? Math.ceil((most - least) / 2) : most - least;
    return Array.from({ length: least + this.below(spare + 1) }, (_, index) => make(index));
  }
}

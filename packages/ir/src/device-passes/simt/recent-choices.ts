/** Lets a loop around a launch pay for tuning only once, though its arrays take turns or its sizes creep. */
import type { Strategy } from "./strategy.ts";

const mostChoices = 16;
/** Sizes within this factor of each other count as alike. */
const slack = 1.25;

interface Choice {
  readonly facts: Float64Array;
  readonly strategy: Strategy;
  readonly slack: number;
}

export class RecentChoices {
  /** All about the current launch that a choice reads: first what must be equal, and then sizes. */
  readonly facts: Float64Array;
  readonly #firstSize: number;
  readonly #choices: Choice[] = [];
  /** Equal strategies are one object. */
  readonly #strategies = new Map<string, Strategy>();
  #last = 0;

  constructor(exactFacts: number, sizes: number) {
    this.facts = new Float64Array(exactFacts + sizes);
    this.#firstSize = exactFacts;
  }

  find(): Strategy | undefined {
    const choices = this.#choices;
    for (let tried = 0; tried < choices.length; tried++) {
      const at = (this.#last + tried) % choices.length;
      if (!this.#fits(choices[at])) continue;
      this.#last = at;
      return choices[at].strategy;
    }
    return undefined;
  }

  /** With `loose`, the strategy is also right for launches of nearly these sizes. */
  add(made: Strategy, loose: boolean): Strategy {
    const key = JSON.stringify(made);
    const strategy = this.#strategies.get(key) ?? made;
    if (this.#strategies.size > 4 * mostChoices) this.#strategies.clear();
    this.#strategies.set(key, strategy);
    if (this.#choices.length === mostChoices) this.#choices.shift();
    this.#last = this.#choices.push({ facts: this.facts.slice(), strategy, slack: loose ? slack : 1 }) - 1;
    return strategy;
  }

  #fits({ facts: known, slack: factor }: Choice): boolean {
    const { facts } = this;
    for (let i = 0; i < facts.length; i++) {
      if (facts[i] === known[i]) continue;
      if (i < this.#firstSize || !(facts[i] < factor * known[i] && known[i] < factor * facts[i])) return false;
    }
    return true;
  }
}

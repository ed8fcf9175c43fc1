import { HostProgram, type Kernel, type Variant } from "@gangway/ir";

/** What every run of one program needs, on any device. */
export class ProgramCode {
  readonly host: HostProgram;
  /** The host needs nothing back from the program or its kernels. */
  readonly hasNoResults: boolean;
  readonly #positions: ReadonlyMap<Kernel, readonly number[]>;

  constructor({ program, kernels }: Variant) {
    this.host = new HostProgram(program);
    this.hasNoResults = [program, ...kernels].every(({ results }) => results.length === 0);
    this.#positions = new Map(
      kernels.map((kernel) => [kernel, kernel.arrays.map((array) => program.arrays.indexOf(array))]),
    );
  }

  /** Where a kernel's arrays stand among the program's. */
  positionsOf(kernel: Kernel): readonly number[] {
    return this.#positions.get(kernel)!;
  }

  argumentsOf<A>(kernel: Kernel, all: readonly A[]): readonly A[] {
    // A kernel has its arrays in the program's order.
    return kernel.arrays.length === all.length ? all : this.positionsOf(kernel).map((position) => all[position]);
  }
}

import { Failure } from "../engine/protocol.ts";

export interface DawnSettings {
  /** That of the `webgpu` package. */
  readonly url: string;
  /** Dawn confines every index, counts loops' trips and clears group memory, also in shaders that have no need of it. */
  readonly robust: boolean;
  /** Asks the driver to bring a subgroup's threads together after each branch. Dawn warns if it cannot. */
  readonly reconverges: boolean;
}

export async function loadDawn({ url, robust, reconverges }: DawnSettings): Promise<GPU> {
  const toggles = [
    ...(robust ? [] : ["disable_robustness", "disable_workgroup_init"]),
    ...(reconverges ? ["use_spirv_reconvergence_mode"] : []),
  ];
  try {
    const { create } = (await import(url)) as { create: (options: string[]) => GPU };
    return create([
      "disable-dawn-features=tiered_adapter_limits,timestamp_quantization",
      ...(toggles.length > 0 ? [`enable-dawn-features=${toggles.join()}`] : []),
    ]);
  } catch (error) {
    throw new Failure("unavailable", `the package webgpu did not load: ${(error as Error).message}`);
  }
}

import { computeStage, inSlots, usage } from "./flags.ts";
import { type Binding, type Build, type Extent, Failure } from "./protocol.ts";

const mostBindGroups = 64;
/** WebGPU allows a shader more uniform bindings than it allows dynamic offsets. */
const mostDynamicUniforms = 8;

const fitsDynamic = (bindings: readonly Binding[]): boolean =>
  bindings.filter(({ type }) => type === "uniform").length <= mostDynamicUniforms;

/** What a dispatch binds. */
export interface Resources {
  /** Names the buffers and their views, and is never used for others. */
  readonly key: string;
  /** One for each storage binding. */
  readonly buffers: readonly GPUBuffer[];
  readonly views: readonly Omit<Extent, "buffer">[] | undefined;
}

/** A built shader, and the bind groups that it was last used with. */
export class Pipeline {
  readonly native: GPUComputePipeline;
  readonly #bindings: readonly Binding[];
  readonly #layouts: readonly GPUBindGroupLayout[];
  /** Other code's layouts have no dynamic offsets. */
  readonly #isDynamic: boolean;
  readonly #bindGroups = new Map<string, GPUBindGroup[]>();
  /** For each group, room for the dynamic offsets of its uniforms. */
  readonly #offsets: readonly number[][];

  private constructor(native: GPUComputePipeline, bindings: readonly Binding[], layouts?: GPUBindGroupLayout[]) {
    this.native = native;
    this.#bindings = bindings;
    this.#isDynamic = layouts !== undefined && fitsDynamic(bindings);
    this.#layouts = layouts ?? groupsOf(bindings).map((group) => native.getBindGroupLayout(group));
    this.#offsets = groupsOf(bindings).map((group) =>
      bindings.filter((each) => each.group === group && each.type === "uniform").map(() => 0),
    );
  }

  /** Fails as `refused`, with the compiler's messages. */
  static async build(device: GPUDevice, { code, entryPoint = "main", constants, bindings }: Build): Promise<Pipeline> {
    device.pushErrorScope("validation");
    const module = device.createShaderModule({ code });
    const layouts = groupsOf(bindings).map((group) =>
      device.createBindGroupLayout({
        entries: bindings
          .filter((each) => each.group === group)
          .map((each) => layoutEntry(each, fitsDynamic(bindings))),
      }),
    );
    const layout = device.createPipelineLayout({ bindGroupLayouts: layouts });
    const invalid = await device.popErrorScope();
    if (invalid) throw new Failure("refused", invalid.message);
    const native = await device
      .createComputePipelineAsync({ layout, compute: { module, entryPoint, constants } })
      .catch((error: Error) => Promise.reject(new Failure("refused", error.message)));
    return new Pipeline(native, bindings, layouts);
  }

  /** Fails as `invalid` if the pipeline is another device's, or does not have these bindings. */
  static async adopt(device: GPUDevice, native: GPUComputePipeline, bindings: readonly Binding[]): Promise<Pipeline> {
    device.pushErrorScope("validation");
    const adopted = new Pipeline(native, bindings);
    const size = bindings.reduce((sum, { bytes = 0 }) => sum + inSlots(bytes), 2 ** 16);
    const probe = device.createBuffer({ size, usage: usage.uniform | usage.storage });
    const buffers = bindings.filter(({ type }) => type !== "uniform").map(() => probe);
    adopted.#createGroups(device, { key: "", buffers, views: undefined }, probe, 0);
    probe.destroy();
    const invalid = await device.popErrorScope();
    if (invalid) throw new Failure("invalid", invalid.message);
    return adopted;
  }

  /** The values of its uniform bindings follow one another from `offset`, each in whole slots. */
  bind(
    device: GPUDevice,
    pass: GPUComputePassEncoder,
    resources: Resources,
    uniforms: GPUBuffer,
    offset: number,
  ): void {
    if (!this.#isDynamic) {
      return this.#createGroups(device, resources, uniforms, offset).forEach((each, group) =>
        pass.setBindGroup(group, each),
      );
    }
    let groups = this.#bindGroups.get(resources.key);
    if (!groups) {
      if (this.#bindGroups.size >= mostBindGroups) this.#bindGroups.clear();
      this.#bindGroups.set(resources.key, (groups = this.#createGroups(device, resources, uniforms, 0)));
    }
    for (let group = 0; group < groups.length; group++)
      pass.setBindGroup(group, groups[group], this.#offsets[group].fill(offset));
  }

  #createGroups(device: GPUDevice, { buffers, views }: Resources, uniforms: GPUBuffer, start: number): GPUBindGroup[] {
    let [offset, position] = [start, 0];
    const entries = this.#layouts.map((): GPUBindGroupEntry[] => []);
    for (const { group, binding, type, bytes: size = 0 } of this.#bindings) {
      if (type === "uniform") {
        entries[group].push({ binding, resource: { buffer: uniforms, offset, size } });
        offset += inSlots(size);
      } else {
        const [buffer, view] = [buffers[position], views?.[position]];
        position++;
        entries[group].push({
          binding,
          resource: view ? { buffer, offset: view.offset, size: view.bytes } : { buffer },
        });
      }
    }
    return this.#layouts.map((layout, group) => device.createBindGroup({ layout, entries: entries[group] }));
  }
}

function groupsOf(bindings: readonly Binding[]): number[] {
  return Array.from({ length: (bindings.at(-1)?.group ?? -1) + 1 }, (_, group) => group);
}

function layoutEntry({ binding, type, bytes }: Binding, isDynamic: boolean): GPUBindGroupLayoutEntry {
  const buffer = { type, hasDynamicOffset: isDynamic && type === "uniform", minBindingSize: bytes ?? 0 };
  return { binding, visibility: computeStage, buffer };
}

/** Gives the compiler's warnings, or fails as `refused` with its errors. */
export async function checkShader(device: GPUDevice, code: string): Promise<string> {
  device.pushErrorScope("validation");
  const module = device.createShaderModule({ code });
  const [invalid, { messages }] = await Promise.all([device.popErrorScope(), module.getCompilationInfo()]);
  const log = [...messages].map(({ lineNum, linePos, type, message }) => `${lineNum}:${linePos}: ${type}: ${message}`);
  if (invalid) throw new Failure("refused", log.join("\n") || invalid.message);
  return log.join("\n");
}

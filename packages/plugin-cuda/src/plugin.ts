import { type Discovery, type Environment, GenericPlugin, messageOf, type Unavailable } from "@gangway/core";
import * as Effect from "effect/Effect";
import { CudaDevice } from "./device/cuda-device.ts";
import { type Api, bindLibrary, Driver, oldestDriver, signatures, statuses } from "./driver/api.ts";
import { readProperties, versionText } from "./driver/properties.ts";

const oldestGeneration = 7;
const installDriver = "install NVIDIA's driver, version 450 or newer; the CUDA toolkit is not needed";

function none(reason: string, fix: string): Discovery {
  return { devices: [], unavailable: [{ reason, fix }] };
}

export class CudaPlugin extends GenericPlugin {
  readonly name = "cuda";
  readonly #environment: Environment;
  readonly #load: () => Driver;

  /** `api` takes the place of NVIDIA's library. */
  constructor(environment: Environment, api?: Api) {
    super();
    const library =
      environment.GANGWAY_CUDA_LIBRARY?.trim() || (process.platform === "win32" ? "nvcuda.dll" : "libcuda.so.1");
    this.#environment = environment;
    this.#load = () => (api ? new Driver(api) : new Driver(bindLibrary(library, signatures), library));
  }

  protected discoverImpl(): Effect.Effect<Discovery> {
    return Effect.sync(() => {
      let driver: Driver;
      try {
        driver = this.#load();
      } catch (error) {
        return none(`NVIDIA's driver was not found: ${messageOf(error)}`, installDriver);
      }
      if (driver.version < oldestDriver) {
        const reason = `the driver offers ${versionText(driver.version)}, and ${versionText(oldestDriver)} is needed`;
        return none(reason, installDriver);
      }
      const status = driver.api.cuInit(0);
      try {
        const count = status === 0 ? driver.query((out) => driver.api.cuDeviceGetCount(out)) : 0;
        if (count > 0) return listCards(driver, count, this.#environment);
      } catch (error) {
        return none(`the driver cannot list its cards: ${messageOf(error)}`, "check nvidia-smi");
      }
      return status === 0 || status === statuses.noDevice
        ? none(
            "the driver sees no GPU",
            "check nvidia-smi, CUDA_VISIBLE_DEVICES, and that a container was given the GPU",
          )
        : none(
            `the driver does not start: ${driver.describe(status)}`,
            "check nvidia-smi; a driver update needs a restart",
          );
    });
  }
}

/** The driver numbers the fastest card first. */
function listCards(driver: Driver, count: number, environment: Environment): Discovery {
  const devices: CudaDevice[] = [];
  const unavailable: Unavailable[] = [];
  for (let ordinal = 0; ordinal < count; ordinal++) {
    const properties = readProperties(driver, ordinal);
    const { model, major, minor } = properties;
    if (major >= oldestGeneration) devices.push(new CudaDevice(driver, properties, environment));
    else {
      const reason = `${model} is sm_${major}${minor}, and sm_${oldestGeneration}0 is needed`;
      unavailable.push({ id: String(ordinal), reason, fix: "use this card through the webgpu plugin" });
    }
  }
  return { devices, unavailable };
}

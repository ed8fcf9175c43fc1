/** What can only be seen from outside a process: how it ends, and how much memory it takes. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, type TestContext } from "vitest";
import { lower } from "../../acc-lowering/dist/index.js";
import { deviceFor, tiers } from "./support/devices.ts";
import { temporaryDirectory } from "./support/targets.ts";

const long = Boolean(process.env.GANGWAY_TEST_THOROUGH);
const url = (path: string) => JSON.stringify(new URL(path, import.meta.url).href);

writeFileSync(
  join(temporaryDirectory, "runtime.mjs"),
  `import { createRuntime } from ${url("../../core/dist/bundled/index.js")};
  import { DiskCache } from ${url("../../core/dist/node/index.js")};
  import { guardWorkers } from ${url("../../core/dist/node/threads/index.js")};
  import cpu from ${url("../dist/index.js")};
  if (process.argv[2] !== "unguarded") guardWorkers();
  export const runtime = createRuntime({
    plugins: [{ name: "cpu", load: () => cpu }],
    environment: process.env,
    imageCache: new DiskCache({ directory: ${JSON.stringify(temporaryDirectory)} }),
  });
  export const { ${"launch launchAsync routine reading writing readingAt writingAt announcing lend lending apply watch watched settle".replaceAll(" ", ", ")} } = runtime.calls;`,
);

const source = `
  import { once } from "node:events";
  import { writeSync } from "node:fs";
  import { isMainThread, parentPort, Worker } from "node:worker_threads";
  import { runtime } from "./runtime.mjs";

  const say = (text) => writeSync(1, text + "\\n");
  function spin(a, rounds) {
    // #pragma acc parallel loop
    for (let i = 0; i < a.length; i++) for (let k = 0; k < rounds; k++) a[i] = Math.sqrt(a[i] + k);
  }
  async function spinAwaited(a, rounds) {
    // #pragma acc parallel loop await
    for (let i = 0; i < a.length; i++) for (let k = 0; k < rounds; k++) a[i] = Math.sqrt(a[i] + k);
  }
  function mark(a, first) {
    // #pragma acc parallel loop
    for (let i = first; i < a.length; i++) a[i] += i % 251;
  }
  const fresh = () => new Float64Array(2 ** 16);
  const hire = () => new Worker(new URL(import.meta.url));
  const megabytes = () => process.memoryUsage.rss() / 2 ** 20;

  const scenes = {
    interrupted() {
      spin(fresh(), 100);
      say("running");
      spin(fresh(), 1e9);
    },
    async exits() {
      await spinAwaited(fresh(), 100);
      spinAwaited(new Float64Array(2 ** 22), 2e4);
      setTimeout(() => process.exit(7), 20);
    },
    unguarded: () => scenes.workers(),
    async workers() {
      const ends = await Promise.all([hire(), hire()].map(async (worker) => {
        await once(worker, "message");
        const [end] = await once(worker, "message");
        await worker.terminate();
        return end;
      }));
      const a = fresh();
      spin(a, 100);
      say(ends.map(([value, device]) => (value === a[5]) + " " + device).join());
    },
    async killed(times) {
      for (let time = 0; time < times; time++) {
        const worker = hire();
        await once(worker, "message");
        await new Promise((resolve) => setTimeout(resolve, (time * 7) % 90));
        await worker.terminate();
      }
      say("alive");
    },
    huge(touched) {
      for (const a of [new Uint8Array(2 ** 32), new Float64Array(2 ** 29 + 999)]) {
        const first = Math.max(0, a.length - touched);
        mark(a, first);
        say([first, first + 300, a.length - 1].every((i) => a[i] === i % 251) && !a[first - 1]);
      }
    },
    memory(length) {
      const a = new Float64Array(length).fill(1);
      const before = megabytes();
      for (let round = 0; round < 3; round++) spin(a, 2);
      setTimeout(() => say(Math.round(megabytes() - before)), 300);
    },
  };

  if (isMainThread) await scenes[process.argv[2]](Number(process.argv[3]));
  else {
    parentPort.postMessage("native code is loaded now");
    const a = fresh();
    spin(a, 100);
    parentPort.postMessage([a[5], runtime.report().regions[0].device]);
    for (;;) spin(a, 100);
  }`;

const program = join(temporaryDirectory, "scenes.mjs");
writeFileSync(program, lower(source, { file: "scenes.mjs", runtime: "./runtime.mjs", format: "module" }).code);

async function play(device: string, scene: string, argument = 0, signal?: NodeJS.Signals) {
  const env = { ...process.env, GANGWAY_DEVICE: device, GANGWAY_THREADS: "2" };
  const child = spawn(process.execPath, [program, scene, String(argument)], { env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name].on("data", (text) => (output[name] += text));
  if (signal) child.stdout.once("data", () => setTimeout(() => child.kill(signal), 20));
  const [status, killedBy] = await once(child, "close");
  return { ended: status ?? killedBy, ...output };
}

function named(context: TestContext, tier: (typeof tiers)[number]) {
  return deviceFor(context, tier, 1).info.name;
}

const options = { timeout: long ? 900_000 : 120_000 };

describe.each(tiers)("a program on cpu:%s", (tier) => {
  test("ends at Ctrl-C in the middle of a kernel", options, async (context) => {
    const ending = await play(named(context, tier), "interrupted", 0, "SIGINT");
    expect(ending).toEqual({ ended: "SIGINT", stdout: "running\n", stderr: "" });
  });

  test("may call process.exit in the middle of a kernel", options, async (context) => {
    expect(await play(named(context, tier), "exits")).toEqual({ ended: 7, stdout: "", stderr: "" });
  });
});

test("worker threads launch side by side, and may be terminated in a kernel", options, async (context) => {
  const name = named(context, "native");
  expect(await play("cpu", "workers")).toEqual({ ended: 0, stdout: `true ${name},true ${name}\n`, stderr: "" });
});

test("they keep to Wasm if Gangway was not loaded where they were started", options, async () => {
  expect(await play("cpu", "unguarded")).toEqual({ ended: 0, stdout: "true cpu:wasm,true cpu:wasm\n", stderr: "" });
});

test("a worker thread may be terminated while it and its pool load native code", options, async (context) => {
  const ending = await play(named(context, "native"), "killed", long ? 60 : 3);
  expect(ending).toEqual({ ended: 0, stdout: "alive\n", stderr: "" });
});

test.for(tiers)("cpu:%s reaches the end of arrays of 4 GiB and more", options, async (tier, context) => {
  const touched = long && tier === "native" ? Infinity : 1e5;
  expect(await play(named(context, tier), "huge", touched)).toEqual({ ended: 0, stdout: "true\ntrue\n", stderr: "" });
});

test("cpu:native adds under 100 MB and 15 MB a thread to an array that is larger", options, async (context) => {
  const { stdout } = await play(named(context, "native"), "memory", 2 ** 25);
  if (long) console.log(`added ${stdout.trim()} MB`);
  expect(Number.parseInt(stdout)).toBeLessThan(100 + 2 * 15);
});

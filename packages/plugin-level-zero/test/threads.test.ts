import { type ArrayDecl, Builder, interpretThreads, type Kernel, type Value } from "@gangway/ir";
import { expect, test } from "vitest";
import { lowerKernel } from "../dist/device/lowering.js";
import { launch, openDevice, rangeOf } from "./support/devices.ts";
import { abilitiesOf, captureEnvironment, families, scenario, validateAndCompile } from "./support/intel.ts";
import { expectCleanUse, withStack } from "./support/stack.ts";

const data: ArrayDecl = { name: "data", element: "i32" };

function threadKernel(groupArrays: ArrayDecl[], build: (b: Builder, id: Value) => void): Kernel {
  const b = new Builder();
  const within = b.add(b.mul(b.position("thread", 1), b.position("groupSize")), b.position("thread"));
  build(b, b.add(b.mul(b.position("group"), b.mul(b.position("groupSize"), b.position("groupSize", 1))), within));
  return {
    name: "threads",
    params: [],
    arrays: [data],
    aliased: false,
    body: b.finish(),
    grid: [],
    results: [],
    groupArrays,
  };
}

const bytes: ArrayDecl = { name: "bytes", element: "i8", groupLength: "launch" };
const words: ArrayDecl = { name: "words", element: "i32", groupLength: "launch" };
const total: ArrayDecl = { name: "total", element: "u16", groupLength: 2 };

const mirrored = threadKernel([bytes, total, words], (b, id) => {
  const int = (n: number) => b.like(id, n);
  const [own, value] = [b.op("rem", "i32", id, int(48)), b.load(data, [id])];
  for (const array of [bytes, words]) b.store(array, [own, value]);
  b.if(b.compare("eq", own, int(0)), () => b.store(total, [int(1), int(0)]));
  b.barrier("group", [bytes, words, total]);
  b.emit({ op: "atomic", operator: "add", array: total, type: "i32", lanes: 1, args: [int(1), value] });
  b.barrier("group", [total]);
  const other = b.sub(int(47), own);
  b.store(data, [id, b.add(b.add(b.load(bytes, [other]), b.load(words, [other])), b.load(total, [int(1)]))]);
});

const shuffled = threadKernel([], (b, id) => {
  const swapped = b.shuffle("xor", b.convert("f64", b.load(data, [id])), b.like(id, 5));
  b.barrier("subgroup", []);
  b.store(data, [id, b.add(b.convert("i32", swapped), b.shuffle("index", id, b.like(id, 3)))]);
});

const rotated = threadKernel([], (b, id) => {
  b.for(b.like(id, 0), b.like(id, 3), () => {
    const next = b.load(data, [b.op("rem", "i32", b.add(id, b.like(id, 21)), b.like(id, 64))]);
    b.barrier("grid", [data]);
    b.store(data, [id, b.add(next, id)]);
    b.barrier("grid", [data]);
  });
});

withStack("kernels that read their own position", () => {
  expectCleanUse();

  test.for([
    { name: "local memory of fixed and launch-time size", kernel: mirrored, groups: 2, groupSize: [16, 3] },
    { name: "shuffles", kernel: shuffled, groups: 2, groupSize: [32] },
    { name: "grid barriers", kernel: rotated, groups: 4, groupSize: [16] },
  ])("agree with the interpreter on $name", ({ kernel, groups, groupSize }) => {
    const expected = Int32Array.from({ length: 96 }, (_, i) => i * 1237);
    const actual = expected.slice();
    const device = openDevice();
    for (let round = 0; round < 2; round++) {
      interpretThreads(kernel, [], [expected], {
        groups: [groups],
        groupSize,
        subgroupSize: 16,
        groupLengths: [48, 48],
      });
      launch(device, kernel, [], [actual], {
        range: rangeOf(groups, groupSize, { groupLengths: [48, 48], cooperative: kernel === rotated }),
      });
    }
    expect(actual).toEqual(expected);
  });

  test("are refused without a cooperative launch, or with too much local memory", () => {
    const device = openDevice();
    const refused = expect.objectContaining({ _tag: "InvalidLaunch" });
    expect(() => launch(device, rotated, [], [new Int32Array(64)], { range: rangeOf(4, [16]) })).toThrow(refused);
    const range = rangeOf(1, [48], { groupLengths: [48, 2 ** 15] });
    expect(() => launch(device, mirrored, [], [new Int32Array(48)], { range })).toThrow(refused);
  });

  test("are waited for and freed when their worker is terminated", async () => {
    const ending = await scenario("terminated", rotated, { ...process.env, ZE_TEST_STRICT_EXIT: "1" });
    expect(ending).toEqual({ value: [1, 1], stderr: "" });
  });

  test.for(families)("launch cooperatively from both kinds of list on Intel's driver for %s", async (family) => {
    expect((await scenario("cooperative", rotated, captureEnvironment(family))).value).toEqual(["done", "done"]);
  });

  test.for(families)("compile for %s", async (family) => {
    const abilities = await abilitiesOf(family);
    const lowered = [mirrored, shuffled, rotated].map((kernel) => lowerKernel(kernel, abilities));
    await expect(validateAndCompile(lowered, family)).resolves.toBe("");
  });
});

import { createRequire } from "node:module";
import type * as Run from "./run.ts";
import { CommandError, usage, UsageError } from "./usage.ts";

type Command = (args: string[]) => void | Promise<void>;

const require = createRequire(import.meta.url);

/** Each is loaded only when it is asked for. */
const commands = new Map<string, () => Promise<Command>>([
  // `require` reads modules without a trip through the thread pool for each.
  ["run", async () => (require("./run.js") as typeof Run).run],
  ["devices", async () => (await import("./devices.ts")).devices],
  ["check", async () => (await import("./check.ts")).check],
  ["explain", async () => (await import("./explain.ts")).explain],
  ["build", async () => (await import("./build.ts")).build],
  ["cache", async () => (await import("./cache.ts")).cache],
]);

async function main([name = "", ...args]: string[]): Promise<void> {
  const isHelp = (word: string): boolean => word === "--help" || word === "-h";
  const command = commands.get(name);
  if (name === "help" || isHelp(name) || (command !== undefined && isHelp(args[0]))) return console.log(usage);
  if (name === "--version" || name === "-v") {
    return console.log((require("../../package.json") as { version: string }).version);
  }
  if (command !== undefined) return (await command())(args);
  if (name === "") throw new UsageError(`no command given\n\n${usage}`);
  const { closest } = await import("fastest-levenshtein");
  const meant = /\.[cm]?[jt]sx?$/.test(name) ? `run ${name}` : closest(name, [...commands.keys()]);
  throw new UsageError(`unknown command "${name}": did you mean "gangway ${meant}"?`);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  const badOption = error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
  if (!(error instanceof CommandError || badOption)) throw error;
  console.error(`gangway: ${error.message}`);
  process.exitCode = badOption || error instanceof UsageError ? 2 : 1;
}

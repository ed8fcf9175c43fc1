import { differences, Session } from "@gangway/conformance";
import { definePlugin, type PluginDefinition } from "@gangway/core";
import * as Effect from "effect/Effect";
import { beforeEach, onTestFinished } from "vitest";
import type { Channel } from "../../dist/channel/channel.js";
import type { AdapterDescription, Command } from "../../dist/engine/protocol.js";
import plugin from "../../dist/index.js";
import { nodePlatform } from "../../dist/node/platform.js";
import { type Thread, WebGpuPlugin } from "../../dist/plugin.js";

const optionsFor = (definition: PluginDefinition) => ({
  plugins: [{ name: "webgpu", load: () => definition }],
  device: "webgpu",
});

const missing = await Session.open(optionsFor(plugin)).then(
  (session) => session.close(),
  (error: Error) => error.message,
);

/** Without an adapter, the tests of the enclosing suite are skipped, or fail where `CI` is set. */
export function needAdapter(): void {
  beforeEach(({ skip }) => {
    if (missing && !process.env.CI) skip(missing);
    if (missing) throw new Error(missing);
  });
}

export interface Tampering {
  readonly thread?: Thread;
  readonly adapter?: (real: AdapterDescription) => AdapterDescription;
  /** Sees every command on its way to the real GPU. */
  readonly command?: (sent: Command) => Command;
}

function tampered(real: Channel, { adapter = (same) => same, command = (same) => same }: Tampering): Channel {
  const described = (text: string) => JSON.stringify((JSON.parse(text) as AdapterDescription[]).map(adapter));
  return {
    canBlock: real.canBlock,
    close: () => real.close(),
    follow: real.follow && ((device, dispatch) => real.follow!(device, command(dispatch) as typeof dispatch)),
    send(request, data) {
      if (request.kind === "run") return real.send({ ...request, commands: request.commands.map(command) }, data);
      const ticket = real.send(request, data);
      if (request.kind !== "discover") return ticket;
      return {
        ...ticket,
        take: (use) => ticket.take((reply, bytes) => use({ ...reply, text: described(reply.text) }, bytes)),
      };
    },
  };
}

/** A session that ends with the test, and the commands that it has sent. */
export async function open(tampering: Tampering = {}): Promise<{ session: Session; sent: Command[] }> {
  const sent: Command[] = [];
  const command = (each: Command) => (sent.push(each), tampering.command?.(each) ?? each);
  const connect = (thread: Thread | undefined) =>
    Effect.map(nodePlatform.connect(thread), (made) =>
      "reason" in made ? made : tampered(made, { ...tampering, command }),
    );
  const environment = { GANGWAY_WEBGPU_THREAD: tampering.thread };
  const definition = definePlugin(1, () => new WebGpuPlugin(environment, { ...nodePlatform, connect }));
  const session = await Session.open(optionsFor(definition));
  onTestFinished(() => session.close());
  return { session, sent };
}

/** How `main` fails to give on the device what it gives in plain Node. */
export async function flawsOf(session: Session, source: string): Promise<unknown[]> {
  const { plain, lowered, report } = await session.run(source);
  const strays = report.regions.filter(({ hostRuns, launches }) => hostRuns > 0 || launches === 0);
  return [...[plain.error, lowered.error].filter(Boolean), ...differences(lowered.value, plain.value), ...strays];
}

export function ofKind<Op extends Command["op"]>(sent: readonly Command[], op: Op) {
  return sent.filter((command): command is Extract<Command, { op: Op }> => command.op === op);
}

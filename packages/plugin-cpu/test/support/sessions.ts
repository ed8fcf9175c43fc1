import { Session } from "@gangway/conformance";
import type { Environment } from "@gangway/core";
import type { TestContext } from "vitest";
import plugin from "../../dist/index.js";
import { imageCache, requireTarget } from "./targets.ts";

/** A session on `cpu:wasm` or `cpu:native` that is closed when the test ends. */
export async function sessionFor(context: TestContext, device: string, settings: Environment = {}): Promise<Session> {
  requireTarget(context, device === "cpu:wasm" ? "wasm" : "portable");
  const plugins = [{ name: "cpu", load: () => plugin }];
  const session = await Session.open({ plugins, device, environment: { ...process.env, ...settings }, imageCache });
  context.onTestFinished(() => session.close());
  return session;
}

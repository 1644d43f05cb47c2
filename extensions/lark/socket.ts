// The long connection over which Lark sends events. This is the only use of its SDK.
import { commandToInstall } from "../../src/process/installation.ts";
import { Failure } from "../shared/failure.ts";
import type { App } from "./app.ts";

const HANDSHAKE_MS = 15_000;
const PONG_SECONDS = 60;

type Sdk = typeof import("@larksuiteoapi/node-sdk");

export async function loadSdk(): Promise<Sdk> {
  try {
    return await import("@larksuiteoapi/node-sdk");
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "MODULE_NOT_FOUND")) throw error;
    throw new Failure(
      `Hearing decisions needs Lark's SDK. Install it where LoopX is: ${commandToInstall("@larksuiteoapi/node-sdk", __filename)}`,
    );
  }
}

interface Handlers {
  onReady(): void;
  /** The event is acknowledged when this resolves. If it rejects, Lark sends the event again. */
  onMessage(event: unknown): Promise<void>;
}

/** Never resolves. It rejects if the first connection fails, or the SDK gives up on a later one. */
export function stayConnected(sdk: Sdk, app: App, { onReady, onMessage }: Handlers): Promise<never> {
  // The request for the socket's address carries the app's secret.
  Object.assign(sdk.defaultHttpInstance.defaults, { maxRedirects: 0, proxy: false });
  return new Promise((_, reject) => {
    let isReady = false;
    const fail = (why: string) => reject(new Failure(`Lark's event connection failed: ${why}`));
    const ignore = () => {};
    // The SDK would log to standard output, and some failures to connect show nowhere but in its log.
    const error = (...parts: unknown[]) => (isReady ? undefined : fail(parts.flat().join(" ")));
    const logger = { error, warn: ignore, info: ignore, debug: ignore, trace: ignore };
    const client = new sdk.WSClient({
      appId: app.id,
      appSecret: app.secret,
      domain: app.root.href.replace(/\/+$/, ""),
      logger,
      handshakeTimeoutMs: HANDSHAKE_MS,
      // Without this, a connection that died while the machine slept is never noticed.
      wsConfig: { pingTimeout: PONG_SECONDS },
      onError: ({ message }) => fail(message),
      onReady() {
        isReady = true;
        onReady();
      },
    });
    const eventDispatcher = new sdk.EventDispatcher({ logger }).register({ "im.message.receive_v1": onMessage });
    client.start({ eventDispatcher }).catch(reject);
  });
}

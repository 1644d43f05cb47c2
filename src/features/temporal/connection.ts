// Reaches a Temporal server, and says in a user's words why it could not.
import type { NativeConnection, TLSConfig } from "@temporalio/worker";
import { Refusal } from "../../kernel/refusal.ts";
import { oneLine } from "../../kernel/text.ts";
import type { Sdk } from "./sdk.ts";

export interface Server {
  address: string;
  namespace: string;
  /** If this is undefined, TLS is on exactly when there is an API key. */
  tls: TLSConfig | boolean | undefined;
  apiKey: string | undefined;
}

const ANSWER_TIMEOUT_MS = 10_000;

function causesOf(error: unknown): string[] {
  return error instanceof Error ? [error.message, ...causesOf(error.cause)] : [];
}

/** Explains a connection error. One that may be temporary gets the code `unavailable`. */
export function refusalOf(error: unknown, { address, namespace, tls, apiKey }: Server): Refusal {
  const said = causesOf(error).join(": ");
  const refused = (cause: string, hint: string): Refusal =>
    new Refusal("forbidden", `Temporal at ${address} ${cause}.`, hint);
  if (/namespace .* not found/i.test(said)) {
    const hint = `Check --namespace, or make it: temporal operator namespace create --namespace ${namespace}`;
    return new Refusal("not_found", `Temporal at ${address} has no namespace ${namespace}.`, hint);
  }
  if (/unauthenticated|unauthorized|authentication|permission/i.test(said))
    return refused(
      apiKey ? "refused the API key" : "wants a login",
      "Check TEMPORAL_API_KEY, or --tls-cert and --tls-key.",
    );
  const certificate = /InvalidCertificate\((\w+)/.exec(said)?.[1];
  if (certificate)
    return refused(`has a certificate that is not trusted (${certificate})`, "Check --tls-ca and --tls-server-name.");
  const isSecure = Boolean(tls ?? apiKey);
  if (said.includes("InvalidContentType")) return refused("does not speak TLS", "Leave out --tls, and any API key.");
  const why = /message: "([^"]+)"/.exec(said)?.[1] ?? oneLine(causesOf(error).at(-1) ?? "", 200);
  const hint = `Check --address, that the server is running, and that it ${isSecure ? "takes TLS, and wants no other certificate of yours" : "wants no TLS (--tls)"}.`;
  return new Refusal("unavailable", `Temporal at ${address} cannot be reached: ${why.replace(/\.$/, "")}.`, hint);
}

export function call<T>(connection: NativeConnection, server: Server, work: () => Promise<T>): Promise<T> {
  return connection
    .withDeadline(Date.now() + ANSWER_TIMEOUT_MS, work)
    .catch((error) => Promise.reject(refusalOf(error, server)));
}

/** A server that is down is not waited for here, since a mistyped address looks the same. */
export async function connect({ worker }: Sdk, server: Server): Promise<NativeConnection> {
  const { address, namespace, tls, apiKey } = server;
  const connection = await worker.NativeConnection.connect({
    address,
    tls,
    apiKey,
    // Temporal Cloud routes requests by this header.
    metadata: { "temporal-namespace": namespace },
  }).catch((error) => Promise.reject(refusalOf(error, server)));
  await call(connection, server, () => connection.workflowService.describeNamespace({ namespace })).catch(
    async (error) => {
      await connection.close();
      throw error;
    },
  );
  return connection;
}

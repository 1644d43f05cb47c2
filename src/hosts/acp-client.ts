// The Agent Client Protocol's SDK. This is built as a file of its own, like every large library: see scripts/build.mjs.
import {
  type AnyMessage,
  client,
  type NewSessionRequest,
  type PermissionOption,
  PROTOCOL_VERSION,
  RequestError,
  type RequestPermissionResponse,
  type SessionUpdate,
  type StopReason,
} from "@agentclientprotocol/sdk";

export type { SessionUpdate };

export interface Dialogue {
  cwd: string;
  /** More directories to work in, for an agent that takes them. */
  directories: string[];
  prompt: string;
  model: string | null;
  signal: AbortSignal;
  send(line: string): void;
  /** The conversation now waits for the answer to this request. */
  onStep(step: Step): void;
  onUpdate(update: SessionUpdate): void;
}

export type Step = "initialize" | "session/new" | "session/prompt";

export type PromptOutcome =
  | { type: "answered"; agent: string | undefined; stopReason: StopReason; usage: unknown }
  | { type: "error"; code: number; message: string }
  | { type: "wrong_version"; message: string }
  | { type: "wrong_model"; message: string }
  | { type: "closed" };

export interface Conversation {
  receive(message: object): void;
  close(): void;
  /** This promise never rejects. */
  outcome: Promise<PromptOutcome>;
}

/** A write fails once either side has closed, and the outcome already reports that. */
const ignore = (): void => {};

/** Sends one prompt in a new session. */
export function converse(dialogue: Dialogue): Conversation {
  const { cwd, directories, prompt, model, signal, send, onStep, onUpdate } = dialogue;
  const incoming = new TransformStream<AnyMessage, AnyMessage>();
  const writer = incoming.writable.getWriter();
  const writable = new WritableStream<AnyMessage>({ write: (message) => send(`${JSON.stringify(message)}\n`) });

  const outcome = client({ name: "loopx" })
    .onRequest("session/request_permission", ({ params }) => permit(params.options))
    .onNotification("session/update", ({ params }) => onUpdate(params.update))
    .connectWith({ readable: incoming.readable, writable }, async (agent): Promise<PromptOutcome> => {
      onStep("initialize");
      // With no capabilities on offer, the agent uses its own tools for files and commands.
      const hello = await agent.request("initialize", { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} });
      if (hello.protocolVersion !== PROTOCOL_VERSION) {
        return {
          type: "wrong_version",
          message: `It speaks ACP ${hello.protocolVersion}, and LoopX speaks ${PROTOCOL_VERSION}.`,
        };
      }
      onStep("session/new");
      const takesDirectories = hello.agentCapabilities?.sessionCapabilities?.additionalDirectories;
      const session: NewSessionRequest = {
        cwd,
        mcpServers: [],
        ...(takesDirectories && { additionalDirectories: directories }),
      };
      const { sessionId, configOptions } = await agent.request("session/new", session);
      if (model) {
        const configId = configOptions?.find(({ category }) => category === "model")?.id;
        try {
          if (configId) await agent.request("session/set_config_option", { sessionId, configId, value: model });
          // Gemini CLI still has only this older method.
          else await agent.request("session/set_model", { sessionId, modelId: model });
        } catch (error) {
          if (!(error instanceof RequestError)) throw error;
          return { type: "wrong_model", message: `It would not take the model ${model}: ${error.message}` };
        }
      }
      onStep("session/prompt");
      const cancel = (): void => void agent.notify("session/cancel", { sessionId }).catch(ignore);
      signal.addEventListener("abort", cancel);
      const answer = await agent
        .request("session/prompt", { sessionId, prompt: [{ type: "text", text: prompt }] })
        .finally(() => signal.removeEventListener("abort", cancel));
      // Usage is not yet in the stable protocol.
      const usage = "usage" in answer ? answer.usage : undefined;
      return { type: "answered", agent: hello.agentInfo?.name, stopReason: answer.stopReason, usage };
    })
    .catch((error: unknown): PromptOutcome => {
      if (!(error instanceof RequestError)) return { type: "closed" };
      const details = error.data ? ` ${JSON.stringify(error.data)}` : "";
      return { type: "error", code: error.code, message: error.message + details };
    });

  return {
    receive: (message) => void writer.write(message as AnyMessage).catch(ignore),
    close: () => void writer.close().catch(ignore),
    outcome,
  };
}

/** Prefers "allow once", because an agent may save "allow always" in the user's own settings. */
function permit(options: PermissionOption[]): RequestPermissionResponse {
  const option =
    options.find(({ kind }) => kind === "allow_once") ?? options.find(({ kind }) => kind === "allow_always");
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}

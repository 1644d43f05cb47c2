// OpenAI's chat completions, which OpenCode, Pi and dsh speak.
import { type Content, type ModelApi, TOKENS_PER_ANSWER, textOf } from "./model-api.ts";
import { responsesApi } from "./responses-api.ts";

interface Body {
  model: string;
  tools?: unknown[];
  messages: { role: string; content?: Content }[];
}

export const chatApi: ModelApi = {
  path: /^(\/v1)?\/chat\/completions$/,
  lastData: "[DONE]",

  read(text) {
    const { model, tools, messages }: Body = JSON.parse(text);
    const from = (who: string) => messages.filter(({ role }) => role === who).map(({ content }) => textOf(content));
    return { model, offersTools: Boolean(tools?.length), prompt: from("user").join("\n"), toolOutputs: from("tool") };
  },

  answer({ say, run, call = run ? { tool: "bash", input: { command: run, description: "Run" } } : undefined }, id) {
    const { input, cacheRead, output } = TOKENS_PER_ANSWER;
    const usage = {
      prompt_tokens: input,
      prompt_tokens_details: { cached_tokens: cacheRead },
      completion_tokens: output,
      completion_tokens_details: { reasoning_tokens: TOKENS_PER_ANSWER.reasoning },
      total_tokens: input + output,
    };
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      id: `chat_${id}`,
      object: "chat.completion.chunk",
      choices: [{ index: 0, delta, finish_reason }],
    });
    const called = call && { name: call.tool, arguments: JSON.stringify(call.input) };
    return [
      chunk({ role: "assistant", content: say ?? "" }),
      ...(called ? [chunk({ tool_calls: [{ index: 0, id: `call_${id}`, type: "function", function: called }] })] : []),
      { ...chunk({}, call ? "tool_calls" : "stop"), usage },
    ];
  },

  refusal(refusal) {
    // OpenCode's retries cannot be turned off, but it obeys this, and so runs out of them at once.
    const headers = { "retry-after-ms": "10" };
    if (refusal.refuse === "unknown_model") {
      const message = "The model `nope` does not exist or you do not have access to it.";
      return { status: 404, error: { type: "invalid_request_error", code: "model_not_found", message } };
    }
    if (refusal.refuse !== "usage_limit") return { ...responsesApi.refusal(refusal), headers };
    return {
      status: 429,
      headers: { "retry-after": String(Math.ceil((refusal.resetsAt - Date.now()) / 1000)) },
      error: { type: "rate_limit_error", code: "rate_limit_exceeded", message: "Rate limit reached" },
    };
  },
};

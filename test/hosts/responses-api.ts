import { type Content, type ModelApi, TOKENS_PER_ANSWER, textOf } from "./model-api.ts";

interface Body {
  model: string;
  tools?: unknown[];
  input: { type: string; role?: string; content?: Content; output?: Content }[];
}

export const responsesApi: ModelApi = {
  path: /^\/v1\/responses$/,

  read(text) {
    const { model, tools, input }: Body = JSON.parse(text);
    return {
      model,
      offersTools: Boolean(tools?.length),
      prompt: input.flatMap(({ role, content }) => (role === "user" ? textOf(content) : [])).join("\n"),
      toolOutputs: input.filter(({ type }) => type === "function_call_output").map(({ output }) => textOf(output)),
    };
  },

  answer(
    { say, run, call = run ? { tool: "exec_command", input: { cmd: run, yield_time_ms: 30_000 } } : undefined },
    id,
  ) {
    const { input, cacheRead, output } = TOKENS_PER_ANSWER;
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cacheRead },
      output_tokens: output,
      total_tokens: input + output,
    };
    const items: object[] = [];
    if (say)
      items.push({
        type: "message",
        role: "assistant",
        id: `msg_${id}`,
        content: [{ type: "output_text", text: say }],
      });
    if (call)
      items.push({
        type: "function_call",
        call_id: `call_${id}`,
        name: call.tool,
        namespace: call.namespace,
        arguments: JSON.stringify(call.input),
      });
    return [
      { type: "response.created", response: { id: `resp_${id}` } },
      ...items.map((item) => ({ type: "response.output_item.done", item })),
      { type: "response.completed", response: { id: `resp_${id}`, usage } },
    ];
  },

  refusal(refusal) {
    const error = (status: number, type: string, message: string) => ({ status, error: { type, code: type, message } });
    switch (refusal.refuse) {
      case "bad_key":
        return error(401, "invalid_api_key", "Incorrect API key provided");
      case "no_credit":
        return error(429, "insufficient_quota", "You exceeded your current quota");
      case "server_error":
        return error(500, "server_error", "The server had an error");
      case "unknown_model":
        return error(404, "model_not_found", "The model `mistyped` does not exist or you do not have access to it.");
      case "context_full":
        return error(400, "context_length_exceeded", "Your input exceeds the context window of this model");
      case "too_many_requests":
        return error(429, "rate_limit_exceeded", "Too many requests");
      case "usage_limit":
        return { status: 429, error: { type: "usage_limit_reached", resets_at: Math.floor(refusal.resetsAt / 1000) } };
    }
  },
};

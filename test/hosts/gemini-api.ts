import { type ModelApi, TOKENS_PER_ANSWER, textOf } from "./model-api.ts";

interface Body {
  tools?: { functionDeclarations?: unknown[] }[];
  contents: { role: string; parts: { text?: string; functionResponse?: { response: object } }[] }[];
}

const PATH = /^\/v1beta\/models\/(.+):streamGenerateContent$/;
const DAILY_QUOTA = {
  "@type": "type.googleapis.com/google.rpc.QuotaFailure",
  violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }],
};

export const geminiApi: ModelApi = {
  path: PATH,

  read(text, path) {
    const { tools, contents }: Body = JSON.parse(text);
    const parts = contents.filter(({ role }) => role === "user").flatMap((content) => content.parts);
    return {
      model: PATH.exec(path)?.[1] ?? "",
      offersTools: Boolean(tools?.[0]?.functionDeclarations?.length),
      prompt: textOf(parts),
      toolOutputs: parts.flatMap(({ functionResponse: of }) => (of ? JSON.stringify(of.response) : [])),
    };
  },

  answer({ say, run, call = run ? { tool: "run_shell_command", input: { command: run } } : undefined }) {
    const { input, cacheRead, output, reasoning } = TOKENS_PER_ANSWER;
    const parts = [
      ...(say ? [{ text: say }] : []),
      ...(call ? [{ functionCall: { name: call.tool, args: call.input } }] : []),
    ];
    const usageMetadata = {
      promptTokenCount: input,
      cachedContentTokenCount: cacheRead,
      candidatesTokenCount: output - reasoning,
      thoughtsTokenCount: reasoning,
      totalTokenCount: input + output,
    };
    return [{ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }], usageMetadata }];
  },

  refusal({ refuse }) {
    const error = (code: number, status: string, message: string, details: object[] = []) => ({
      status: code,
      error: { code, status, message, details },
    });
    switch (refuse) {
      case "bad_key":
        return error(400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key.");
      case "no_credit":
        return error(403, "PERMISSION_DENIED", "This API method requires billing to be enabled.");
      case "unknown_model":
        return error(404, "NOT_FOUND", "models/nope is not found for API version v1beta.");
      case "server_error":
        return error(500, "INTERNAL", "An internal error has occurred.");
      case "context_full":
        return error(400, "INVALID_ARGUMENT", "The input token count exceeds the maximum number of tokens allowed.");
      case "too_many_requests":
        return error(429, "RESOURCE_EXHAUSTED", "Resource has been exhausted.");
      case "usage_limit":
        return error(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota.", [DAILY_QUOTA]);
    }
  },
};

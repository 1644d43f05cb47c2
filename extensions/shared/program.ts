// An extension's side of the protocol: one request in, one answer out.
import { createInterface } from "node:readline";
import {
  type Answer,
  API_VERSION,
  type Delivered,
  type Heard,
  type Request,
} from "../../src/features/extensions/protocol.ts";
import { answerFor, Failure } from "./failure.ts";

export type RequestTo<Name> = Extract<Request, { call: Name }>;

interface Calls {
  deliver(request: RequestTo<"deliver">): Promise<Answer>;
  context?(request: RequestTo<"context">): Promise<Answer>;
  /** `lines` is the rest of standard input. */
  listen?(request: RequestTo<"listen">, lines: AsyncIterable<string>): Promise<void>;
}

export function print(line: Heard | Delivered): void {
  process.stdout.write(`${JSON.stringify(line)}\n`);
}

async function answer(calls: Calls): Promise<Answer | undefined> {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const request: Request = JSON.parse((await lines.next()).value ?? "{}");
  if (request.api !== API_VERSION) throw new Failure(`This extension speaks API version ${API_VERSION} only.`);
  if (request.call === "deliver") return calls.deliver(request);
  if (request.call === "context" && calls.context) return calls.context(request);
  if (request.call !== "listen" || !calls.listen) throw new Failure(`This extension has no ${request.call} call.`);
  await calls.listen(request, { [Symbol.asyncIterator]: () => lines });
  return undefined;
}

export async function serve(calls: Calls): Promise<void> {
  const last = await answer(calls).catch(answerFor);
  // Open input, idle sockets and abandoned requests would all keep the process alive.
  process.stdout.write(last ? `${JSON.stringify(last)}\n` : "", () => process.exit(0));
}

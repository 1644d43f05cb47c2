// Runs `loopx` commands in one long-lived process, because starting Node takes far longer than most commands do.
// A second thread, in relay.mjs, talks to that process, so that this thread can block until the answer is there.
import { once } from "node:events";
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

const OPTIONS = ["words", "cwd", "env", "timeout"];
/** Node reads these environment variables only when it starts. */
const READ_AT_START = /^(NODE_|UV_|SSL_|OPENSSL_|LC_|LANG$|TZ$)/;
/** The relay ends a command at its timeout, so it can only be this late if it has crashed. */
const RELAY_GRACE_MS = 20_000;

export function canShareProcess(command) {
  return (
    Object.keys(command).every((name) => OPTIONS.includes(name)) &&
    !Object.keys(command.env).some((name) => READ_AT_START.test(name))
  );
}

function startRelay() {
  const { port1: port, port2 } = new MessageChannel();
  /** How many commands the relay has answered. */
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const options = { workerData: { port: port2, answered }, transferList: [port2], execArgv: [] };
  new Worker(join(import.meta.dirname, "relay.mjs"), options).unref();
  return { port, answered, sent: 0 };
}

/** Each relay has one server, which runs one command at a time. */
const idleRelays: ReturnType<typeof startRelay>[] = [];

function send(command) {
  const relay = idleRelays.pop() ?? startRelay();
  relay.sent++;
  relay.port.postMessage(command);
  return relay;
}

function resultOf(command, relay, answer) {
  if (answer) idleRelays.push(relay);
  if (answer && !answer.error) return answer;
  throw new Error(`loopx ${command.words.join(" ")}: ${answer?.error ?? "the relay thread gave no answer"}`);
}

/** Returns `status`, `signal`, `stdout` and `stderr`, as `spawnSync` does. */
export function runInSharedProcess(command) {
  const relay = send(command);
  for (let count = Atomics.load(relay.answered, 0); count < relay.sent; count = Atomics.load(relay.answered, 0))
    if (Atomics.wait(relay.answered, 0, count, command.timeout + RELAY_GRACE_MS) === "timed-out") break;
  return resultOf(command, relay, receiveMessageOnPort(relay.port)?.message);
}

export async function runInSharedProcessAsync(command) {
  const relay = send(command);
  const [answer] = await once(relay.port, "message");
  return resultOf(command, relay, answer);
}

// What LoopX and an extension's program say to each other: one JSON object a line, on standard input and output.
// Every text that LoopX sends has been through the boundary scan. It is plain text, often an agent's, and never markup.

export const API_VERSION = 1;

export const CAPABILITIES = ["events", "todos", "reports", "context", "decisions"] as const;
export type Capability = (typeof CAPABILITIES)[number];

export interface SharedGate {
  id: string;
  kind: string;
  question: string;
  options: string[];
}

export interface SharedTodo {
  id: string;
  goal_id: string;
  text: string;
  status: string;
  priority: number;
  verified: boolean;
}

export type Message = {
  /** The key is the same on every try, and unique in the project. It has at most 50 letters, digits, `_` and `-`. */
  key: string;
  at: string;
  /** The title is one line. */
  title: string;
  text: string;
} & (
  | {
      type: "event";
      /** Its type in `loopx history`, such as `gate_opened`; `test` for `loopx extension test`. */
      event: string;
      goal_id: string | null;
      /** This is set for `gate_opened` and `gate_decided`. */
      gate: SharedGate | null;
    }
  /** The todos as they now stand, each once. */
  | { type: "todos"; todos: SharedTodo[] }
  /** `text` is a summary of a few lines. `markdown` is the whole report, with agents' words escaped. */
  | { type: "report"; markdown: string }
);

export type Call =
  | { call: "deliver"; messages: Message[] }
  | { call: "context"; objective: string; todo: string; max_bytes: number }
  | { call: "listen" };

/** The first line of standard input. Each call has a process of its own. */
export type Request = Call & {
  api: typeof API_VERSION;
  /** The name of the project's folder. */
  project: string;
  settings: Record<string, string>;
  /** A folder in which the extension may keep data between calls. */
  data: string;
};

/** The last line of standard output, for `deliver` and `context`; and for `listen`, if it cannot go on. */
export type Answer =
  | { ok: true; items?: string[] }
  /** `delivered` counts the messages, from the first, that need no second try. `retry_after_ms` can only lengthen the wait. */
  | { ok: false; error: string; delivered?: number; retry_after_ms?: number };

/** What `deliver` may print after each message, so that a call which is ended midway is not repeated from its start. */
export interface Delivered {
  delivered: number;
}

/** What a listener prints: `ready` once it is connected, then each message from a person. */
export type Heard =
  | { ready: true }
  | {
      /** The id is the same however often the service sends the message. */
      id: string;
      /** The sender, as the service identifies them. LoopX checks this against the list of owners. */
      from: string;
      text: string;
      /** The gate whose message this one replies to. */
      gate_id?: string | undefined;
    };

/** What a listener reads once LoopX has recorded the message with this id. It ends when its input closes. */
export interface Reply {
  id: string;
  /** The text for the sender. It is null for a repeat, a stranger, or a message that is not meant for LoopX. */
  reply: string | null;
}

// Makes requests to GitHub, with ETags, paging and redirects. Nothing here waits or retries.
import { request } from "@octokit/request";
import type { Endpoints, OctokitResponse, RequestParameters, ResponseHeaders } from "@octokit/types";
import type { AnswerCache, ForgeFault, ForgeOptions, RepoName } from "./forge.ts";

const TIMEOUT_MS = 30_000;
const DOWNLOAD_TIMEOUT_MS = 120_000;
export const MOST_ITEMS = 1000;
const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 307, 308];
/** Raise this when a `keep` changes. Otherwise a 304 would bring back what an older release kept. */
const CACHE_VERSION = 2;

type Route = keyof Endpoints;
type Params<R extends Route> = Endpoints[R]["parameters"];
export type Data<R extends Route> = Endpoints[R]["response"]["data"];
type Answer = OctokitResponse<unknown>;
type Call = { method: string; url: string; body?: unknown };

const fault = (kind: ForgeFault["fault"], message: string, retryAfterMs: number | null = null): Error & ForgeFault =>
  Object.assign(new Error(message), { fault: kind, retryAfterMs });

export const isRefusal = (error: unknown): boolean => (error as Partial<ForgeFault>).fault === "refused";

export function nullIfRefused(error: unknown): null {
  if (isRefusal(error)) return null;
  throw error;
}

/** For what the token may not ask, or an older server has no route for. A temporary fault is thrown again. */
export const nullIfUnknown = (error: unknown): null =>
  (error as Partial<ForgeFault>).fault === "not_found" ? null : nullIfRefused(error);

/** A caller may pass a whole Repo, and Octokit would send its other fields as parameters. */
export const at = ({ owner, repo }: RepoName): RepoName => ({ owner, repo });

/** Null if the headers name no wait. The reset is measured by GitHub's clock, since this machine's may be wrong. */
function askedWaitMs(headers: ResponseHeaders): number | null {
  const nowMs = Date.parse(headers.date ?? "") || Date.now();
  const resetMs = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) * 1000 : Number.NaN;
  const waitsMs = [Number(headers["retry-after"]) * 1000, resetMs - nowMs].filter(Number.isFinite);
  return waitsMs.length > 0 ? Math.max(1000, ...waitsMs) : null;
}

/** A 422 says only "Validation Failed", and has its reasons in `errors`. */
function reasonOf({ data, status }: Answer): string {
  const { message, errors } = Object(data) as { message?: string; errors?: unknown };
  const reasons = (Array.isArray(errors) ? errors : []).map((each: unknown) => {
    const { message, field, code } = Object(each) as Record<string, string | undefined>;
    return typeof each === "string" ? each : (message ?? `${field}: ${code}`);
  });
  return reasons.join("; ") || String(message ?? `status ${status}`);
}

function faultOf(answer: Answer, what: string, reason: string): Error & ForgeFault {
  const { status, headers } = answer;
  const waitMs = askedWaitMs(headers);
  if (status === 429 || (status === 403 && (waitMs !== null || /rate limit|abuse detection/i.test(reason)))) {
    const ms = waitMs ?? 60_000;
    return fault("limited", `GitHub's rate limit is reached, and it asks for a wait of ${Math.ceil(ms / 1000)} s.`, ms);
  }
  if (status === 401) return fault("unauthorized", "GitHub does not accept the token: it may have expired.");
  if (status === 404) return fault("not_found", `GitHub has no ${what}, or it is private and the token cannot see it.`);
  if (status === 410) return fault("not_found", `GitHub no longer has ${what}: ${reason}.`);
  if (status >= 500 || status === 408) return fault("unreachable", `GitHub is failing for now, with status ${status}.`);
  return fault("refused", `GitHub refused the request for ${what}: ${reason}.`);
}

export type Api = ReturnType<typeof connect>;

/** Each reader takes `keep`, which picks what is needed from GitHub's answer. Only that is cached. */
export function connect({ apiUrl, token, signal, cache = {} }: ForgeOptions) {
  const baseUrl = apiUrl.replace(/\/+$/, "");
  const used: AnswerCache = {};
  const credentials = { authorization: `Bearer ${token}`, "user-agent": "loopx" };
  const callOf = (route: string, params: object): Call =>
    request.endpoint(route, { ...(params as RequestParameters), baseUrl });
  const quote = (text: string): string =>
    text
      .replaceAll(token, "[token]")
      .replace(/[\s\p{C}]+/gu, " ")
      .slice(0, 300)
      .replace(/[. ]+$/, "");
  /** Names what a URL is about as a person would, such as `acme/shop/issues/7`. */
  const subjectOf = (url: string): string => quote(url.replace(baseUrl, "").replace(/^\/(repos\/)?|\?.*/g, ""));

  async function sendOnce({ method, url, body }: Call, etag?: string): Promise<Answer> {
    if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl)) {
      throw fault("refused", "The address of GitHub's API is not an http or https URL.");
    }
    const { origin } = new URL(baseUrl);
    if (!URL.canParse(url) || new URL(url).origin !== origin) {
      throw fault("refused", `GitHub pointed to a server other than ${origin}, where the token is not sent.`);
    }
    if (!/^[!-~]+$/.test(token)) throw fault("unauthorized", "The token is empty, or has a character that none has.");
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
      return await request(`${method} ${new URL(url).href}`, {
        headers: { ...credentials, ...(etag && { "if-none-match": etag }) },
        // Octokit would print a notice of deprecation in the middle of a command's output.
        request: { redirect: "manual", signal: AbortSignal.any([signal, timeout]), log: { warn() {} } },
        ...(body !== undefined && { data: body }),
      });
    } catch (error) {
      // Octokit's error holds the request, so it is never passed on, not even as a cause.
      const { response, message } = Object(error) as { response?: Answer; message?: string };
      if (response) return response;
      if (signal.aborted) throw fault("unreachable", "The request to GitHub was stopped before it was answered.");
      if (timeout.aborted) throw fault("unreachable", `GitHub did not answer within ${TIMEOUT_MS / 1000} s.`);
      throw fault("unreachable", `GitHub cannot be reached at ${origin}: ${quote(message || "no connection")}.`);
    }
  }

  /** Redirects are followed here, since fetch would follow one anywhere, and turn a moved POST into a GET. */
  async function send(call: Call, etag?: string, isProbe = false): Promise<Answer> {
    let { url } = call;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const answer = await sendOnce({ ...call, url }, etag);
      const { status, headers } = answer;
      if (status < 300 || (status === 304 && etag)) return answer;
      if (!REDIRECTS.includes(status) || !headers.location || !URL.canParse(headers.location, url)) {
        const error = faultOf(answer, subjectOf(call.url), quote(reasonOf(answer)));
        if (isProbe && (error.fault === "refused" || error.fault === "not_found")) return answer;
        throw error;
      }
      url = new URL(headers.location, url).href;
    }
    throw fault("refused", `GitHub redirects the request for ${subjectOf(call.url)} without end.`);
  }

  /** The body is checked, since a proxy's page or a truncated body can also come with a good status. */
  function understand<D, T>({ data }: Answer, keep: (data: D) => T): T {
    try {
      if (Object.getPrototypeOf(data) === Object.prototype || Array.isArray(data)) return keep(data as D);
    } catch {}
    throw fault("unreachable", `The answer from ${new URL(baseUrl).origin} is not one that GitHub's API gives.`);
  }

  async function read<D, T>(url: string, keep: (data: D) => T): Promise<{ data: T; link?: string }> {
    const known = used[url] ?? (cache[url]?.version === CACHE_VERSION ? cache[url] : undefined);
    const answer = await send({ method: "GET", url }, known?.etag);
    const link = answer.headers.link?.match(/<([^<>]+)>;\s*rel="next"/)?.[1];
    const { etag = "" } = answer.headers;
    const entry =
      answer.status === 304 && known ? known : { etag, data: understand(answer, keep), link, version: CACHE_VERSION };
    if (entry.etag) used[url] = entry;
    // The caller gets a copy, so that it cannot change the cache.
    return { data: structuredClone(entry.data) as T, link: entry.link };
  }

  /** Octokit is not used, since it would hold the whole body in memory. */
  async function openDownload(start: string): Promise<Response | null> {
    const api = new URL(baseUrl);
    const limit = AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS)]);
    let url = new URL(start);
    let hasLeftApi = false;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      if (url.protocol !== "https:" && url.protocol !== api.protocol) return null;
      // Once another server has had a say in the address, the token is not sent even to the API.
      hasLeftApi ||= url.origin !== api.origin;
      const headers = hasLeftApi ? { "user-agent": credentials["user-agent"] } : credentials;
      const response = await fetch(url, { headers, redirect: "manual", signal: limit });
      if (response.ok) return response;
      await response.body?.cancel();
      const location = response.headers.get("location");
      if (!REDIRECTS.includes(response.status) || !location) return null;
      url = new URL(location, url);
    }
    return null;
  }

  return {
    answers: (): AnswerCache => structuredClone(used),

    async get<R extends Route, T>(route: R, params: Params<R>, keep: (data: Data<R>) => T): Promise<T> {
      return (await read(callOf(route, params).url, keep)).data;
    },

    async post<R extends Route, T>(route: R, params: Params<R>, keep: (data: Data<R>) => T): Promise<T> {
      return understand(await send(callOf(route, params)), keep);
    },

    /** The status and headers of a request, which is never cached. A refusal or a 404 is an answer here. */
    async probe<R extends Route>(route: R, params: Params<R>): Promise<Pick<Answer, "status" | "headers">> {
      const { status, headers } = await send(callOf(route, params), undefined, true);
      return { status, headers };
    },

    /** Streams a file to `consume`, from wherever the route redirects to. Null if it cannot be had whole. */
    async download<R extends Route, T>(
      route: R,
      params: Params<R>,
      consume: (chunks: AsyncIterable<Uint8Array>) => Promise<T>,
    ): Promise<T | null> {
      try {
        const body = (await openDownload(callOf(route, params).url))?.body;
        return body ? await consume(body) : null;
      } catch {
        if (signal.aborted) throw fault("unreachable", "The download from GitHub was stopped before it ended.");
        return null;
      }
    },

    /**
     * The first 1,000 items. `keep` gives one entry for each item of a page, with null for one that is not wanted.
     *
     * An ETag covers a page's items and not its Link, so a full last page answers 304 though another now follows.
     * Hence a list ends at an empty page, whose own ETag makes it free to watch. Octokit's paging plugin cannot do
     * this, and throws on a 304.
     */
    async list<R extends Route, T>(route: R, params: Params<R>, keep: (data: Data<R>) => (T | null)[]): Promise<T[]> {
      const items: (T | null)[] = [];
      let { url } = callOf(route, { ...params, per_page: 100 });
      for (let page = 1; items.length < MOST_ITEMS; page++) {
        const { data, link } = await read(url, keep);
        if (data.length === 0) break;
        items.push(...data);
        const following = new URL(url);
        following.searchParams.set("page", String(page + 1));
        url = link ?? following.href;
      }
      return items.slice(0, MOST_ITEMS).filter((item) => item !== null);
    },
  };
}

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { ApiError } from "../api/client.ts";
import { Link, useTitle } from "../lib/router.tsx";
import { Empty, PageHead } from "./parts.tsx";

export function Problem({ error, children }: { error: ApiError; children?: ReactNode }) {
  return (
    <div className="notice bad" role="alert">
      <div className="grow">
        <p className="text">{error.message}</p>
        {error.hint && <p className="muted text">{error.hint}</p>}
      </div>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

export function NotFound({ what = "There is no such page" }: { what?: string }) {
  useTitle("Not found");
  return (
    <>
      <PageHead title="Not found" />
      <Empty title={what}>
        <Link to="/">Go to the inbox</Link>
      </Empty>
    </>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** Loads the object that a whole page is about. If it does not exist, no retry is offered. */
export function LoadedPage<Data>(props: Props<Data>) {
  const { error } = props.query;
  return error?.code === "not_found" ? <NotFound what={error.message} /> : <Loaded {...props} />;
}

/** Old data stays up when the server is gone, as the banner says so. Any other failure is said here. */
export function Loaded<Data>({ query, children }: Props<Data>) {
  const { data, error, refetch } = query;
  if (data === undefined && !error) return <Loading />;
  return (
    <>
      {error && (data === undefined || error.code !== "unreachable") && (
        <Problem error={error}>
          <button type="button" onClick={() => refetch()}>
            Try again
          </button>
        </Problem>
      )}
      {data !== undefined && children(data)}
    </>
  );
}

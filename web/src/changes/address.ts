// The part of the address that says which change is shown, and which of its files.
import { useEffect, useState } from "react";

/** This page's address, with these parameters set or removed. */
export function addressWith(changes: { file?: string | null; since?: "review" | null }): string {
  const params = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) params.delete(name);
    else params.set(name, value);
  }
  return location.pathname + (params.size > 0 ? `?${String(params).replaceAll("%2F", "/")}` : "");
}

const visitNow = () => ({ path: new URLSearchParams(location.search).get("file") });

/** The file that the address names. The answer is a new object after each link, even one to the same file. */
export function useVisit(): { path: string | null } {
  const [visit, setVisit] = useState(visitNow);
  useEffect(() => {
    const follow = () => setVisit(visitNow());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return visit;
}

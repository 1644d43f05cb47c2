import type { ReactNode } from "react";

/** An address from elsewhere becomes a link only if it is http or https. */
export function OutsideLink({ url, children = url }: { url: string; children?: ReactNode }) {
  if (!/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

import { useState } from "react";
import { POLL_MS, useRead } from "../api/queries.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { TurnList } from "../ui/lists.tsx";
import { Pager } from "../ui/Pager.tsx";
import { Empty } from "../ui/parts.tsx";

export function RecentTurns({ of }: { of: { goal_id?: string; agent_id?: string } }) {
  const [cursors, setCursors] = useState<string[]>([]);
  const query = useRead("turn recent", { ...of, limit: 30, cursor: cursors.at(-1) }, { keep: true, everyMs: POLL_MS });
  return (
    <Loaded query={query}>
      {({ turns, total, next_cursor }) =>
        total === 0 ? (
          <Empty title="No turn has run yet">
            <p>A turn is one attempt by one agent at one todo.</p>
          </Empty>
        ) : (
          <>
            <TurnList turns={turns} />
            <Pager
              page={{ total, next_cursor }}
              noun="turn"
              labels={["Newer", "Older"]}
              cursors={cursors}
              onChange={setCursors}
              isLoading={query.isPlaceholderData}
            />
          </>
        )
      }
    </Loaded>
  );
}

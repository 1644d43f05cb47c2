import { expect, test } from "vitest";
import { layoutOf } from "./dockerfile.ts";

test("WORKDIR, COPY and ENV are honoured as Docker reads them, and what is skipped is said", () => {
  const text = `FROM a AS build
COPY never /
FROM debian AS base
ARG NAME=shop
env ROOT /srv/my $NAME
ENV A="x y" \\
  # a comment
  PATH=/tools:\${PATH} B='$A' C=\${UNSET:-c}
FROM base
WORKDIR $ROOT
WORKDIR sub
RUN cat <<'END' > x
COPY not a line
END
RUN echo $((1<<x))
COPY --chown=1:1 --chmod=755 ["a b.sh", "run"]
COPY a b ../into
COPY --from=build /x /x
ADD data.tar.gz /
USER app`;
  expect(layoutOf(text.replaceAll("\n", "\r\n"), { PATH: "/bin" })).toMatchObject({
    workdir: "/srv/my shop/sub",
    env: { A: "x y", B: "$A", C: "c", PATH: "/tools:/bin" },
    copies: [
      { sources: ["a b.sh"], to: "/srv/my shop/sub/run", mode: 0o755 },
      { sources: ["a", "b"], to: "/srv/my shop/into/" },
    ],
    warnings: ["2 RUN lines", "--from", "tar.gz", "USER"].map((words) => expect.stringContaining(words)),
  });
});

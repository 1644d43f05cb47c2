import { formatDuration } from "../../kernel/amounts.ts";
import type { OutputOf } from "../../operations/operation.ts";
import { facts, lines, next, paint, paragraphs, table } from "../../presentation/layout.ts";
import { faultLine } from "../../presentation/status.ts";
import type { ExtensionView, extensionList, extensionTest } from "./operations.ts";

function row(about: Omit<ExtensionView["variables"][0], "is_set">, value: string | null) {
  return [about.name, value ?? (about.required ? paint.yellow("needed") : "-"), paint.dim(about.description)];
}

function card(extension: ExtensionView): string {
  const { id, version, enabled, description, provides, settings, variables, owners, events, report_every_ms } =
    extension;

  return lines(
    `${paint.bold(id)} ${version} ${enabled ? paint.green("enabled") : paint.dim("not enabled")}  ${description}`,
    facts({
      Provides: provides.join(", "),
      Runs: !extension.bundled && [extension.command].flat().join(" "),
      Events: events.join(", "),
      Reports: report_every_ms !== null && `every ${formatDuration(report_every_ms)}`,
      Owners: enabled && provides.includes("decisions") && (owners.join(", ") || "none, so it takes no decisions"),
      Settings: table(settings.map((each) => row(each, each.value))),
      Variables: table(variables.map((each) => row(each, each.is_set ? "set" : null))),
    }),
  );
}

export function showExtensions({ extensions, faults }: OutputOf<typeof extensionList>): string {
  const enabled = extensions.find((each) => each.enabled);
  return paragraphs(
    ...extensions.map(card),
    lines(...faults.map(faultLine)),
    next(enabled ? `loopx extension test ${enabled.id}` : "loopx extension enable ID"),
  );
}

export function showExtension({ extension }: { extension: ExtensionView }): string {
  const { id, enabled, missing_variables: missing } = extension;
  return paragraphs(
    card(extension),
    enabled && missing.length > 0 && paint.yellow(`Set ${missing.join(", ")} where loopx run will run.`),
    next(`loopx extension ${enabled ? "test" : "enable"} ${id}`),
  );
}

export function showDisabled({ extension }: { extension: { id: string } }): string {
  return paragraphs(`${extension.id} is disabled.`, next("loopx extension list"));
}

export function showTested({ extension, checks }: OutputOf<typeof extensionTest>): string {
  const onward = extension.enabled ? "loopx run" : `loopx extension enable ${extension.id}`;
  return paragraphs(
    table(checks.map(({ name, ok, detail }) => [ok ? paint.green("ok") : paint.red("failed"), name, detail])),
    next(checks.every(({ ok }) => ok) ? onward : "loopx extension list"),
  );
}

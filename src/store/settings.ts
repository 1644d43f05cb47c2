import type { Sql } from "./database.ts";

export interface Settings {
  /** The project's id survives moves and restores. It names the project's refs on its remote, and its workflows. */
  id?: string;
  remote?: string;
}

export async function settingsOf(sql: Sql): Promise<Settings> {
  const rows = await sql.query<{ name: string; value: string }>('SELECT name, "value" FROM settings');
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export async function saveSetting(sql: Sql, name: keyof Settings, value: string): Promise<void> {
  const text =
    'INSERT INTO settings (name, "value") VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET "value" = excluded."value"';
  await sql.query(text, name, value);
}

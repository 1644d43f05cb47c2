export function pick<Record, Key extends keyof Record>(record: Record, ...keys: Key[]): Pick<Record, Key> {
  const picked = {} as Pick<Record, Key>;
  for (const key of keys) picked[key] = record[key];
  return picked;
}

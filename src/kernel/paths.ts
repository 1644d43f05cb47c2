/** Whether `path` is the folder or lies under it. Neither may end with a slash or contain `..`. */
export function isIn(folder: string, path: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}

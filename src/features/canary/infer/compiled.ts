// Go and Rust, whose own tools know what a package is.
import { join } from "node:path";
import type { SelectedCheck } from "../check.ts";
import { byPackage, folderOf, from, type Tree } from "../tree.ts";

export function go(changed: string[], tree: Tree): SelectedCheck[] {
  const mine = changed.filter((path) => /\.go$|(?:^|\/)go\.(?:mod|sum)$/.test(path));
  return byPackage(mine, (folder) => tree.has(join(folder, "go.mod"))).map(([folder, covers]) => {
    // A deleted file or a new dependency may break any package.
    const isLocal = covers.every((path) => path.endsWith(".go") && tree.has(path) && !path.includes("testdata/"));
    const args = isLocal ? [...new Set(from(folder, covers).map((path) => `./${folderOf(path)}`))] : ["./..."];
    return {
      run: "go test {files}",
      folder,
      args,
      why: `the tests of their ${isLocal ? "packages" : "module"}`,
      covers,
    };
  });
}

export function rust(changed: string[], tree: Tree): SelectedCheck[] {
  const mine = changed.filter((path) => /\.rs$|(?:^|\/)Cargo\.(?:toml|lock)$/.test(path));
  return byPackage(mine, (folder) => tree.has(join(folder, "Cargo.toml"))).map(([folder, covers]) => {
    return { run: "cargo test", folder, args: [], why: "the tests of their crate", covers };
  });
}

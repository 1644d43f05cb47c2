// Finds the source file of a Cargo target. Cargo prints its path from the package's directory, and not which package.

import { basename, dirname, join, resolve } from "node:path";
import { findFiles, isFile } from "./find-files.ts";
import { projectText } from "./scripts.ts";

interface Package {
  folder: string;
  /** With underscores, as in the names of test programs. */
  name: string;
  manifest: string;
}

const asCrate = (name: string): string => name.replaceAll("-", "_");

const declares = ({ name, manifest }: Package, crate: string): boolean =>
  name === crate || asCrate(manifest).includes(`name = "${crate}"`);

/** Each method returns undefined for a target outside the project. */
export class CargoTargets {
  private readonly packages: Package[];
  private latest: Package | undefined;

  constructor(root: string) {
    this.packages = findFiles(root, ["**/Cargo.toml"], ["target"])
      .map((file) => {
        const manifest = projectText(join(root, file));
        const name = /^\[package\][\s\S]*?^name\s*=\s*["']([^"']+)/m.exec(manifest)?.[1] ?? "";
        return { folder: join(root, dirname(file)), name: asCrate(name), manifest };
      })
      .sort((a, b) => a.folder.length - b.folder.length);
  }

  private inSomePackage(path: string): string | undefined {
    return this.packages.map(({ folder }) => resolve(folder, path)).find(isFile);
  }

  has(crate: string): boolean {
    return this.packages.some((each) => declares(each, crate));
  }

  /** `source` is missing under `cargo -v`. */
  ofProgram(program: string, source: string | undefined, directory: string): string | undefined {
    // The compiler lists each program's sources beside it, from the root of the Cargo workspace.
    const folders = [directory, ...this.packages.map(({ folder }) => folder)];
    const list = folders.map((folder) => resolve(folder, `${program}.d`)).find(isFile);
    const first = list && /: ((?:\\ |\S)+)/.exec(projectText(list))?.[1]?.replaceAll("\\ ", " ");
    const owners = this.packages.filter(({ folder }) => list?.startsWith(`${folder}/`)).reverse();
    const listed = first && [...owners, ...this.packages].map(({ folder }) => resolve(folder, first)).find(isFile);
    if (listed || source === undefined) return listed || undefined;

    // In a sandbox, the build directory may be gone. Cargo runs a package's library first, and that has its name.
    const crate = basename(program).replace(/-[0-9a-f]+$/, "");
    const candidates = this.packages.filter(({ folder }) => isFile(join(folder, source)));
    const owner = source.startsWith("src/")
      ? (candidates.find(({ name }) => name === crate) ?? candidates.find((each) => declares(each, crate)))
      : (candidates.find((each) => each === this.latest) ?? candidates[0]);
    this.latest = owner ?? this.latest;
    return owner && join(owner.folder, source);
  }

  ofDoctest(crate: string, path: string): string | undefined {
    const owner = this.packages.find(({ name }) => name === crate);
    const nearest = this.packages.filter(({ folder }) => `${owner?.folder}/`.startsWith(`${folder}/`)).reverse();
    return nearest.map(({ folder }) => resolve(folder, path)).find(isFile) ?? this.inSomePackage(path);
  }

  /** `target` is as Cargo words it: `lib`, `lib test`, `test "x"` or `bin "x" test`. */
  ofBuildError(packageName: string, target: string): string | undefined {
    const owner = this.packages.find(({ name }) => name === asCrate(packageName));
    if (!owner) return undefined;
    const [, kind = "lib", name] = /^(\w+)(?: "(.*)")?/.exec(target) ?? [];
    const section = owner.manifest
      .split(/^(?=\[)/m)
      .find((text) => text.startsWith(name ? `[[${kind}]]` : `[${kind}]`) && (!name || text.includes(`"${name}"`)));
    const declared = /^path\s*=\s*["']([^"']+)/m.exec(section ?? "")?.[1];
    const folder = { bin: "src/bin", bench: "benches" }[kind] ?? `${kind}s`;
    const usual = { lib: "src/lib.rs", bin: "src/main.rs", build: "build.rs" }[kind];
    const paths = [declared, `${folder}/${name}.rs`, `${folder}/${name}/main.rs`, usual, "Cargo.toml"];
    return paths.flatMap((path) => (path ? join(owner.folder, path) : [])).find(isFile);
  }
}

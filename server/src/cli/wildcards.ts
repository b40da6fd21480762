import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { convertPathToPattern, globSync } from "tinyglobby";

/** Windows' shells leave `*` and `?` to the program. As in a POSIX shell, a path that matches nothing stays as it is. */
export function expandWildcards(paths: string[]): string[] {
  return paths.flatMap((path) => {
    if (!/[*?]/.test(path) || existsSync(path)) return path;
    const pattern = path.replace(/[^*?]+/g, (plain) => convertPathToPattern(plain));
    const found = globSync(pattern, { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(path) });
    return found.length > 0 ? found.sort() : path;
  });
}

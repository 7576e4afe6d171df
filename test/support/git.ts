import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Makes the folder a repository, apart from the user's own git settings. */
export function startRepository(cwd: string) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  const git = (...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd, env, encoding: "utf8" });
  const write = (files: Record<string, string>) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
  };
  git("init", "--quiet", "--initial-branch=main");
  return {
    git,
    write,
    commit(files: Record<string, string> = {}) {
      write(files);
      git("add", "--all");
      git("commit", "--quiet", "--message=Change the list");
    },
  };
}

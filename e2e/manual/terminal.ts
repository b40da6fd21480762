import { execFile, execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { tempFolder } from "../../server/src/testing/folder.ts";
import { BIN, serve } from "../../server/src/testing/process.ts";
import { USUAL_ADDRESS, withOwnAddresses } from "./addresses.ts";

/** No other program is on the path, so a block that needs one fails before it can reach anything. */
const PROGRAMS = ["cat", "curl", "mkdir", "node"];
const SERVES = /^signalbox serve(?: --port 4400)?$(?![\s\S])/m;

/** Whatever host curl is given, it connects to the test's server. */
const PRELUDE = `signalbox() {
  [ "$1" != serve ] || { echo "serve must be a block's last line" >&2; return 1; }
  node "$BIN" "$@"
}
curl() { command curl --disable --silent --show-error --fail-with-body --connect-to "::\${SERVER:?}" "$@"; }
set -a`;

/** A reader's shell, which keeps its folder and variables from block to block, and their server beside it. */
export function terminal(folder) {
  const home = tempFolder({ variables: "" });
  for (const name of PROGRAMS)
    symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(home, name));
  let address: string | undefined;
  const startServer = async () => {
    address = (await serve(self.cwd, { SIGNALBOX_TOKEN: undefined })).local;
  };
  const self = {
    cwd: folder,
    /** Gives what the block printed. A block that calls the usual address gets a server, if none has been started. */
    async type(block) {
      if (block.includes(USUAL_ADDRESS) && !address) await startServer();
      const script = [
        '. "$HOME/variables"',
        `SERVER=${address ? new URL(address).host : ""}`,
        PRELUDE,
        withOwnAddresses(block.replace(SERVES, ""), { [USUAL_ADDRESS]: address }),
        'export -p > "$HOME/variables"; pwd > "$HOME/folder"',
      ].join("\n");
      const { stdout } = await promisify(execFile)("/bin/sh", ["-ec", script], {
        cwd: self.cwd,
        // An SDK would otherwise try the usual address.
        env: { PATH: home, HOME: home, BIN, SIGNALBOX_URL: address ?? "none" },
      }).catch(({ stdout, stderr }) => Promise.reject(new Error(`${block}\n\nfailed:\n${stdout}${stderr}`)));
      self.cwd = readFileSync(join(home, "folder"), "utf8").trimEnd();
      if (SERVES.test(block)) await startServer();
      return stdout;
    },
  };
  return self;
}

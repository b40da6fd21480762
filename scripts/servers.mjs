import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { attempt, root } from "./process.mjs";

const PROGRAMS = {
  postgres: ["postgres", "initdb", "createdb", "dropdb", "pg_isready"],
  redis: ["redis-server", "redis-cli"],
};
const DEBIAN = "/usr/lib/postgresql";
const isRoot = process.getuid?.() === 0;
// Root runs PostgreSQL as `nobody`, who may not be let into root's folders.
const CONDA = isRoot ? "/opt/signalbox-test-servers" : join(root, "node_modules/.cache/servers");

const onPath = () => (process.env.PATH ?? "").split(delimiter);
const folderWith = (programs, folders) =>
  folders.find((folder) => programs.every((program) => existsSync(join(folder, program))));

function findIn(folders) {
  const found = Object.values(PROGRAMS).map((programs) => folderWith(programs, folders));
  return found.every(Boolean) ? found : undefined;
}

function find() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return findIn([join(CONDA, "bin"), ...onPath(), ...versions.map((version) => join(DEBIAN, version, "bin"))]);
}

// conda-forge comes first, since Debian 12 has no pgvector.
const fromConda = () =>
  folderWith(["micromamba"], onPath()) &&
  attempt("micromamba", [
    ...["create", "--yes", "--quiet", "--prefix", CONDA, "--override-channels", "--channel", "conda-forge"],
    ...["postgresql", "pgvector", "redis-server"],
  ]);

function fromDebian() {
  const apt = (...args) => attempt("apt-get", ["-qq", ...args], { DEBIAN_FRONTEND: "noninteractive" });
  const install = (...names) => apt("install", "-y", "--no-install-recommends", ...names);
  if (!(isRoot && folderWith(["apt-get"], onPath()) && apt("update") && install("postgresql", "redis-server")))
    return false;
  for (const version of readdirSync(DEBIAN)) install(`postgresql-${version}-pgvector`);
  return true;
}

/** Gives a PATH with PostgreSQL's and Redis's programs, and installs them if they are missing. */
export function pathWithServers() {
  const named = process.env.SIGNALBOX_TEST_SERVERS;
  const folders = named
    ? findIn(named.split(delimiter).map((folder) => resolve(folder)))
    : (find() ?? ((fromConda() || fromDebian()) && find()));
  if (folders) return [join(root, "node_modules/.bin"), ...new Set(folders), process.env.PATH].join(delimiter);
  console.error(
    named
      ? `SIGNALBOX_TEST_SERVERS names ${named}, which must hold ${Object.values(PROGRAMS).flat().join(", ")}.`
      : `These tests need PostgreSQL 13 or later, with pgvector if you can, and Redis. Install them with one of:
  sudo apt-get install postgresql redis-server
  brew install postgresql pgvector redis
  micromamba create --prefix DIR --channel conda-forge postgresql pgvector redis-server
If their programs are not on PATH, name their folder in SIGNALBOX_TEST_SERVERS.`,
  );
  process.exit(1);
}

// This file and those that import it keep to the syntax of Node 12, which is what Ubuntu 22.04 installs.

export function refuseOldNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Signalbox needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
  process.exit(2);
}

const MIB = 2 ** 20;
/** These record the authors' edits. A file's history has a limit of its own, and the audit log is kept. */
const KEPT_TABLES = ["flow_edits", "audit_log"];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const peak = (values) => Math.max(...values);

/** Compares the first and the last third of one process's samples. A measure may grow by its share plus its slack. */
export function levelsOf(samples) {
  const third = Math.floor(samples.length / 3);
  const level = (name, read, usual, share, slack) => {
    const [early, late] = [samples.slice(0, third), samples.slice(-third)].map((part) => usual(part.map(read)));
    return { name, early, late, isLevel: late <= early * (1 + share) + slack };
  };
  const tables = Object.keys(samples[0].rows).filter((table) => !KEPT_TABLES.includes(table));
  return [
    level("Heap after a collection, MiB", ({ heap }) => heap / MIB, median, 0.1, 0),
    // V8 goes on compiling for a long time, which would hide a small leak.
    level("The same without compiled code", ({ heap, code }) => (heap - code) / MIB, median, 0.05, 0),
    level("Resident memory, MiB", ({ rss }) => rss / MIB, peak, 0.15, 0),
    level("Sockets and timers", ({ handles }) => handles, median, 0.25, 10),
    level("Database and its log, MiB", ({ disk }) => disk / MIB, peak, 0.15, 0),
    ...tables.map((table) => level(`Rows of ${table}`, ({ rows }) => rows[table], peak, 0.3, 30)),
  ];
}

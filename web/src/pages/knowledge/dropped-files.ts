export interface Brought {
  /** With the folders that it was dropped or picked in. It becomes the document's `source`. */
  path: string;
  /** Put off, so that a file that cannot be opened fails alone. */
  open(): Promise<File>;
  inFolder: boolean;
}

/** As `.git`, `node_modules` and the `~$` file that Word keeps beside an open document. */
const isClutter = (name: string) => /^(\.|~\$|node_modules$)/.test(name);

export const pickedFiles = (files: Iterable<File>): Brought[] =>
  [...files]
    .filter((file) => !file.webkitRelativePath.split("/").slice(1).some(isClutter))
    .map((file) => ({
      path: file.webkitRelativePath || file.name,
      open: async () => file,
      inFolder: Boolean(file.webkitRelativePath),
    }));

/** Must be called during the drop: the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<Brought[]> {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : pickedFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<Brought[]> {
  if (entry.isFile) {
    const open = () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), open, inFolder: true }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Brought[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const child of batch) if (!isClutter(child.name)) files.push(...(await filesUnder(child)));
  }
}

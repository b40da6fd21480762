/** Takes from whichever has something, until the first has ended. */
export async function* merged<Item>(main: AsyncIterator<Item>, side: AsyncIterator<Item>): AsyncGenerator<Item> {
  const ready: { source: AsyncIterator<Item>; next: Promise<IteratorResult<Item>> }[] = [];
  let wake = () => {};
  const pull = (source: AsyncIterator<Item>) => {
    const next = source.next();
    const note = () => {
      ready.push({ source, next });
      wake();
    };
    next.then(note, note);
  };
  pull(main);
  pull(side);
  for (;;) {
    const first = ready.shift();
    if (!first) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
      continue;
    }
    const { done, value } = await first.next;
    if (done && first.source === main) return;
    if (done) continue;
    yield value;
    pull(first.source);
  }
}

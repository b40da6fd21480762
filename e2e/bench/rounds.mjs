export function median(values) {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Gives each contestant one turn a round, so that a busy machine slows them all alike. Gives their medians by name. */
export async function turnAbout({ warmUps, rounds }, contestants) {
  const samples = new Map(Object.keys(contestants).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++)
    for (const [name, turn] of Object.entries(contestants)) {
      const sample = await turn();
      if (round >= 0) samples.get(name).push(sample);
    }
  return Object.fromEntries([...samples].map(([name, values]) => [name, median(values)]));
}

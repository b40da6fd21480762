export function Progress({ label, done, total }: { label: string; done: number; total: number }) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.floor(done)}
      aria-valuemax={total}
      className="h-1 w-32 shrink-0 overflow-hidden rounded-full bg-line"
    >
      <div
        className="h-full min-w-1 rounded-full bg-accent-solid motion-safe:transition-[width]"
        style={{ width: `${total > 0 ? (done / total) * 100 : 0}%` }}
      />
    </div>
  );
}

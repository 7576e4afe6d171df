/** A whole number with thousands separators, the same on every machine. */
export function formatNumber(value: number): string {
  if (value < 1000 && value >= 0) return String(value);
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 word", "3,898 points". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

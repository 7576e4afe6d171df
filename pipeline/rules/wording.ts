/** A whole number with thousands separators, the same on every machine. */
export function formatNumber(value: number): string {
  if (value < 1000 && value >= 0) return String(value);
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 word", "3,898 points". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** "game, glam and 12 more". */
export function nameSome(words: string[], limit: number, write = (word: string) => word): string {
  const named = words.slice(0, limit).map(write).join(", ");
  return words.length > limit ? `${named} and ${formatNumber(words.length - limit)} more` : named;
}

/** A user's text, made short and safe to print in a terminal. */
export function excerpt(text: string, length = 40): string {
  const short = text.length > length ? `${text.slice(0, length)}…` : text;
  return short.replace(/\s/g, " ").replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "\uFFFD");
}

export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}

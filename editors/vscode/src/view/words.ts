export function number(value: number): string {
  return Math.abs(value) >= 1e12
    ? value.toExponential(2).replace(/\.?0*e\+/, "e")
    : value.toLocaleString("en-US");
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function size(bytes: number): string {
  if (bytes < 1024) return count(bytes, "byte");
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

export function time(seconds: number): string {
  const rounded = (value: number) => Number(value.toPrecision(value < 100 ? 2 : 3));
  return seconds < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`;
}

/** "wrong_answer" as "Wrong answer". */
export function spoken(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

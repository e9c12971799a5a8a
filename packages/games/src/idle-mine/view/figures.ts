/** Sums of any size in five characters or so. */
const SUFFIXES = ['', 'K', 'M', 'B', 'T', 'aa', 'bb', 'cc', 'dd', 'ee', 'ff', 'gg'];

export function shortSum(sum: number): string {
  if (sum < 1000) return String(Math.floor(sum));
  const [digits = '', exponent = ''] = sum.toExponential(2).split('e+');
  const suffix = SUFFIXES[Math.floor(Number(exponent) / 3)];
  if (suffix === undefined) return `${digits}e${exponent}`;
  const shift = Number(exponent) % 3;
  return (Number(digits) * 10 ** shift).toFixed(2 - shift) + suffix;
}

export function shortTime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

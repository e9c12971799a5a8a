/** Money is a whole number of minor units inside, and decimal text in major units on the wire. */

/** The currencies that Stripe takes in whole units. */
const WITHOUT_DECIMALS = 'BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' ');

/** Stripe wants these in multiples of ten or a hundred, which a discount would break. */
const IRREGULAR = 'BHD IQD ISK JOD KWD LYD OMR TND UGX'.split(' ');

/** Stripe's amounts have at most eight digits. */
export const MAX_MINOR = 99_999_999;

export function isChargeable(currency: string): boolean {
  return Intl.supportedValuesOf('currency').includes(currency) && !IRREGULAR.includes(currency);
}

export function decimalsOf(currency: string): number {
  return WITHOUT_DECIMALS.includes(currency) ? 0 : 2;
}

/** As "100.00". */
export function formatMoney(minor: number, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(minor).padStart(decimals + 1, '0');
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** Undefined unless the text is a plain amount with no more decimals than the currency has. */
export function parseMoney(text: string, currency: string): number | undefined {
  const decimals = decimalsOf(currency);
  const [, whole, fraction = ''] = /^(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (whole === undefined || fraction.length > decimals) return undefined;
  const minor = Number(whole + fraction.padEnd(decimals, '0'));
  return minor <= MAX_MINOR ? minor : undefined;
}

/** Half a minor unit is rounded up. */
export function discounted(minor: number, percent: number): number {
  return Math.round((minor * (100 - percent)) / 100);
}

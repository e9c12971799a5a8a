import { LOCALE } from './format';

/** `amount` is a decimal string in major units, as the API sends it. */
export function formatMoney(amount: string, currency: string): string {
  return Number(amount).toLocaleString(LOCALE, { style: 'currency', currency });
}

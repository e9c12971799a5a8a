/** Whole years from a day such as 2012-03-31 to today, by the device's calendar. NaN for no day. */
export function yearsSince(day: string, today: Date): number {
  const born = new Date(`${day}T00:00`);
  const birthday = new Date(today.getFullYear(), born.getMonth(), born.getDate());
  return today.getFullYear() - born.getFullYear() - (birthday > today ? 1 : 0);
}

/** Joined as gettext does. */
export function keyOf(message: string, context?: string | number | null): string {
  return context ? `${context}\u0004${message}` : message;
}

export function messageIn(key: string): string {
  return key.slice(key.indexOf('\u0004') + 1);
}

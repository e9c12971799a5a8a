export interface Level {
  name: string;
  rows: string[];
  /** How long its ice cream lasts once it is hooked. */
  thawSeconds: number;
}

export function round(name: string, map: string, thawSeconds = 0): Level {
  return { name, rows: map.trim().split(/\s+/), thawSeconds };
}

/** What a game may ask of the SDK. Lengths are in UTF-16 units. */
export const SDK_LIMITS = {
  keyLength: 100,
  /** For one player in one game, as is the next. */
  keys: 100,
  /** All of the saves together, as JSON. */
  savesLength: 1_000_000,
  score: 1e15,
} as const;

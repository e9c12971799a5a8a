/** Holds the id of the last event whose popup was shown. */
export const ANNOUNCED_KEY = 'eventModalShown';

/** The week's overall board adds up a player's places in her best `games`, down to place `counted`. */
export const PLACES = { games: 10, counted: 1000 } as const;

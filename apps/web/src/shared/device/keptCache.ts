/** Where the files of the games that she keeps lie, and the key of their list in local storage. */
export const KEPT_CACHE = 'kept';
export const KEPT_KEY = 'keptGames';

/** Whether a game's slow suites sit this run out. Its own rules' tests and golden run never do. */
export function isResting(slug: string): boolean {
  return process.env['RESTING_GAMES']?.split(' ').includes(slug) ?? false;
}

/** What she may like next. It is worked out here, so the server never hears what she has played. */
import type { Dashboard } from '@playloft/contracts';
import type { GameLink } from '../../../shared/catalogue/Tile';
import type { RecentGame } from '../../../shared/catalogue/recent';

const MOST = 12;
/** Each earlier game counts this much of the one after it. */
const FADE = 0.8;

/** A game that was remembered without its like has those of its categories. */
function likeOf({ slug, related }: RecentGame, rows: Dashboard['categories']): GameLink[] {
  if (related.length > 0) return related;
  return rows.flatMap(({ items }) => (items.some((game) => game.slug === slug) ? items : []));
}

/** Each game that she played votes for those like it, most for the most alike. */
export function suggestionsFrom(recent: RecentGame[], rows: Dashboard['categories']): GameLink[] {
  const tally = new Map<string, { game: GameLink; votes: number }>();
  for (const [age, played] of recent.entries()) {
    for (const [place, game] of likeOf(played, rows).entries()) {
      const votes = (tally.get(game.slug)?.votes ?? 0) + FADE ** age / (place + 2);
      tally.set(game.slug, { game, votes });
    }
  }
  for (const { slug } of recent) tally.delete(slug);
  return [...tally.values()]
    .sort((one, other) => other.votes - one.votes)
    .slice(0, MOST)
    .map(({ game }) => game);
}

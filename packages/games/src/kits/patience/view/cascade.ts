/** The reward for a win: the cards leap from their piles, and bounce away with trails. */
import { at, lerp, range } from '@playloft/engine/rules';
import { type Pen, placed, progress, type Stage, xy } from '@playloft/engine/stage';
import { rankOf } from '../../cards/deck';
import { type DeckStyle, SLIDE_MS, stampCard } from '../../cards/view/cards';
import { CARD } from '../../cards/view/faces';
import type { Table } from '../patience';
import type { Layout } from './layout';

const LAUNCH_GAP_MS = 70;
const FLIGHT_MS = 1900;
const BOUNCE_MS = 620;
const TRAIL = 3;
const TRAIL_GAP = 0.014;

export const CASCADE_MS = 3600;

export function launchCascade(stage: Stage<Table, never>, layout: Layout, deck: DeckStyle): void {
  const leaping = layout.places
    .flatMap((place, pile) => at(stage.state.piles, pile).map((card) => ({ card, from: place.at })))
    .sort((a, b) => rankOf(b.card) - rankOf(a.card))
    .slice(0, 32);
  leaping.forEach(({ card, from }, index) => {
    const landing = stage.size.width * (((index * 0.618) % 1) * 1.8 - 0.4);
    const drawAt = (pen: Pen, share: number, opacity: number): void => {
      const bounces = (share * FLIGHT_MS) / BOUNCE_MS + 0.5;
      const height =
        (layout.floor - from.y) * Math.abs(Math.sin(bounces * Math.PI)) * (1 - share) ** 1.2;
      const spot = xy(lerp(from.x, landing, share), layout.floor - height);
      placed(pen, { ...spot, scale: deck.width / CARD.width, opacity }, () =>
        stampCard(stage, pen, card, deck),
      );
    };
    stage.effects.play(
      FLIGHT_MS,
      (pen, share) => {
        const opacity = 1 - progress(share, 0.85, 0.15);
        for (const ghost of range(TRAIL).toReversed())
          drawAt(pen, Math.max(0, share - ghost * TRAIL_GAP), opacity);
      },
      SLIDE_MS + index * LAUNCH_GAP_MS,
    );
  });
}

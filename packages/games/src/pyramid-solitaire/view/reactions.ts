/** Pairs that meet and crumble, and what is said of each move. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import { easeInOut, placed, progress, type Sound, sounds, xy } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { type Card, nameOf } from '../../kits/cards/deck';
import { SNAP, stampCard } from '../../kits/cards/view/cards';
import { t } from '../messages';
import type { Cue } from '../rules';
import { stockTop } from '../tomb';
import { deckOf, layoutFor } from './layout';
import { PALETTE } from './relics';
import { type Handling, type TombStage } from './scene';

const CRUMBLE: Sound = { frequency: 160, volume: 0.5, release: 0.22, noise: 7, muffle: 1100 };
const LYRE: Sound = { frequency: 294, volume: 0.5, wave: 'triangle', release: 0.35 };
const GONG: Sound = { frequency: 110, volume: 0.9, sustain: 0.2, release: 1.4, noise: 0.2 };
const MEETING_MS = 380;

/** `spotOf` tells where a card lay before the move. */
export function react(
  stage: TombStage,
  cue: Cue,
  handling: Handling,
  spotOf: (card: Card) => Vec,
): void {
  const layout = layoutFor(stage.size, stage.state.level);
  if (cue.kind === 'cleared') {
    stage.sound(GONG);
    stage.effects.shout(t('Treasure!'), { y: layout.field.y + 36 });
    return;
  }
  if (cue.kind !== 'took') {
    const top = stockTop(stage.state);
    stage.sound(cue.kind === 'drew' ? SNAP : sounds.whoosh);
    stage.announce(top === undefined ? t('The stock is empty') : nameOf(top));
    return;
  }
  const spots = cue.cards.map(spotOf);
  const middle = vec.mix(at(spots, 0), at(spots, spots.length - 1), 0.5);
  const deck = deckOf(layout);
  stage.effects.play(MEETING_MS, (pen, share) =>
    cue.cards.forEach((card, index) => {
      const side = cue.cards.length === 1 ? 0 : 2 * index - 1;
      const spot = vec.mix(
        at(spots, index),
        xy(middle.x + side * 14, middle.y - 10),
        easeInOut(progress(share, 0, 0.6)),
      );
      const scale = (deck.width / 100) * (1.1 - 0.7 * progress(share, 0.7, 0.3));
      placed(
        pen,
        { ...spot, scale, angle: side * 0.2 * share, opacity: 1 - progress(share, 0.8, 0.2) },
        () => stampCard(stage, pen, card, deck),
      );
    }),
  );
  const delayMs = MEETING_MS * 0.7;
  stage.effects.burst(middle, {
    colors: [PALETTE.gold, PALETTE.papyrus, '#e0a860'],
    count: 22,
    size: 3,
    reach: 56,
    fall: 80,
    delayMs,
  });
  if (cue.points > 0)
    stage.effects.float(middle, `+${cue.points}`, { color: PALETTE.gold, delayMs });
  if (cue.scarabs > 0) {
    stage.effects.burst(middle, {
      colors: [PALETTE.jade, PALETTE.gold],
      form: 'spark',
      count: 16,
      reach: 100,
      delayMs,
    });
    stage.sound(sounds.coin, { delayMs });
  }
  if (cue.chain >= 3)
    stage.effects.float(
      xy(layout.cat.x, layout.cat.y - 80),
      t('Chain {chain}', { chain: cue.chain }),
      { size: 16 },
    );
  stage.sound(LYRE, { step: cue.chain });
  stage.sound(CRUMBLE, { delayMs });
  stage.announce(t('Taken: {cards}', { cards: listed(...cue.cards.map(nameOf)) }));
  handling.pleasedUntilMs = stage.timeMs + 600;
}

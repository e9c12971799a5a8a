/** The sounds and flourishes for each cue. */
import { at } from '@playloft/engine/rules';
import { type Grid, sounds, xy } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { STICKER_NAMES } from '../../kits/stickers/names';
import { t } from '../messages';
import { type Cue, levelOf } from '../state';
import { PALETTE } from './art';
import type { MemoryStage } from './header';
import { LOOKS } from './settings';

export function react(stage: MemoryStage, grid: Grid, cue: Cue): void {
  if (cue.kind === 'earned') {
    stage.announce(t('You earned a peek'));
    return stage.effects.float(xy(stage.size.width / 2 + 118, 104), t('+1 peek'), { delayMs: 400 });
  }
  if (cue.kind === 'breeze') {
    stage.sound(sounds.whoosh, { delayMs: 350 });
    stage.effects.burst(xy(0, stage.size.height / 2), {
      colors: ['#6fd48a', PALETTE.gold],
      form: 'shard',
      size: 6,
      count: 18,
      angle: 0,
      spread: 1,
      reach: stage.size.width,
      durationMs: 1400,
      delayMs: 200,
    });
    return stage.announce(t('The breeze swapped two cards'));
  }
  const { cards, streak } = stage.state;
  function nameOn(place: number): string {
    const { picture } = at(cards, place);
    return picture ? STICKER_NAMES[picture] : t('face down');
  }
  if (cue.kind === 'peeked') {
    stage.sound(sounds.whoosh);
    const sights = cue.places.map((place) =>
      t('card {card}: {picture}', {
        card: place + 1,
        picture: nameOn(place),
      }),
    );
    return stage.announce(t('Peek: {cards}', { cards: listed(...sights) }));
  }
  const last = at(cue.places, cue.places.length - 1);
  stage.sound(sounds.pick);
  const outcome = { turned: t('turned'), missed: t('missed'), matched: t('matched') }[cue.kind];
  stage.announce(listed(nameOn(last), outcome));
  if (cue.kind !== 'matched') return;
  stage.sound(sounds.coin, { step: streak - 1, delayMs: 260 });
  if (streak > 1)
    stage.effects.float(grid.centre(last), t('{streak} in a row!', { streak }), {
      color: PALETTE.gold,
      delayMs: 300,
    });
  for (const place of cue.places)
    stage.effects.burst(grid.centre(place), {
      colors: [PALETTE.gold, '#ffffff', LOOKS[levelOf(stage.state).setting].back],
      form: 'spark',
      size: 6,
      reach: grid.cellSize,
      delayMs: 300,
    });
}

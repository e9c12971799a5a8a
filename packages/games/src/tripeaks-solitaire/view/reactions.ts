/** Sounds and flourishes for each move. */
import { at } from '@playloft/engine/rules';
import { centreOf, placed, type Sound, sounds, xy } from '@playloft/engine/stage';
import { nameOf } from '../../kits/cards/deck';
import { SNAP } from '../../kits/cards/view/cards';
import { t } from '../messages';
import type { Cue } from '../rules';
import { cardAt, STREAK_FOR_A_CARD } from '../trail';
import { PALETTE } from './figures';
import { deckOf, FLIGHT_MS, type Layout, specialAt, stampFace, type TrailStage } from './scene';

const COWBELL: Sound = { frequency: 440, volume: 0.5, wave: 'triangle', release: 0.2, noise: 0.1 };
const BLEAT: Sound = {
  frequency: 520,
  volume: 0.35,
  wave: 'saw',
  sustain: 0.16,
  release: 0.14,
  jump: -60,
  jumpAfter: 0.08,
  muffle: 1800,
};
const CHEERS = [t('Nice!'), t('Super!'), t('Amazing!')];

function celebrateSpecial(stage: TrailStage, layout: Layout, place: number): void {
  const { effects, state } = stage;
  const spot = at(layout.spots, place);
  const special = specialAt(state, place);
  if (special === 'gem' || special === 'wild') {
    effects.burst(spot, {
      colors: ['#ffb8f0', '#e84fc9', PALETTE.gold],
      form: 'spark',
      count: 18,
      reach: 90,
    });
    stage.sound(sounds.coin);
  } else if (special === 'ice') {
    effects.burst(spot, {
      colors: ['#ffffff', '#a8e6ff'],
      form: 'shard',
      count: 20,
      reach: 70,
      fall: 90,
    });
    stage.sound(sounds.clack);
  } else if (special === 'key') {
    layout.spots.forEach((lock, other) => {
      if (specialAt(state, other) === 'lock')
        effects.burst(lock, { colors: [PALETTE.gold, '#c9d0dc'], form: 'shard', fall: 90 });
    });
    stage.sound(sounds.clack);
  } else if (special === 'blast') {
    effects.burst(spot, {
      colors: ['#ff9a2b', PALETTE.gold, '#6b6480'],
      form: 'puff',
      count: 22,
      size: 10,
      reach: 110,
    });
    effects.ring(spot, { color: PALETTE.gold, radius: 200 });
    effects.shake(7);
    stage.sound(sounds.crash);
  }
}

function blowAway(stage: TrailStage, layout: Layout, place: number, awayFrom: number): void {
  const { x, y } = at(layout.spots, place);
  const side = x < awayFrom ? -1 : 1;
  const card = cardAt(stage.state, place);
  stage.effects.play(650, (pen, share) => {
    const pose = {
      x: x + side * 150 * share,
      y: y - 260 * share + 420 * share * share,
      angle: side * 5 * share,
    };
    placed(pen, { ...pose, opacity: Math.min(1, 2 - 2 * share), scale: layout.width / 100 }, () =>
      stampFace(stage, pen, card, deckOf(layout)),
    );
  });
}

export function react(stage: TrailStage, layout: Layout, cue: Cue): void {
  const { effects, state } = stage;
  if (cue.kind === 'cleared') {
    stage.sound(BLEAT, { delayMs: 300 });
    effects.shout(t('Cleared!'), { y: centreOf(layout.field).y });
    if (cue.spare > 0)
      effects.float(layout.stock, t('{spare} to spare', { spare: cue.spare }), {
        color: PALETTE.gold,
        delayMs: 400,
      });
    return;
  }
  stage.announce(state.top === null ? t('Wild star') : nameOf(state.top));
  stage.sound(SNAP, { delayMs: cue.kind === 'drew' ? 0 : FLIGHT_MS });
  if (cue.kind === 'drew') return;
  const spot = at(layout.spots, at(cue.places, 0));
  stage.sound(COWBELL, { step: cue.streak - 1 });
  effects.float(spot, `+${cue.points}`, {
    color: PALETTE.gold,
    size: 18 + Math.min(cue.streak, 10),
  });
  effects.burst(spot, {
    colors: [PALETTE.wool, PALETTE.gold],
    form: 'spark',
    count: 5 + Math.min(cue.streak, 10),
    reach: 46,
  });
  for (const place of cue.places) celebrateSpecial(stage, layout, place);
  for (const place of cue.places.slice(1)) blowAway(stage, layout, place, spot.x);
  if (cue.cardsWon > 0) {
    const words = t('{count, plural, one {+# card} other {+# cards}}', { count: cue.cardsWon });
    effects.float(xy(layout.stock.x, layout.stock.y - 40), words, { color: '#8ff0b8' });
    effects.ring(layout.stock, { color: '#8ff0b8', radius: 60 });
    stage.sound(sounds.pop, { delayMs: 120 });
  }
  if (cue.streak % STREAK_FOR_A_CARD !== 0 || state.left === 0) return;
  effects.shout(at(CHEERS, Math.min(CHEERS.length, cue.streak / STREAK_FOR_A_CARD) - 1), {
    y: layout.field.y + 24,
    size: 34,
  });
  stage.sound(BLEAT, { delayMs: 150 });
}

/** Sounds, flourishes and the rivals' feelings, for each thing that happens. */
import { at, lerp, range, vec } from '@playloft/engine/rules';
import {
  easeBack,
  easeOut,
  type Pen,
  placed,
  progress,
  type Sound,
  sounds,
  xy,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { nameOf } from '../../kits/cards/deck';
import { SLIDE_MS, SNAP } from '../../kits/cards/view/cards';
import { t } from '../messages';
import type { Cue } from '../state';
import { JACK_BONUS, QUEEN_OF_SPADES } from '../tricks';
import { CAST } from './cast';
import { layoutFor } from './layout';
import type { Mood } from '../../kits/cardroom/view/portrait';
import { drawMoon } from './rooms';
import { figure, type HeartsStage, nameAt, type Reactions, rivalAt } from './scene';
import { drawHeart, PALETTE } from './table';
import { listOf, moonCall, totalsInWords, trickCall } from './words';

export const MOONRISE_MS = 1900;

const SWEEP: Sound = {
  frequency: 420,
  volume: 0.3,
  attack: 0.04,
  release: 0.14,
  noise: 10,
  muffle: 1500,
};
const CRACK: Sound = {
  frequency: 1750,
  volume: 0.45,
  wave: 'triangle',
  release: 0.22,
  noise: 1.4,
  jump: -520,
  jumpAfter: 0.05,
};
const KNELL: Sound = {
  frequency: 98,
  volume: 0.9,
  wave: 'saw',
  sustain: 0.16,
  release: 0.55,
  jump: -16,
  jumpAfter: 0.16,
  muffle: 600,
};
const STING: Sound = {
  frequency: 311,
  volume: 0.4,
  wave: 'triangle',
  sustain: 0.04,
  release: 0.16,
  jump: -50,
  jumpAfter: 0.07,
};
const CHIME: Sound = { frequency: 440, volume: 0.4, attack: 0.01, sustain: 0.05, release: 0.7 };

function breakHeart(stage: HeartsStage): void {
  const { centre } = layoutFor(stage.size);
  const paint = (pen: Pen, share: number): void => {
    const apart = 1.6 * easeOut(progress(share, 0.3, 0.5));
    const opacity = 1 - progress(share, 0.65, 0.35);
    placed(pen, { opacity }, () =>
      drawHeart(pen, centre, 3.4 * easeBack(progress(share, 0, 0.25)), apart),
    );
  };
  stage.effects.play(850, paint, SLIDE_MS);
  stage.effects.burst(centre, {
    colors: [PALETTE.rose, PALETTE.paper],
    form: 'shard',
    count: 16,
    reach: 90,
    delayMs: 460,
  });
  stage.sound(CRACK, { delayMs: 450 });
  stage.announce(t('Hearts are broken'));
}

function raiseMoon(stage: HeartsStage, seat: number): void {
  const { centre } = layoutFor(stage.size);
  stage.effects.play(MOONRISE_MS, (pen, share) => {
    const y = lerp(stage.size.height + 80, centre.y, easeOut(progress(share, 0, 0.45)));
    placed(pen, { x: centre.x, y, opacity: 1 - progress(share, 0.85, 0.15) }, () =>
      drawMoon(pen, 70),
    );
  });
  stage.effects.burst(centre, {
    colors: [PALETTE.gold, PALETTE.paper],
    form: 'spark',
    count: 36,
    reach: 190,
    durationMs: 1100,
    delayMs: 600,
  });
  stage.effects.after(500, () =>
    stage.effects.shout(moonCall(stage.state, seat), {
      y: centre.y + 90,
      size: 32,
    }),
  );
  for (const step of range(8)) stage.sound(CHIME, { step, delayMs: 90 * step });
}

function riffle(stage: HeartsStage): void {
  for (const card of range(13)) stage.sound(SNAP, { volume: 0.5, delayMs: 52 * card });
}

export function react(stage: HeartsStage, cue: Cue, reactions: Reactions): void {
  const { state, effects } = stage;
  const { places } = layoutFor(stage.size);

  function feel(seat: number, mood: Mood, remark?: 'groan' | 'gloat'): void {
    if (seat === 0) return;
    // Nobody puts words into a person's mouth.
    const isCast = state.party.sitters[seat] !== 'person';
    const words = remark && isCast ? CAST[rivalAt(state, seat)][remark] : undefined;
    reactions.set(seat, { mood, words, sinceMs: stage.timeMs });
  }

  function takeTrick({ seat, points, jack, queenFrom }: Extract<Cue, { kind: 'taken' }>): void {
    // From the cloth towards the plate, clear of whatever its owner has to say.
    const spot = vec.add(at(places, seat).haul, xy(0, seat === 0 ? -8 : 62));
    const hasQueen = points >= 13;
    stage.sound(SWEEP);
    stage.announce(
      sentences(trickCall(state, seat), points !== 0 && t('Points: {points}', { points })),
    );
    if (points > 0) {
      effects.float(spot, `+${points}`, {
        color: '#ff8fa3',
        size: hasQueen ? 32 : 22,
        delayMs: SLIDE_MS,
      });
      feel(seat, hasQueen ? 'shocked' : 'sad', queenFrom === null ? undefined : 'groan');
      if (seat === 0) stage.sound(STING, { delayMs: SLIDE_MS });
      if (seat === 0 && hasQueen) effects.shake(6);
    }
    if (queenFrom !== null) feel(queenFrom, 'happy', 'gloat');
    if (queenFrom === 0 || (jack && seat === 0)) stage.sound(sounds.coin, { delayMs: SLIDE_MS });
    if (!jack) return;
    effects.float(xy(spot.x + 34, spot.y), figure(JACK_BONUS), {
      color: PALETTE.mint,
      size: 26,
      delayMs: SLIDE_MS,
    });
    if (!hasQueen) feel(seat, 'happy');
  }

  if (cue.kind === 'dealt') riffle(stage);
  if (cue.kind === 'broken') breakHeart(stage);
  if (cue.kind === 'taken') takeTrick(cue);
  if (cue.kind === 'swapped') {
    stage.sound(sounds.whoosh);
    stage.announce(t('You were passed {cards}', { cards: listOf(state.received) }));
  }
  if (cue.kind === 'played') {
    stage.sound(SNAP);
    const [name, card] = [nameAt(state, cue.seat), nameOf(cue.card)];
    stage.announce(
      cue.seat === state.seat
        ? t('You played the {card}', { card })
        : t('{name} played the {card}', { name, card }),
    );
    if (cue.card !== QUEEN_OF_SPADES) return;
    stage.sound(KNELL, { delayMs: SLIDE_MS / 2 });
    effects.ring(at(places, cue.seat).played, { color: '#c9a0ff', radius: 90, delayMs: SLIDE_MS });
  }
  if (cue.kind === 'moon') {
    raiseMoon(stage, cue.seat);
    for (const seat of places.keys()) feel(seat, seat === cue.seat ? 'happy' : 'shocked');
  }
  if (cue.kind === 'scored' && cue.seat === 0) {
    stage.announce(sentences(t('The hand is over.'), totalsInWords(state)));
    if (cue.points <= 0)
      for (const step of [2, 4, 5]) stage.sound(CHIME, { step, delayMs: 400 + 70 * step });
  }
}

/** What the cats do about each cue, and the mood that it leaves them in. */
import { at, range } from '@playloft/engine/rules';
import { easeOut, placed, type Sound, sounds, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import { type Cue, LANES } from '../state';
import type { Mood } from './cats';
import { drawQuaver } from './fish';
import { LANE_COLORS, layoutFor, type RoofStage } from './layout';
import { voiceOf } from './music';

const YOWL: Sound = {
  frequency: 330,
  volume: 0.3,
  wave: 'saw',
  sustain: 0.06,
  release: 0.16,
  slide: -1.2,
  muffle: 1300,
};
const MOOD_MS = 260;
const CHEERED_STREAK = 25;

export interface Singers {
  react(this: void, cue: Cue): void;
  moodOf(lane: number): Mood;
}

export function createChoir(stage: RoofStage): Singers {
  const { effects } = stage;
  const moods = range(LANES).map((): { mood: Mood; untilMs: number } => ({
    mood: 'calm',
    untilMs: 0,
  }));

  function feel(lane: number, mood: Mood): void {
    moods[lane] = { mood, untilMs: stage.timeMs + MOOD_MS };
  }

  function sing(lane: number, pitch: number, ticks?: number): void {
    const { laneX, ridge } = layoutFor(stage.size);
    const side = pitch % 2 ? 1 : -1;
    feel(lane, 'singing');
    stage.sound(voiceOf(stage.state.choir, pitch, ticks), { step: 0 });
    effects.play(700, (pen, share) =>
      placed(
        pen,
        {
          x: laneX(lane) + side * (24 + 20 * easeOut(share)),
          y: ridge - 50 - 60 * share,
          angle: side * 0.3,
          opacity: 1 - share * share,
        },
        () => drawQuaver(pen, at(LANE_COLORS, lane)),
      ),
    );
  }

  function react(cue: Cue): void {
    const { laneX, line } = layoutFor(stage.size);
    if (cue.kind === 'revived') {
      effects.float(xy(stage.size.width / 2, 90), t('A life back!'), {
        color: '#ff9ac4',
        size: 20,
      });
      return stage.sound(sounds.coin, { volume: 0.5 });
    }
    const spot = xy(laneX(cue.lane), line);
    const color = at(LANE_COLORS, cue.lane);
    const sparkle = (count: number): void =>
      effects.burst(spot, { colors: [color, '#ffffff'], form: 'spark', count, reach: 56 });
    switch (cue.kind) {
      case 'sung': {
        const isPerfect = cue.grade === 'perfect';
        const timing = cue.isLate ? t('Late') : t('Early');
        sing(cue.lane, cue.pitch, cue.ticks);
        sparkle(isPerfect ? 12 : 4);
        effects.ring(spot, { color, radius: isPerfect ? 54 : 38 });
        effects.float(xy(spot.x, line - 18), isPerfect ? t('Perfect') : timing, {
          color: isPerfect ? '#ffe94d' : '#d9d4ff',
          size: isPerfect ? 16 : 13,
        });
        if (cue.streak % CHEERED_STREAK === 0)
          effects.burst(xy(stage.size.width * (cue.streak % 2 ? 0.2 : 0.8), 120), {
            colors: LANE_COLORS,
            form: 'spark',
            count: 44,
            reach: 130,
            durationMs: 900,
          });
        return;
      }
      case 'jammed':
        sparkle(12);
        effects.ring(spot, { color: '#ffe94d', radius: 60 });
        return sing(cue.lane, cue.pitch);
      case 'checked':
        effects.ring(spot, { radius: 38 });
        return sing(cue.lane, cue.pitch);
      case 'held':
        return sparkle(18);
      case 'missed':
        effects.shake(4);
        effects.float(spot, t('Miss'), { color: '#ff8a8a', size: 16 });
        stage.rumble(0.4, 80);
        stage.announce(
          t('{lives, plural, one {# life left} other {# lives left}}', {
            lives: Math.max(0, stage.state.lives),
          }),
        );
        break;
      case 'stray':
        effects.ring(spot, { color: '#ff6b81', radius: 30 });
    }
    feel(cue.lane, 'upset');
    stage.sound(YOWL, { volume: cue.kind === 'missed' ? 1 : 0.4 });
  }

  return {
    react,
    moodOf(lane) {
      if (stage.state.tiles.some((tile) => tile.lane === lane && tile.fate === 'held'))
        return 'singing';
      const { mood, untilMs } = at(moods, lane);
      return stage.timeMs < untilMs ? mood : 'calm';
    },
  };
}

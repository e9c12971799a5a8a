import { at, type Vec } from '@playloft/engine/rules';
import { ORIGIN, placed, type Sound, sounds, thereAndBack, xy } from '@playloft/engine/stage';
import { type Character, heraldSeries } from '../../kits/couch/view/scoreboard';
import { t } from '../messages';
import { centreOfCell, FALL_ORDER } from '../mine';
import type { Cue, Find } from '../state';
import { drawHat, drawMole } from './mole-art';
import { cameraFor, type MineStage, seamOf } from './scene';

const BOOM: Sound = {
  frequency: 70,
  volume: 0.8,
  wave: 'saw',
  sustain: 0.06,
  release: 0.42,
  slide: -0.4,
  noise: 2.5,
  muffle: 900,
};
const FIZZ: Sound = {
  frequency: 900,
  volume: 0.22,
  attack: 0.02,
  release: 0.25,
  noise: 8,
  muffle: 5000,
};
const CHIME: Sound = { frequency: 1320, volume: 0.3, release: 0.4, jump: 440, jumpAfter: 0.05 };
const SQUEAK: Sound = {
  frequency: 980,
  volume: 0.45,
  wave: 'triangle',
  sustain: 0.1,
  release: 0.3,
  slide: -3,
};

const FIND_WORDS: Record<Find, string> = {
  reach: t('Longer blast'),
  bomb: t('Extra bomb'),
  speed: t('Faster'),
  hat: t('Hard hat'),
  boot: t('Kick bombs'),
};

export function react(stage: MineStage, cue: Cue, cast: readonly Character[]): void {
  if (cue.kind === 'go' || cue.kind === 'tally') return heraldSeries(stage, cue, cast);
  const { effects, state } = stage;
  const spotOf = (cell: number): Vec => cameraFor(stage.size).toStage(centreOfCell(cell));
  const spot = spotOf(cue.cell);
  const { rock, floor } = seamOf(state.level);
  const isPerson = (seat: number | null): boolean => seat !== null && seat < state.series.people;
  const puff = (): void =>
    effects.burst(spot, { colors: [floor, '#ffffff'], form: 'puff', count: 7, reach: 30 });

  switch (cue.kind) {
    case 'laid':
      return stage.sound(FIZZ, { volume: isPerson(cue.seat) ? 1 : 0.4 });
    case 'kicked':
    case 'tunnelled':
      puff();
      return stage.sound(cue.kind === 'kicked' ? sounds.bounce : sounds.whoosh);
    case 'rockfall':
      if (cue.cell === FALL_ORDER[0]) effects.shout(t('Cave-in!'), { color: '#ff8a5c' });
      puff();
      effects.shake(2);
      return stage.sound(sounds.thud, { volume: 0.5 });
    case 'found':
      effects.ring(spot, { color: at(cast, cue.seat).color, radius: 32 });
      if (!isPerson(cue.seat)) return;
      effects.float(spot, FIND_WORDS[cue.find], { size: 15 });
      return stage.sound(sounds.coin);
    case 'blast':
      for (const cell of cue.rocks)
        effects.burst(spotOf(cell), {
          colors: [rock, floor],
          form: 'shard',
          count: 9,
          reach: 48,
          fall: 50,
          size: 7,
        });
      effects.burst(spot, {
        colors: ['#5c4f66', '#8a7a8f'],
        form: 'puff',
        count: 6,
        reach: 36,
        delayMs: 220,
      });
      effects.shake(5);
      stage.sound(BOOM);
      if (cue.bends > 0) stage.sound(CHIME);
      if (isPerson(cue.seat) && cue.rocks.length > 1)
        effects.float(spot, t('{count} rocks!', { count: cue.rocks.length }), {
          color: '#ffe45c',
          size: 18,
        });
      return;
    case 'saved':
      effects.play(800, (pen, share) =>
        placed(
          pen,
          { x: spot.x + 40 * share, y: spot.y - 24 - 70 * thereAndBack(share), angle: share * 9 },
          () => drawHat(pen, at(cast, cue.seat).color, ORIGIN),
        ),
      );
      if (isPerson(cue.seat)) effects.float(spot, t('Saved by the hat!'), { size: 16 });
      return stage.sound(sounds.clack);
    case 'out': {
      const { name } = at(state.moles, cue.seat);
      effects.play(1400, (pen, share) => {
        const flight = Math.max(0, share * 2 - 1);
        const place = xy(spot.x, spot.y - 8 - 150 * flight * flight);
        placed(
          pen,
          { ...place, angle: flight * 7, scale: 1.15, opacity: 1 - flight * flight },
          () => drawMole(pen, name, { gaze: ORIGIN, hasHat: false, isSinged: true }),
        );
      });
      if (isPerson(cue.by))
        effects.float(spot, cue.isBent ? t('Bank shot!') : t('Knockout!'), {
          color: '#ffe45c',
          size: 24,
        });
      if (isPerson(cue.seat)) stage.rumble(1, 250);
      stage.sound(SQUEAK);
    }
  }
}

import { at, range, type Vec, vec } from '@playloft/engine/rules';
import { disc, formatScore, placed, sounds, type Stage, xy } from '@playloft/engine/stage';
import { raised } from '../../kits/outdoors/view/points';
import { t } from '../messages';
import type { Move } from '../rules';
import type { Cue, State } from '../state';
import { OIL, PAINTS } from './models';
import { SOUNDS } from './noises';
import type { Scene } from './scene';

/** Oil on her goggles, off to one side, which runs down and clears. */
function smear({ effects, size, state }: Stage<State, Move>): void {
  const spot = xy(size.width * (state.ticks % 2 ? 0.2 : 0.8), size.height * 0.36);
  effects.play(1300, (pen, share) =>
    placed(
      pen,
      { x: spot.x, y: spot.y + 50 * share * share, opacity: Math.min(0.9, 3 * (1 - share)) },
      () => {
        disc(pen, xy(0, 0), 52, OIL);
        for (const drop of range(9))
          disc(pen, vec.fromAngle(drop * 2.4, 44 + 6 * drop), 24 - 2.2 * drop, OIL);
      },
    ),
  );
}

export function react(stage: Stage<State, Move>, scene: Scene, cue: Cue): void {
  const { diorama } = scene;
  const { width, height } = stage.size;
  const spray = (spot: Vec, up: number, color: string, count: number, spread = 4): void =>
    diorama.emit(
      { at: raised(spot, up), color, size: 0.16, lifeMs: 550, spread, gravity: 9 },
      count,
    );
  const puddle = (spot: Vec, scale: number): void =>
    scene.stain({ ...spot, height: 0 }, { ...spot, height: 9 }, scale);
  const nearness = (spot: Vec): number =>
    Math.max(0.15, 1 - vec.distance(spot, stage.state.player) / 25);

  switch (cue.kind) {
    case 'fire':
      return stage.sound(SOUNDS.phut);
    case 'splat':
      if (cue.ball.from !== 'foe') scene.stain(cue.ball, cue.before);
      return spray(cue.before, cue.before.height, cue.ball.from === 'foe' ? OIL : PAINTS[0], 3);
    case 'hit':
    case 'blocked':
      spray(cue.at, cue.at.height, cue.from === 'foe' ? OIL : PAINTS[0], 6);
      if (cue.from !== 'player') return;
      if (cue.kind === 'hit')
        stage.effects.ring(xy(width / 2, height / 2), { color: '#ffffff', radius: 24 });
      return stage.sound(cue.kind === 'hit' ? SOUNDS.splat : SOUNDS.tink);
    case 'shot':
      return stage.sound(SOUNDS.glug, { volume: nearness(cue.at) });
    case 'enter':
    case 'shutdown':
      return spray(cue.at, 1.2, '#dfe4f2', 20);
    case 'painted':
      stage.sound(SOUNDS.bleep, { step: Math.min(8, cue.streak) });
      for (const color of PAINTS) spray(cue.at, 1.5, color, 10, 6);
      puddle(cue.at, 2.4);
      return stage.effects.float(xy(width / 2, height / 2 - 50), `+${formatScore(cue.points)}`, {
        size: 18 + 3 * Math.min(5, cue.streak),
        color: at(PAINTS, 1),
      });
    case 'burst':
      stage.sound(sounds.crash, { volume: nearness(cue.at) });
      stage.effects.shake(6);
      for (const color of PAINTS) spray(cue.at, 1, color, 30, 13);
      return puddle(cue.at, 6);
    case 'hurt':
      stage.sound(sounds.thud);
      stage.effects.shake(9);
      stage.rumble(1, 200);
      return smear(stage);
    case 'heal':
      return stage.sound(sounds.coin);
    case 'wave':
      return stage.effects.shout(t('Wave {wave}', { wave: cue.wave }), {
        color: PAINTS[1],
        size: 34,
        y: 140,
      });
    case 'won':
      stage.sound(sounds.cheer);
      return stage.effects.confetti();
  }
}

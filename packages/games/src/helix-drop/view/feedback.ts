import type { Point } from '@playloft/engine/3d';
import { formatScore, sounds, type Stage, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import type { Cue, Move, State } from '../rules';
import { PLUMAGE } from './birds';
import { SOUNDS } from './noises';
import type { Scene } from './scene';

export function react(
  stage: Stage<State, Move>,
  { diorama, wood }: Scene,
  bird: Point,
  cue: Cue,
): void {
  const spot = diorama.onStage(bird) ?? xy(0, 0);
  const throwBits = (color: string, count: number, spread: number): void =>
    diorama.emit(
      {
        at: { ...bird, y: bird.y - 0.4 },
        color,
        size: 0.14,
        lifeMs: 600,
        spread,
        gravity: 9,
        velocity: { x: 0, y: 2, z: 0 },
      },
      count,
    );

  switch (cue.kind) {
    case 'bounce':
      stage.sound(
        cue.slice === 'brittle' ? sounds.clack : SOUNDS.boing,
        cue.slice === 'toadstool' ? { step: 6 } : {},
      );
      return throwBits(
        cue.slice === 'brittle' ? '#cfa468' : wood.leaf,
        cue.slice === 'leaf' ? 5 : 18,
        2.5,
      );
    case 'pass':
      stage.sound(SOUNDS.rustle, { step: Math.min(cue.dive, 10) });
      return stage.effects.float(xy(spot.x + 62, spot.y - 30), `+${formatScore(cue.points)}`, {
        size: 16 + 2 * Math.min(cue.dive, 8),
        color: cue.dive > 2 ? '#ffd23f' : '#ffffff',
      });
    case 'charged':
      return stage.sound(SOUNDS.whistle);
    case 'smash':
      stage.sound(SOUNDS.timber);
      stage.effects.shake(7);
      stage.rumble(0.7, 140);
      stage.effects.ring(spot, { color: '#ffd23f', radius: 120 });
      return throwBits(wood.leaf, 45, 8);
    case 'clang':
      stage.sound(sounds.thud);
      return throwBits('#ffffff', 14, 5);
    case 'hurt':
      stage.sound(SOUNDS.squawk);
      stage.effects.shake(9);
      stage.rumble(1, 200);
      return throwBits(PLUMAGE[stage.state.bird].back, 26, 5);
    case 'chick':
      stage.sound(SOUNDS.peep, { step: cue.chicks });
      stage.effects.shout(t('Points ×{times}', { times: cue.chicks + 1 }), {
        color: '#ffd932',
        size: 30,
        y: 110,
      });
      return throwBits('#ffd932', 18, 4);
    case 'nest':
      stage.sound(sounds.cheer);
      return stage.effects.confetti();
  }
}

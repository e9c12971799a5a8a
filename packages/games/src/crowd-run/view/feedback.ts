import { at } from '@playloft/engine/rules';
import { formatScore, sounds, type Stage, xy } from '@playloft/engine/stage';
import { PLACES } from '../crowd';
import { t } from '../messages';
import type { Cue, Move, State } from '../rules';
import { written } from './labels';
import { SOUNDS } from './noises';
import type { Scene } from './scene';

export function react(stage: Stage<State, Move>, scene: Scene, cue: Cue): void {
  const { x, z, clubZ, ticks, row, rows } = stage.state;
  const { width, height } = stage.size;
  const sparkle = (color: string, count: number, ahead = 0, side = z): void =>
    scene.diorama.emit(
      { at: { x: x + ahead, y: 1, z: side }, color, size: 0.2, lifeMs: 600, spread: 7, gravity: 8 },
      count,
    );

  switch (cue.kind) {
    case 'gates':
      stage.sound(cue.count > cue.before ? SOUNDS.horn : sounds.sigh, { step: 2 * cue.gains });
      sparkle(cue.count > cue.before ? '#8ae6ff' : '#ff6b7a', 30, 2);
      cue.passed.forEach(({ sum, entered, left }, line) =>
        stage.effects.float(
          xy(width / 2, height * 0.42 + 32 * line),
          `${formatScore(entered)} ${written(sum, ' ')} = ${formatScore(left)}`,
          { size: 26, color: left > entered ? '#ffffff' : '#ffb0b8' },
        ),
      );
      if (cue.gains > 1)
        stage.effects.shout(t('Both gates!'), { color: '#ffd23f', size: 30, y: 100 });
      return;
    case 'fell': {
      const place = at(PLACES, cue.figure);
      if (cue.figure % 3 === 0) stage.sound(SOUNDS.yelp);
      const rise = rows[row]?.kind === 'bridge' ? 0 : 8;
      return scene.fling(
        { x: x + place.x, y: 0, z: z + place.z },
        { x: rise, y: rise, z: (rise * (z + place.z)) / 4 },
      );
    }
    case 'dodged':
      stage.sound(sounds.coin);
      return stage.effects.float(xy(width / 2, height * 0.45), t('No one lost!'), {
        color: '#8affc0',
        size: 22,
      });
    case 'clash':
      stage.sound(SOUNDS.clash);
      scene.fling({ x: x + 1, y: 0.5, z }, { x: 7, y: 11, z: 2 * Math.sin(ticks) - z });
      return sparkle('#ffffff', 3, 3);
    case 'routed':
      return stage.sound(SOUNDS.horn, { step: 3 });
    case 'club':
      stage.sound(SOUNDS.wallop);
      stage.effects.shake(cue.lost > 0 ? 12 : 6);
      stage.rumble(0.8, 180);
      if (cue.lost > 0)
        stage.effects.float(
          xy(width / 2, height * 0.55),
          written({ sign: 'minus', by: cue.lost }),
          { color: '#ff8a8a', size: 30 },
        );
      return sparkle('#f5e3b8', 40, 1, clubZ);
    case 'toppled':
      stage.sound(SOUNDS.wallop, { delayMs: 450 });
      stage.sound(sounds.cheer);
      return stage.effects.confetti();
  }
}

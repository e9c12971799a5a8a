import { vec } from '@playloft/engine/rules';
import {
  disc,
  fade,
  formatScore,
  line,
  placed,
  sounds,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawPuppet } from '../../kits/puppets/view/puppet';
import { centreOfCell } from '../beaches';
import { t } from '../messages';
import type { Move } from '../rules';
import type { Cue, State } from '../state';
import { HELPER_ART, TOWER_ART } from './buildings';
import { PAT, SHOTS, SURF } from './noises';
import { shoreOf } from './shore';

function showShot(
  stage: Stage<State, Move>,
  { tower, cell, at: marks }: Extract<Cue, { kind: 'shot' }>,
): void {
  const { place, unit } = shoreOf(stage.size);
  const from = vec.add(place(centreOfCell(cell)), xy(0, -0.4 * unit));
  const { color } = TOWER_ART[tower];
  const sound = SHOTS[tower];
  if (sound) stage.sound(sound);
  if (tower === 'bucket') return;
  stage.effects.play(130, (pen, share) => {
    for (const to of marks.map(place)) {
      const kink = (along: number, side: number): { x: number; y: number } =>
        vec.add(vec.mix(from, to, along), xy(side, -side));
      if (tower === 'jar')
        line(pen, [from, kink(0.35, 6), kink(0.65, -6), to], fade('#5cd61f', 1 - share), 4);
      else {
        line(
          pen,
          [vec.mix(from, to, Math.max(0, share - 0.35)), vec.mix(from, to, share)],
          '#ffffffb0',
          3,
        );
        disc(pen, vec.mix(from, to, share), tower === 'sling' ? 3.5 : 5, {
          fill: color,
          stroke: '#251a3f',
          width: 1.2,
        });
      }
    }
  });
}

export function react(stage: Stage<State, Move>, cue: Cue): void {
  const { effects, size, state } = stage;
  const { place, unit } = shoreOf(size);
  switch (cue.kind) {
    case 'shot':
      return showShot(stage, cue);
    case 'built':
      stage.sound(PAT, { step: cue.rank });
      return effects.burst(place(centreOfCell(cue.cell)), {
        colors: ['#f5c469', '#fff3d0'],
        form: 'puff',
        count: 10,
        reach: 34,
      });
    case 'splash':
      return effects.ring(place(cue.at), { color: '#3fb5ff', radius: cue.radius * unit });
    case 'inked':
      stage.sound(sounds.whoosh, { volume: 0.4 });
      return effects.burst(place(centreOfCell(cue.cell)), {
        colors: ['#3a2a66'],
        count: 8,
        reach: 28,
      });
    case 'beaten':
      stage.sound(sounds.pop, { volume: 0.4 });
      effects.burst(place(cue.at), {
        colors: ['#ffffff', '#8ae6ff'],
        count: cue.foe === 'lobster' ? 40 : 5,
        reach: 24,
      });
      return effects.float(place(cue.at), `+${formatScore(cue.shells)}`, {
        size: 13,
        color: '#ffe0ea',
      });
    case 'wave':
      stage.sound(SURF);
      return effects.shout(
        cue.isHighTide ? t('High tide!') : t('Wave {wave}', { wave: state.wave }),
        { color: cue.isHighTide ? '#8ae6ff' : '#ffd23f', size: 32 },
      );
    case 'calm':
      stage.sound(state.next.length > 0 ? sounds.coin : sounds.cheer);
      return state.next.length > 0
        ? effects.shout(t('+{shells} shells', { shells: cue.shells }), {
            color: '#ffc2d6',
            size: 26,
          })
        : effects.confetti();
    case 'sold':
      return stage.sound(sounds.coin);
    case 'breach':
      stage.sound(sounds.crash, { volume: 0.5 });
      stage.rumble(0.6, 120);
      return effects.shake(6);
    case 'helper':
      stage.sound(sounds.whoosh);
      return effects.play(700, (pen, share) =>
        placed(
          pen,
          {
            x: size.width * (1.3 * share - 0.15),
            y: size.height * (0.7 - 0.3 * Math.abs(Math.sin(6 * share))),
            scale: 1.6,
            angle: 5 * share,
          },
          () => drawPuppet(pen, HELPER_ART[state.helper]),
        ),
      );
  }
}

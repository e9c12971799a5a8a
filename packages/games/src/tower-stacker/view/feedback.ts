import { vec } from '@playloft/engine/rules';
import {
  type Camera,
  easeOut,
  fade,
  placed,
  polygon,
  type Sound,
  sounds,
  xy,
} from '@playloft/engine/stage';
import { t } from '../messages';
import { topOf } from '../rules';
import type { Cue } from '../state';
import { drawStorey, middleOf, outlineOf, STOREY, type TowerStage } from './storey';

const SETTLE: Sound = { frequency: 120, volume: 0.8, release: 0.14, slide: -1, noise: 0.6 };
const RING: Sound = { frequency: 392, volume: 0.5, wave: 'triangle', sustain: 0.04, release: 0.5 };

function tumble(
  stage: TowerStage,
  camera: Camera,
  { piece, storey, isWhole }: Cue & { kind: 'fell' },
): void {
  const { style } = stage.state;
  const middle = middleOf(piece, (storey + 0.5) * STOREY);
  const side = Math.sign(middle.x - middleOf(topOf(stage.state), 0).x);
  stage.effects.play(900, (pen, share) =>
    camera.look(pen, () =>
      placed(
        pen,
        {
          x: middle.x + 90 * side * share,
          y: middle.y + 520 * share ** 2,
          angle: 1.4 * side * share ** 2,
          opacity: 1 - share ** 3,
        },
        () =>
          placed(pen, vec.scale(middle, -1), () => drawStorey(pen, piece, storey, style, false)),
      ),
    ),
  );
  stage.effects.burst(camera.toStage(middle), {
    colors: ['#fff6e2', '#d9c7b0'],
    form: 'puff',
    count: 7,
    reach: 40,
  });
  stage.sound(isWhole ? sounds.crash : sounds.clack);
  if (isWhole) stage.rumble(0.7, 250);
}

export function react(stage: TowerStage, camera: Camera, cue: Cue): void {
  if (cue.kind === 'fell') return tumble(stage, camera, cue);
  const { effects } = stage;
  const { storey, fit, streak, tenants } = cue;
  const top = topOf(stage.state);
  const middle = camera.toStage(middleOf(top, storey * STOREY));
  effects.float(vec.add(middle, xy(0, 50)), `+${tenants}`, {
    size: 20,
    color: streak > 0 ? '#ffe14d' : '#ffffff',
  });
  stage.sound(SETTLE);
  if (streak === 0) return effects.shake(2);
  const corners = outlineOf(top, storey * STOREY).map((corner) => camera.toStage(corner));
  effects.play(480, (pen, share) =>
    polygon(
      pen,
      corners.map((corner) => vec.mix(middle, corner, 1 + 0.5 * easeOut(share))),
      { stroke: fade('#ffffff', 1 - share), width: 4 },
    ),
  );
  stage.sound(RING, { step: Math.min(streak, 12) });
  if (fit === 'balcony') effects.shout(t('Balcony!'), { size: 32, y: 80 });
  else if (streak > 1) effects.shout(t('Perfect ×{streak}', { streak }), { size: 26, y: 80 });
}

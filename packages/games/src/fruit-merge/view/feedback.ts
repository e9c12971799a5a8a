import { at, vec } from '@playloft/engine/rules';
import {
  centreOf,
  easeInOut,
  placed,
  type Sound,
  sounds,
  thereAndBack,
} from '@playloft/engine/stage';
import { FRUITS } from '../fruits';
import { t } from '../messages';
import type { Cue } from '../state';
import { SKINS } from './fruit-art';
import type { Layout, PantryStage } from './layout';
import { stampPiece } from './scene';

const PLOP: Sound = { frequency: 190, volume: 0.7, release: 0.08, slide: -2, muffle: 700 };
const SQUISH: Sound = { frequency: 300, volume: 0.7, release: 0.16, slide: 5, noise: 0.5 };
const TILL: Sound = {
  frequency: 1320,
  volume: 0.45,
  sustain: 0.05,
  release: 0.5,
  jump: 440,
  jumpAfter: 0.09,
};
const CRUMBS = {
  cracked: { colors: ['#b57f49', '#f2d3a7'], form: 'shard', sound: sounds.clack },
  thawed: { colors: ['#d9f6ff', '#ffffff'], form: 'spark', sound: sounds.pick },
  ripened: { colors: ['#ffc21f', '#fff3b0'], form: 'spark', sound: sounds.coin },
} as const;
const FLIGHT_MS = 420;

function celebrateMerge(
  stage: PantryStage,
  { camera }: Layout,
  cue: Cue & { kind: 'merged' },
): void {
  const { effects } = stage;
  const { size, chain, points } = cue;
  const { radius, name } = at(FRUITS, size);
  const spot = camera.toStage(cue.at);
  const colors = [at(SKINS, size), at(SKINS, size - 1), '#ffffff'];
  effects.burst(spot, { colors, count: 8 + 2 * size, reach: radius * 2.4, size: 2.5 + size * 0.5 });
  effects.ring(spot, { radius: radius * 1.5 });
  effects.float(spot, `+${points}`, {
    size: 14 + 2 * chain,
    color: chain > 1 ? '#ffe14d' : '#ffffff',
  });
  stage.sound(SQUISH, { step: chain + size - 2 });
  if (size >= 6) effects.shake(size - 3);
  if (chain >= 3)
    effects.shout(t('Chain ×{chain}', { chain }), { size: 34, y: stage.size.height * 0.28 });
  else stage.announce(name);
}

function handOver(stage: PantryStage, layout: Layout, cue: Cue & { kind: 'served' }): void {
  const [from, to] = [layout.camera.toStage(cue.at), centreOf(at(layout.windows, cue.window))];
  const radius = at(FRUITS, cue.size).radius * layout.camera.zoom;
  stage.effects.play(FLIGHT_MS, (pen, share) => {
    const { x, y } = vec.mix(from, to, easeInOut(share));
    placed(pen, { x, y: y - 70 * thereAndBack(share), angle: 5 * share }, () =>
      stampPiece(
        stage,
        pen,
        { kind: 'fruit', size: cue.size },
        radius + (20 - radius) * share,
        'glad',
      ),
    );
  });
  stage.effects.burst(to, { colors: ['#ff5d8f', '#ffe14d'], form: 'spark', delayMs: FLIGHT_MS });
  stage.effects.float(to, `+${cue.points}`, { color: '#ffe14d', size: 24, delayMs: FLIGHT_MS });
  stage.sound(TILL, { delayMs: FLIGHT_MS });
}

export function react(stage: PantryStage, layout: Layout, cue: Cue): void {
  const { effects } = stage;
  if (cue.kind === 'dropped') stage.sound(sounds.tap);
  else if (cue.kind === 'landed') {
    if (cue.speed > 150) stage.sound(PLOP, { volume: Math.min(1, cue.speed / 800) });
  } else if (cue.kind === 'merged') celebrateMerge(stage, layout, cue);
  else if (cue.kind === 'served') handOver(stage, layout, cue);
  else if (cue.kind === 'closed') effects.shout(t('All served!'));
  else if (cue.kind === 'blast') {
    const spot = layout.camera.toStage(cue.at);
    effects.burst(spot, { colors: ['#ff2e1f', '#ffb02e'], form: 'puff', size: 16, reach: 70 });
    effects.ring(spot, { color: '#ffb02e', radius: 90 });
    effects.shake(9);
    stage.rumble(0.7, 180);
    stage.sound(sounds.crash);
  } else {
    const { sound, ...style } = CRUMBS[cue.kind];
    effects.burst(layout.camera.toStage(cue.at), style);
    stage.sound(sound);
  }
}

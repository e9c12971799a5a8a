/** The sounds and flourishes for each cue. */
import { createRng, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import { disc, fade, line, ORIGIN, placed, sounds, thereAndBack, xy } from '@playloft/engine/stage';
import type { Gift } from '../comets';
import { t } from '../messages';
import type { Cue } from '../state';
import { PLANET_NAMES, waveAt } from '../waves';
import { colorOf, drawComet } from './comet-art';
import { cameraFor, gunHeight, type SpinStage, spotOf } from './layout';
import { HUES } from './ring';

const GIFT_NEWS: Record<Gift, string> = {
  slow: t('Slow time'),
  nova: t('Nova ready'),
  prism: t('Prism: one free miss'),
  mend: t('Heart mended'),
};
const CONFETTI = HUES.map(({ color }) => color);
const RETURN_MS = 220;

function raiderSpot({ size }: SpinStage): Vec {
  return cameraFor(size).toStage(xy(0, -gunHeight(size) - 20));
}

function meet(stage: SpinStage, { comet, points }: Extract<Cue, { comet: unknown }>): void {
  const { effects, state, size } = stage;
  const camera = cameraFor(size);
  const place = spotOf(stage, comet, Math.max(0, comet.ticksLeft));
  const spot = camera.toStage(place);
  const color = colorOf(comet);
  const colors = comet.kind === 'rainbow' ? CONFETTI : [color, '#ffffff'];
  const form = points > 0 && comet.kind !== 'icy' ? 'spark' : 'shard';
  effects.burst(spot, { colors, form, count: 16, reach: 75, fall: 0 });
  if (points === 0) {
    effects.shake(9);
    return stage.sound(sounds.crash, { volume: 0.6 });
  }
  effects.ring(spot, { color });
  effects.float(spot, comet.kind === 'rock' ? t('Yum! +{points}', { points }) : `+${points}`);
  stage.sound(sounds.note, { step: state.streak % 10 });
  if (comet.kind === 'rock')
    effects.play(RETURN_MS, (pen, share) =>
      camera.look(pen, () =>
        placed(pen, { ...vec.mix(place, xy(0, 13), share), scale: 1 - 0.7 * share }, () =>
          drawComet(pen, comet, vec.angleOf(place)),
        ),
      ),
    );
  if (comet.gift) {
    effects.float(camera.toStage(xy(0, 130)), GIFT_NEWS[comet.gift], { color: '#ffe9a3' });
    stage.sound(sounds.coin);
  }
  if (!waveAt(state.wave).raider) return;
  const target = raiderSpot(stage);
  effects.play(RETURN_MS, (pen, share) => {
    const head = vec.mix(spot, target, share);
    line(pen, [vec.mix(spot, target, 0.6 * share), head], color, 6);
    disc(pen, head, 6, '#ffffff');
  });
  effects.burst(target, { colors, form: 'spark', reach: 60, delayMs: RETURN_MS });
}

/** The stars streak past on the way to a new planet. */
function warp({ effects, size }: SpinStage): void {
  const rng = createRng(7);
  const streaks = range(48).map(() => vec.fromAngle(rng.range(0, TAU), rng.range(70, 260)));
  effects.play(1000, (pen, share) =>
    cameraFor(size).look(pen, () => {
      const color = fade('#ffffff', 0.8 * thereAndBack(share));
      for (const from of streaks)
        line(pen, [vec.scale(from, 1 + share), vec.scale(from, 1 + 2.2 * share)], color, 2);
    }),
  );
}

function announceWave(stage: SpinStage): void {
  const { effects, state, size } = stage;
  const { planet, news } = waveAt(state.wave);
  const arrives = planet !== waveAt(state.wave - 1).planet;
  const style = { size: 32, y: size.height * 0.22 };
  effects.shout(arrives ? t('Planet {name}', { name: PLANET_NAMES[planet] }) : news, style);
  stage.announce(t('{planet}: {news}', { planet: PLANET_NAMES[planet], news }));
  stage.sound(arrives ? sounds.whoosh : sounds.coin);
  if (arrives) warp(stage);
}

export function react(stage: SpinStage, cue: Cue): void {
  const { effects, size } = stage;
  switch (cue.kind) {
    case 'turned':
      return stage.sound(sounds.tap);
    case 'wave':
      return announceWave(stage);
    case 'met':
    case 'blasted':
      return meet(stage, cue);
    case 'nova':
      for (const delayMs of [0, 90, 180])
        effects.ring(cameraFor(size).toStage(ORIGIN), { color: '#ffe9a3', radius: 280, delayMs });
      effects.shake(5);
      return stage.sound(sounds.whoosh);
    case 'beaten': {
      const spot = raiderSpot(stage);
      effects.burst(spot, { colors: ['#ffd22e', '#ff9433'], form: 'puff', size: 22, reach: 70 });
      effects.burst(spot, { colors: CONFETTI, form: 'shard', count: 40, reach: 190, size: 7 });
      effects.float(
        cameraFor(size).toStage(xy(0, 150)),
        t('Raider down! +{points}', { points: cue.points }),
        {
          color: '#ffd22e',
          size: 24,
        },
      );
      effects.shake(10);
      return stage.sound(sounds.cheer);
    }
  }
}

import { type Vec, vec } from '@playloft/engine/rules';
import { type Camera, disc, easeOut, fade, type Pen, placed, sounds } from '@playloft/engine/stage';
import { drawCar } from '../../kits/cars/view/car';
import { keptBody } from '../../kits/cars/view/motion';
import { t } from '../messages';
import type { Cue, Loot, Pursuer } from '../state';
import { heatAt, POINTS } from '../tuning';
import { drawFireball, LIVERIES, LOOT_COLORS } from './art';
import { PALETTE } from './desert';
import { lookOf } from './lands';
import type { ChaseStage } from './layout';

const LOOT_WORDS: Record<Loot, string> = {
  gold: `+${POINTS.gold}`,
  nitro: t('Nitro! Ram them'),
  shockwave: t('Shockwave!'),
  spanner: t('Repaired'),
};

/** Turns cues into sound and spectacle. What it starts stays put on the sand as the camera moves. */
export function createReactions(stage: ChaseStage, camera: () => Camera): (cue: Cue) => void {
  const { effects } = stage;

  function playOnSand(durationMs: number, paint: (pen: Pen, age: number) => void): void {
    effects.play(durationMs, (pen, age) => camera().look(pen, () => paint(pen, age)));
  }

  function explode(at: Vec, metres: number): void {
    playOnSand(750, (pen, age) =>
      placed(pen, { x: at.x, y: at.y, scale: metres }, () => drawFireball(pen, age)),
    );
    effects.burst(camera().toStage(at), {
      colors: [PALETTE.ink, '#ff9a1f'],
      form: 'shard',
      size: 3,
      reach: 70,
      fall: 0,
    });
    effects.shake(metres);
  }

  function tumble(pursuer: Pursuer): void {
    const livery = { model: LIVERIES[pursuer.breed].model, color: '#3b3238' };
    playOnSand(1500, (pen, age) => {
      const spot = vec.add(pursuer, vec.scale(pursuer.velocity, 0.45 * easeOut(age)));
      const pose = { ...spot, angle: pursuer.angle + 5 * easeOut(age) };
      placed(pen, { opacity: Math.min(1, 3 * (1 - age)) }, () =>
        drawCar(pen, pose, livery, keptBody(stage)),
      );
    });
    explode(pursuer, 3.6);
  }

  function shockwave(at: Vec, metres: number): void {
    playOnSand(500, (pen, age) => {
      const wave = {
        fill: fade(LOOT_COLORS.shockwave, 0.3 * (1 - age)),
        stroke: fade('#ffffff', 1 - age),
        width: 1,
      };
      disc(pen, at, metres * easeOut(age), wave);
    });
  }

  return (cue) => {
    const { state } = stage;
    const spot = camera().toStage('at' in cue ? cue.at : state.car);
    switch (cue.kind) {
      case 'wreck':
        tumble(cue.pursuer);
        stage.sound(sounds.crash, { volume: 0.6 });
        stage.sound(sounds.note, { step: state.chain });
        return effects.float(camera().toStage(cue.pursuer), `+${cue.points}`, { size: 22 });
      case 'blast':
        stage.sound(cue.fiery ? sounds.crash : sounds.whoosh);
        return (cue.fiery ? explode : shockwave)(cue.at, cue.metres);
      case 'pickup':
        stage.sound(cue.loot === 'gold' ? sounds.coin : sounds.pick);
        effects.burst(spot, { colors: [LOOT_COLORS[cue.loot], '#ffffff'], form: 'spark' });
        return effects.float(spot, LOOT_WORDS[cue.loot], { color: LOOT_COLORS[cue.loot] });
      case 'hit':
        stage.sound(sounds.crash);
        stage.announce(t('Hit. {hearts} left', { hearts: state.hearts }));
        effects.shake(10);
        stage.rumble(1, 260);
        effects.ring(spot, { color: PALETTE.car, radius: 70 });
        if (state.hearts > 0) return;
        explode(cue.at, 4);
        return effects.shout(t('Busted!'), { color: '#ff4560', y: 110 });
      case 'bump':
        stage.sound(sounds.thud);
        return effects.burst(spot, { colors: ['#fff3d1'], form: 'puff', size: 9, reach: 30 });
      case 'cactus':
        stage.sound(sounds.pop, { volume: 0.5 });
        return effects.burst(spot, {
          colors: [lookOf(state.land).plant, '#8fd67a'],
          form: 'shard',
        });
      case 'close-call':
        stage.sound(sounds.whoosh);
        return effects.float(spot, t('Close call'), { size: 14 });
      case 'heat':
        [4, 2, 4, 2].forEach((step, beat) =>
          stage.sound(sounds.note, { step, delayMs: 150 * beat }),
        );
        return effects.shout(heatAt(state.ticks).news, { color: '#ff4560', size: 34, y: 90 });
    }
  };
}

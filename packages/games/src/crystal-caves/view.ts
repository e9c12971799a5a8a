/** Running and jumping by keys, pad or pointer, and the echoes of the cave. */
import { vec, type Vec } from '@playloft/engine/rules';
import { type Sound, sounds, type Stage, type View, xy } from '@playloft/engine/stage';
import { heldAxis } from '../kits/arcade/view/stick';
import { knackOf } from './crew';
import { t } from './messages';
import { caveIn, type Cue, type Move, type State } from './rules';
import { COLORS } from './view/figures';
import { cameraOn, drawScene, inUnits } from './view/scene';
import { TUNE } from './view/tune';

const PAD: View['pad'] = {
  left: [
    { action: 'left', label: t('Left', { context: 'steer' }) },
    { action: 'right', label: t('Right', { context: 'steer' }) },
  ],
  right: [{ action: 'up', label: t('Jump', { context: 'a button' }) }],
};
const FLOURISHES: Record<Cue['kind'], { sound: Sound; color: string; count: number }> = {
  jump: { sound: sounds.pick, color: '#ffffff90', count: 3 },
  land: { sound: { ...sounds.place, volume: 0.3 }, color: '#ffffff90', count: 5 },
  spring: { sound: { ...sounds.bounce, slide: 9, release: 0.25 }, color: '#3ddc97', count: 10 },
  stomp: { sound: sounds.pop, color: '#ff9a2b', count: 12 },
  mishap: { sound: sounds.crash, color: '#ff5a7a', count: 16 },
  crystal: { sound: sounds.note, color: COLORS.crystal, count: 8 },
  lantern: { sound: sounds.coin, color: COLORS.lamp, count: 16 },
};
/** A pointer steers when it is this far from the miner's feet, in stage units. */
const POINTER_GAP = { run: 14, jump: 55 };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let camera = cameraOn(stage, stage.state.miner);
  let pointer: Vec | undefined;
  let landedMs = -Infinity;

  function wanted(): Move {
    if (!pointer) return { run: heldAxis(stage), jump: stage.held('up') || stage.held('confirm') };
    const { x, y } = vec.subtract(pointer, camera.toStage(inUnits(stage.state.miner)));
    return { run: Math.abs(x) > POINTER_GAP.run ? Math.sign(x) : 0, jump: y < -POINTER_GAP.jump };
  }

  return {
    pad: PAD,
    draw(pen, frame) {
      camera = drawScene(stage, pen, frame, landedMs);
      stage.music(TUNE, 0.4 + (0.6 * stage.state.miner.x) / caveIn(stage.state).width);
    },
    steer() {
      const controls = wanted();
      if (!stage.fresh || controls.run !== 0 || controls.jump) stage.play(controls);
    },
    press(point) {
      const lift = (): void => void (pointer = undefined);
      pointer = point;
      return { move: (next) => void (pointer = next), release: lift, cancel: lift };
    },
    cue({ kind, spot }) {
      const { sound, color, count } = FLOURISHES[kind];
      const point = camera.toStage(inUnits(spot));
      stage.sound(sound, kind === 'crystal' ? { step: stage.state.taken.length % 8 } : undefined);
      stage.effects.burst(point, {
        colors: [color],
        count,
        form: kind === 'crystal' ? 'spark' : 'puff',
        size: 4,
        reach: 12 + 3 * count,
        durationMs: 400,
      });
      if (kind === 'land') landedMs = stage.timeMs;
      if (kind === 'mishap') {
        stage.effects.shake(8);
        stage.rumble(0.8, 200);
      }
      if (kind === 'lantern') stage.effects.float(point, t('Checkpoint'), { color });
    },
    coach() {
      const { height, touch } = stage.size;
      const words = touch
        ? t('Run right. Hold Jump to go higher')
        : t('Arrows run. Hold Up to jump higher');
      const path = touch
        ? [xy(126, height - 50)]
        : [xy(5, 7.5)].map((spot) => camera.toStage(inUnits(spot)));
      return stage.fresh ? { words, path } : undefined;
    },
    summary() {
      const { hearts, taken } = stage.state;
      const total = caveIn(stage.state).crystals.length;
      const facts = [
        [t('Crystals'), t('{count} of {total}', { count: taken.length, total })],
        [t('Hearts', { context: 'lives' }), `${hearts}`],
      ] as const;
      return hearts === 0
        ? { title: t('Lost in the dark'), facts }
        : {
            title: t('Daylight!'),
            stars:
              1 +
              Number(taken.length >= 0.75 * total) +
              Number(hearts === knackOf(stage.state.who).hearts),
            facts,
          };
    },
  };
}

/** The race, seen from beside her. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  type Pen,
  placed,
  progress,
  type Rect,
  rect,
  scatter,
  shape,
  type Stage,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { DUST_STREAK, type Move, type State, textOf } from '../rules';
import { drawAcacia, drawFinish, drawOstrich, plumesOf } from './savannah';

const RIVAL_PLUMES = ['#3a3550', '#1f9c94', '#a8683a'];
/** Stage units for each key. */
const STRIDE = 26;

export function drawRace(
  stage: Stage<State, Move>,
  pen: Pen,
  track: Rect,
  stumbledMs: number,
): void {
  const { state, tweens, timeMs } = stage;
  const { width } = stage.size;
  const own = tweens.chase('own', state.typed, 170);
  const left = width * 0.42;
  /** The line is out of sight until there is a text. */
  const length = textOf(state).length || width;
  const laneAt = (lane: number): number => track.y + (track.height * (lane + 0.75)) / 4.1;
  const scale = track.height / 125;
  const scrolled = (x: number, share: number): number => {
    const span = width + 160;
    return ((((x - own * STRIDE * share) % span) + span) % span) - 80;
  };
  for (const tree of range(4))
    placed(
      pen,
      { x: scrolled(tree * 233, 0.25), y: track.y + 2, scale: 0.7 + 0.2 * (tree % 3) },
      () => drawAcacia(pen),
    );
  for (const spot of scatter(rect(0, track.y + 6, width + 160, track.height), 26))
    placed(pen, { x: scrolled(spot.x, 1), y: spot.y }, () =>
      shape(pen, 'M-4 0l-3-7M0 0v-9M4 0l3-7', { stroke: '#a8862e', width: 1.6 }),
    );
  drawFinish(pen, rect(left + (length - own) * STRIDE + 20, track.y, 22, track.height));

  state.rivals.forEach((typed, lane) => {
    // Far rivals are drawn nearer than they are, so that they stay in sight.
    const x =
      left + width * 0.38 * Math.tanh(((typed - own) * STRIDE) / (width * 1.2)) + 34 * (3 - lane);
    placed(pen, { x, y: laneAt(lane), scale: scale * (0.62 + 0.05 * lane) }, () =>
      drawOstrich(pen, at(RIVAL_PLUMES, lane), {
        stride: state.clock / 5 + 2 * lane,
        effort: state.hasBegun ? 0.8 : 0,
      }),
    );
  });
  if (state.streak >= DUST_STREAK) {
    for (const puff of range(8)) {
      const age = (timeMs / 700 + puff / 8) % 1;
      disc(
        pen,
        xy(left - 20 - 130 * age, laneAt(3) - 8 - 30 * age * (puff % 3)),
        6 + 20 * age,
        fade('#fff0cc', 0.8 * (1 - age)),
      );
    }
  }
  const effort = tweens.chase(
    'effort',
    state.hasBegun && state.clock - state.lastKeyTick < 50 ? 1 : 0,
    120,
  );
  const stumble = thereAndBack(progress(timeMs, stumbledMs, 320));
  placed(pen, { x: left, y: laneAt(3), scale: scale * 0.95 }, () =>
    drawOstrich(pen, plumesOf(state.look), {
      stride: own * 0.9 + state.clock / 9,
      effort,
      stumble,
      isOwn: true,
    }),
  );

  const course = rect(100, 20, width - 200, 6);
  box(pen, course, 3, '#6b3a3470');
  [...state.rivals, own].forEach((typed, lane) => {
    const spot = xy(course.x + course.width * Math.min(1, typed / length), 23);
    disc(pen, spot, lane < 3 ? 5 : 8, {
      fill: RIVAL_PLUMES[lane] ?? plumesOf(state.look),
      stroke: '#ffffff',
      width: 2,
    });
  });
}

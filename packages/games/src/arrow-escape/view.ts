import { at, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  drawBackdrop,
  fade,
  formatScore,
  inset,
  line,
  placed,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { wayOf } from '../kits/arcade/view/flicks';
import { cameraFitting } from '../kits/arcade/view/framing';
import { drawLives } from '../kits/arcade/view/tally';
import { deskFor, squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { t } from './messages';
import { HEARTS, type Move } from './rules';
import { freeTrains, lineAhead, pictureAt } from './sidings';
import type { Cue, State } from './state';
import {
  drawEngine,
  drawNursery,
  drawPatch,
  drawRug,
  drawTrain,
  PAINTS,
  SQUARE,
} from './view/yard';

const TOOT: Sound = {
  frequency: 440,
  volume: 0.35,
  wave: 'triangle',
  attack: 0.02,
  sustain: 0.08,
  release: 0.12,
  jump: 110,
  jumpAfter: 0.07,
};
const SQUARES_A_SECOND = 24;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { size, trains, picture, look, level } = stage.state;
  const camera = (): Camera =>
    cameraFitting(inset(rect(0, 0, size * SQUARE, size * SQUARE), -4), deskFor(stage.size).board);
  const spotOf = (cell: number): Vec =>
    vec.scale(xy((cell % size) + 0.5, Math.floor(cell / size) + 0.5), SQUARE);
  const standing = (): number[] =>
    range(trains.length).filter((train) => !stage.state.gone.includes(train));
  const paintOf = (train: number): string => at(PAINTS, train % PAINTS.length);
  let sighted: number | undefined;
  let hinted: number | undefined;

  /** The train, once it has gone this many squares. */
  function pathOf(train: number, gone: number): Vec[] {
    const spots = at(trains, train).map(spotOf);
    const pointAt = (behind: number): Vec => {
      const part = Math.max(0, Math.floor(behind));
      return vec.mix(at(spots, part), spots[part + 1] ?? at(spots, part), behind - part);
    };
    const corners = range(spots.length).filter(
      (part) => part > -gone && part < spots.length - 1 - gone,
    );
    return [-gone, ...corners, spots.length - 1 - gone].map(pointAt);
  }

  function trainAt(point: Vec): number | undefined {
    const spot = camera().toWorld(point);
    const gapTo = (train: number): number =>
      Math.min(...at(trains, train).map((cell) => vec.distance(spotOf(cell), spot)));
    return minBy(
      standing().filter((train) => gapTo(train) < SQUARE),
      gapTo,
    );
  }

  function react(cue: Cue): void {
    const { effects } = stage;
    [sighted, hinted] = [undefined, undefined];
    if (cue.kind === 'solved') return stage.sound(sounds.cheer);
    if (cue.kind === 'left') {
      const squares = 2 * size + at(trains, cue.train).length;
      effects.play((1000 * squares) / SQUARES_A_SECOND, (pen, share) =>
        camera().look(pen, () =>
          drawTrain(pen, pathOf(cue.train, squares * share ** 1.4), paintOf(cue.train)),
        ),
      );
      stage.announce(
        t('{trains, plural, one {# train is left} other {# trains are left}}', {
          trains: standing().length,
        }),
      );
      return stage.sound(TOOT, { step: cue.count % 8 });
    }
    const ahead = lineAhead(size, at(trains, cue.train));
    const cell = ahead.find((one) => at(trains, cue.into).includes(one)) ?? 0;
    const path = [at(at(trains, cue.train), 0), cell].map((one) => camera().toStage(spotOf(one)));
    effects.play(700, (pen, share) => line(pen, path, fade('#e01830', 1 - share), 6));
    effects.burst(at(path, 1), { colors: ['#ffe14d'], form: 'spark' });
    stage.nudge(at(path, 1), t('Blocked!'));
  }

  function labelOf(train: number): string {
    const [engine = 0, tender = 0] = at(trains, train);
    const way = {
      left: t('going left'),
      right: t('going right'),
      up: t('going up'),
      down: t('going down'),
    }[wayOf(vec.subtract(spotOf(engine), spotOf(tender)))];
    return squareLabel(size, engine, way);
  }

  const engineOf = (train: number): Vec => camera().toStage(spotOf(at(at(trains, train), 0)));

  return {
    draw(pen) {
      const { board, host } = deskFor(stage.size);
      const shown = sighted ?? hinted;
      stage.music(MORNING);
      drawBackdrop(stage, pen, (still, area) => {
        drawNursery(still, area);
        drawRug(still, inset(board, -6), look);
        camera().look(still, () => drawPatch(still, picture.map(spotOf), look));
      });
      camera().look(pen, () => {
        if (shown !== undefined)
          line(
            pen,
            [
              at(pathOf(shown, 0), 0),
              at(pathOf(shown, lineAhead(size, at(trains, shown)).length + 0.6), 0),
            ],
            fade(paintOf(shown), 0.35),
            24,
          );
        for (const train of standing()) drawTrain(pen, pathOf(train, 0), paintOf(train));
      });
      placed(pen, host, () => drawEngine(pen, (stage.timeMs / 900) % 1));
      drawLives(pen, xy(stage.size.width - 50, 22), HEARTS - stage.state.bumps, HEARTS);
    },
    cue: react,
    press(point) {
      const train = trainAt(point);
      sighted = train;
      if (train === undefined) return undefined;
      const letGo = (): undefined => (sighted = undefined);
      return {
        release: (end) => (trainAt(end) === train ? stage.play({ train }) : letGo()),
        cancel: letGo,
      };
    },
    targets: () =>
      standing().map((train) => ({
        id: `train ${train}`,
        label: labelOf(train),
        area: rectAround(engineOf(train), 30),
        focus: () => (sighted = train),
        choose: () => stage.play({ train }),
      })),
    coach() {
      if (hinted !== undefined)
        return { words: t('Nothing stands on this one’s line'), path: [engineOf(hinted)] };
      return stage.fresh ? { words: t('Send off a train whose way is clear') } : undefined;
    },
    hint: () => void ([hinted] = freeTrains(stage.state)),
    undone: () => (sighted = hinted = undefined),
    summary() {
      const stars = HEARTS - stage.state.bumps;
      return {
        title: stars > 0 ? pictureAt(level).name : t('Derailed!'),
        stars,
        facts: [[t('Trains sent'), formatScore(stage.state.gone.length)]],
      };
    },
  };
}

import { at, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  drawBackdrop,
  fade,
  formatScore,
  inset,
  line,
  ORIGIN,
  type Pen,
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
import { holdOn, readyTrains } from './holds';
import { blockerOf, lineAhead } from './lines';
import { t } from './messages';
import { pictureAt } from './pictures';
import { HEARTS, type Move } from './rules';
import { FIRST_LEVEL } from './sidings';
import type { Cue, State } from './state';
import { drawBend, drawTunnel } from './view/fittings';
import { drawHolds, HOLD_LESSONS } from './view/holds';
import { partOf, routeOf, spotOf as spotOn } from './view/route';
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
const NEWS: Partial<Record<number, string>> = {
  [FIRST_LEVEL.bend]: t('A bend turns a train to one side'),
  [FIRST_LEVEL.tunnel]: t('A train comes out of the tunnel’s other mouth'),
  [FIRST_LEVEL.signal]: HOLD_LESSONS.signal,
  [FIRST_LEVEL.lock]: HOLD_LESSONS.lock,
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { size, trains, fittings, picture, look, level } = stage.state;
  const camera = (): Camera =>
    cameraFitting(inset(rect(0, 0, size * SQUARE, size * SQUARE), -4), deskFor(stage.size).board);
  const spotOf = (cell: number): Vec => spotOn(size, cell);
  const standing = (): number[] =>
    range(trains.length).filter((train) => !stage.state.gone.includes(train));
  const paintOf = (train: number): string => at(PAINTS, train % PAINTS.length);
  let sighted: number | undefined;
  let hinted: number | undefined;

  function drawTunnels(pen: Pen): void {
    for (const fitting of fittings)
      if (fitting.kind === 'tunnel')
        placed(pen, spotOf(fitting.cell), () =>
          stage.cached(pen, `tunnel ${fitting.pair}`, rectAround(ORIGIN, 40), (sprite) =>
            drawTunnel(sprite, fitting.pair),
          ),
        );
  }

  /** Marks the line ahead of a train, or its first few squares. */
  function drawLine(
    pen: Pen,
    train: number,
    color: string,
    width: number,
    squares = Infinity,
  ): void {
    const engine = at(trains, train).length - 1;
    for (const { path } of partOf(
      routeOf(stage.state, at(trains, train), 1),
      engine,
      engine + squares,
    ))
      line(pen, path, color, width);
  }

  function sendOff(train: number): void {
    const { length } = at(trains, train);
    const route = routeOf(stage.state, at(trains, train), 2 * size + length);
    const squares = route.flat().length - route.length - length;
    stage.effects.play((1000 * squares) / SQUARES_A_SECOND, (pen, share) =>
      camera().look(pen, () => {
        const gone = squares * share ** 1.4;
        for (const { path, hasFront } of partOf(route, gone, gone + length - 1))
          drawTrain(pen, path, paintOf(train), hasFront);
        drawTunnels(pen);
      }),
    );
  }

  function reasonFor(train: number): string {
    const waiting = standing().filter((other) => blockerOf(stage.state, other) === train).length;
    return waiting > 0
      ? t('Its line is clear, and another waits behind it')
      : t('Nothing stands on this one’s line');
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
      sendOff(cue.train);
      stage.announce(
        t('{trains, plural, one {# train is left} other {# trains are left}}', {
          trains: standing().length,
        }),
      );
      return stage.sound(TOOT, { step: cue.count % 8 });
    }
    const ahead = lineAhead(stage.state, at(trains, cue.train)).cells;
    const reach = ahead.findIndex((one) => at(trains, cue.into).includes(one));
    const mouths = ahead
      .slice(0, reach)
      .filter((cell) => fittings.some((one) => one.kind === 'tunnel' && one.cell === cell));
    const spot = camera().toStage(spotOf(at(ahead, reach)));
    effects.play(700, (pen, share) =>
      camera().look(pen, () =>
        drawLine(pen, cue.train, fade('#e01830', 1 - share), 6, reach + 1 - mouths.length / 2),
      ),
    );
    effects.burst(spot, { colors: ['#ffe14d'], form: 'spark' });
    stage.nudge(spot, t('Blocked!'));
  }

  function send(train: number): void {
    const hold = holdOn(stage.state, train);
    sighted = undefined;
    if (hold) stage.nudge(engineOf(train), HOLD_LESSONS[hold.kind]);
    else stage.play({ train });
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
        camera().look(still, () => {
          drawPatch(still, picture.map(spotOf), look);
          for (const fitting of fittings)
            if (fitting.kind === 'bend')
              placed(still, spotOf(fitting.cell), () => drawBend(still, fitting.isRising));
        });
      });
      camera().look(pen, () => {
        if (shown !== undefined) drawLine(pen, shown, fade(paintOf(shown), 0.35), 24);
        for (const train of standing())
          drawTrain(pen, at(trains, train).map(spotOf), paintOf(train));
        drawTunnels(pen);
        drawHolds(pen, stage.state, spotOf);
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
        release: (end) => (trainAt(end) === train ? send(train) : letGo()),
        cancel: letGo,
      };
    },
    targets: () =>
      standing().map((train) => ({
        id: `train ${train}`,
        label: labelOf(train),
        area: rectAround(engineOf(train), 30),
        focus: () => (sighted = train),
        choose: () => send(train),
      })),
    coach() {
      if (hinted !== undefined) return { words: reasonFor(hinted), path: [engineOf(hinted)] };
      return stage.fresh
        ? { words: NEWS[level] ?? t('Send off a train whose way is clear') }
        : undefined;
    },
    hint: () => void ([hinted] = readyTrains(stage.state)),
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

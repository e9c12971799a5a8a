import { at, clamp, lerp, vec, type Vec } from '@playloft/engine/rules';
import {
  createCamera,
  drawBackdrop,
  easeOut,
  formatScore,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  type Rect,
  rect,
  rectAround,
  type Summary,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { roundOf } from '../kits/cups/tour';
import { rivalStrip } from '../kits/cups/view/cast';
import { createSight } from '../kits/cups/view/sight';
import { CLUBHOUSE } from '../kits/cups/view/tunes';
import {
  type Contender,
  drawVersus,
  seatedContender,
  seatedResult,
} from '../kits/cups/view/versus';
import { drawSupporters, ROW_HEIGHT } from '../kits/sports/view/crowd';
import { EDGE, RINGS } from './board';
import { adviceFor } from './games';
import { FLIGHT_TICKS, match, WIDEST_THROW } from './match';
import { t } from './messages';
import type { Cue } from './state';
import { drawBoard, drawLitBed } from './view/board-art';
import { drawStuckDart, FLIGHTS } from './view/dart';
import { react } from './view/feedback';
import { pressToThrow } from './view/flick';
import { drawThrowingHand } from './view/hand';
import { drawInn, drawKeepsakes } from './view/inn';
import { type DartsStage, layoutFor, type Shown } from './view/layout';
import { drawCabinet, drawOche } from './view/oche';
import { drawSlate } from './view/slate';

const SWAY_MM = 17;
/** The board comes this much nearer while a finger aims. */
const CLOSE_UP = 1.55;
const QUIVER_MS = 420;
const CHEER_MS = 1800;

function contendersOf(state: Shown): Contender[] {
  return state.sides.map(({ count, darts }, seat) => ({
    ...seatedContender(state.party, seat, state.level),
    score: formatScore(count),
    note: t('{darts, plural, one {# dart} other {# darts}}', { darts }),
    isLit: seat === state.seat,
  }));
}

function summaryOf(state: Shown): Summary {
  const { darts, trebles } = at(state.sides, state.party.near);
  const facts = [
    [t('Darts'), formatScore(darts)],
    [t('Trebles'), formatScore(trebles)],
  ] as const;
  const stars = 1 + Number(darts <= 30) + Number(darts <= 21);
  return seatedResult(state.party, match.places(state), { level: state.level, stars, facts });
}

export function createView(stage: DartsStage): View<Shown, Cue> {
  let camera = createCamera({ focus: ORIGIN, at: ORIGIN, zoom: 1 });
  let [landedMs, cheeredMs] = [-Infinity, -Infinity];
  const onWall = (mm: number): number => clamp(Math.round(mm), -WIDEST_THROW, WIDEST_THROW) || 0;
  const loose = ({ x, y }: Vec): void => void stage.play({ x: onWall(x), y: onWall(y) });
  const sight = createSight(stage, {
    sway: () => SWAY_MM,
    reach: RINGS.doubleOut + 20,
    under: (point) => camera.toWorld(point),
    gain: () => 1 / camera.zoom,
    canLoose: () => stage.state.party.canMove,
    loose,
  });
  const colors = (): readonly [string, string] =>
    FLIGHTS[stage.state.seat === 0 ? stage.state.flights : 'rival'];

  function drawDarts(pen: Pen, blend: number): void {
    const { visit, step } = stage.state;
    const settling = 1 - progress(stage.timeMs, landedMs, QUIVER_MS);
    visit.forEach((dart, index) =>
      drawStuckDart(
        pen,
        dart,
        colors(),
        index === visit.length - 1 ? 0.16 * settling * Math.sin(settling * 26) : 0,
      ),
    );
    if (step.kind !== 'flying') return;
    const share = clamp(1 - (step.ticksLeft - blend) / FLIGHT_TICKS, 0, 1);
    const { x, y } = vec.mix(xy(120, 330), step.spot, easeOut(share));
    placed(pen, { x, y: y - 60 * thereAndBack(share), scale: lerp(3.2, 1, easeOut(share)) }, () =>
      drawStuckDart(pen, ORIGIN, colors(), lerp(2.2, step.spot.x / 700, share)),
    );
  }

  /** It sways with her aim, draws back as she holds, and follows the dart through. */
  function drawHand(pen: Pen, rest: Vec): void {
    const { state, tweens } = stage;
    const { skin, shirt } =
      state.seat === 0 ? { skin: '#f3b98a', shirt: colors()[0] } : rivalStrip(state.level);
    const isThrown = state.step.kind === 'flying';
    const isLowered = state.step.kind === 'chalking' || state.step.kind === 'over';
    const reach = tweens.chase(
      'reach',
      isThrown ? -22 : isLowered ? 190 : sight.isHeld() ? 16 : 0,
      60,
    );
    const sway = state.party.canMove ? vec.scale(sight.spot(), 0.06) : ORIGIN;
    placed(
      pen,
      {
        ...vec.add(rest, xy(sway.x + 0.6 * reach, sway.y + reach)),
        angle: 0.004 * Math.min(reach, 20),
      },
      () => drawThrowingHand(pen, skin, shirt, isThrown || isLowered ? undefined : colors()),
    );
  }

  /** The inn's regulars, who keep clear of the oche and jump up for a big score. */
  function drawRegulars(pen: Pen, door: Rect, side: number): void {
    const { size, timeMs } = stage;
    const roar = 1 - progress(timeMs, cheeredMs, CHEER_MS);
    placed(
      pen,
      {
        x: side === 0 ? door.x + door.width : door.x,
        y: size.height,
        scale: xy(side === 0 ? -2.6 : 2.6, 2.6),
      },
      () =>
        drawSupporters(stage, pen, rect(0, 2 - ROW_HEIGHT, door.width / 2.6, ROW_HEIGHT), {
          shirts: ['#e8504a', '#3f9fe0', '#ffc94a', '#5fbf7a'],
          haze: '#2a1a28',
          roar,
        }),
    );
  }

  return {
    ...sight,
    press: (start) => pressToThrow(sight, start, () => stage.timeMs, loose),
    draw(pen, { blend, elapsedMs }) {
      const { state, size, tweens } = stage;
      const { centre, zoom, slate, rack, doors, floor, platesAside } = layoutFor(size);
      const { cup } = roundOf(state.level);
      const nearness = tweens.value('nearness', sight.isHeld() && size.touch ? 1 : 0, {
        durationMs: 300,
      });
      const { x, y } = sight.spot();
      const focus = vec.scale(
        xy(tweens.chase('x', x, 260), tweens.chase('y', y, 260)),
        0.6 * nearness,
      );
      camera = createCamera({ focus, at: centre, zoom: zoom * lerp(1, CLOSE_UP, nearness) });
      stage.music(CLUBHOUSE);
      drawBackdrop(stage, pen, (wall, area) => {
        drawInn(wall, area, cup);
        drawOche(wall, floor);
        if (doors.length > 0) drawCabinet(wall, centre, 2 * EDGE * zoom, doors);
        for (const [side, door] of doors.entries()) drawKeepsakes(wall, door, side);
      });
      doors.forEach((door, side) => drawRegulars(pen, door, side));
      placed(pen, { ...camera.toStage(ORIGIN), scale: camera.zoom }, () => {
        if (nearness > 0) drawBoard(pen, false);
        else
          stage.cached(pen, 'board', rectAround(ORIGIN, 2 * EDGE + 90), (sprite) =>
            drawBoard(sprite, true),
          );
        if (state.party.canMove) drawLitBed(pen, adviceFor(state), pulse(stage.timeMs, 1100));
        drawDarts(pen, blend);
      });

      drawSlate(pen, slate, state);
      drawHand(pen, rack);
      if (state.party.canMove)
        sight.draw(pen, camera.toStage(sight.spot()), camera.zoom, elapsedMs);
      drawVersus(stage, pen, contendersOf(state), platesAside);
    },
    cue(cue) {
      if (cue.kind === 'landed') landedMs = stage.timeMs;
      if (cue.kind === 'visit' && (cue.isWon || cue.total >= 60)) cheeredMs = stage.timeMs;
      react(stage, camera, cue);
    },
    coach() {
      if (!stage.fresh) return undefined;
      const { width, height, touch } = stage.size;
      if (!touch) return { words: t('Point at the lit bed. Throw when the ring is green') };
      const path = [xy(width * 0.6, height * 0.72), xy(width * 0.6, height * 0.58)];
      return { words: t('Slide to aim. Let go when the ring is green'), path };
    },
    summary: () => summaryOf(stage.state),
  };
}

import { at, clamp, lerp, range, vec } from '@playloft/engine/rules';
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
  rectAround,
  type Summary,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { roundOf } from '../kits/cups/tour';
import { createSight } from '../kits/cups/view/sight';
import { CLUBHOUSE } from '../kits/cups/view/tunes';
import {
  type Contender,
  drawVersus,
  seatedContender,
  seatedResult,
} from '../kits/cups/view/versus';
import { EDGE, RINGS } from './board';
import { adviceFor } from './games';
import { DARTS_A_VISIT, FLIGHT_TICKS, match } from './match';
import { t } from './messages';
import type { Cue } from './state';
import { drawBoard, drawLitBed } from './view/board-art';
import { drawDart, drawStuckDart, FLIGHTS } from './view/dart';
import { react } from './view/feedback';
import { drawInn } from './view/inn';
import { type DartsStage, layoutFor, type Shown } from './view/layout';
import { drawSlate } from './view/slate';

const SWAY_MM = 17;
/** The board comes this much nearer while a finger aims. */
const CLOSE_UP = 1.55;
const QUIVER_MS = 420;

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
  let landedMs = -Infinity;
  const sight = createSight(stage, {
    sway: () => SWAY_MM,
    reach: RINGS.doubleOut + 20,
    under: (point) => camera.toWorld(point),
    gain: () => 1 / camera.zoom,
    canLoose: () => stage.state.party.canMove,
    loose: ({ x, y }) => void stage.play({ x: Math.round(x) || 0, y: Math.round(y) || 0 }),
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

  return {
    ...sight,
    draw(pen, { blend, elapsedMs }) {
      const { state, size, tweens } = stage;
      const { centre, zoom, slate, rack } = layoutFor(size);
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
      drawBackdrop(stage, pen, (wall, area) =>
        drawInn(wall, area, cup, size.width / 2 - EDGE * zoom),
      );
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
      const inHand = DARTS_A_VISIT - state.visit.length - Number(state.step.kind === 'flying');
      for (const dart of range(inHand))
        placed(
          pen,
          { x: rack.x + 9 * (dart - 1), y: rack.y, angle: 0.17 * (dart - 1), scale: 1.05 },
          () => drawDart(pen, colors()),
        );
      if (state.party.canMove)
        sight.draw(pen, camera.toStage(sight.spot()), camera.zoom, elapsedMs);
      drawVersus(stage, pen, contendersOf(state));
    },
    cue(cue) {
      if (cue.kind === 'landed') landedMs = stage.timeMs;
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

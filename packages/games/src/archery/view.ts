import { model, setPose, type Shot } from '@playloft/engine/3d';
import { at, clamp, lerp, sum, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { formatScore, type Pen, placed, shape, type View, xy } from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import { INK } from '../kits/arcade/view/toon';
import { GIFTS } from '../kits/cups/entrants';
import { roundOf } from '../kits/cups/tour';
import { buildOf } from '../kits/cups/view/builds';
import { ATHLETES, rivalStrip } from '../kits/cups/view/cast';
import { createSight } from '../kits/cups/view/sight';
import { CLUBHOUSE } from '../kits/cups/view/tunes';
import { drawVersus, seatedContender, seatedResult } from '../kits/cups/view/versus';
import { createTroupe } from '../kits/figures/view/troupe';
import { between, type Point } from '../kits/perspective/space';
import { ARROWS_A_SET, isShootOff, match, totalOf } from './match';
import { t } from './messages';
import { courseOf, driftOf, PHASE_A_TICK, targetAt } from './range';
import type { Cue } from './state';
import { react } from './view/feedback';
import { buildHill } from './view/hill';
import { archerStance, arrowOf, bow, FLETCHINGS, TARGET_HEIGHT } from './view/models';
import {
  drawScope,
  drawWind,
  type RangeStage,
  SCOPE_REACH,
  scopeFor,
  type Shown,
} from './view/scope';

const BOW: Point = { x: 0.5, y: 1.05, z: -0.34 };
const AT_EASE = xy(-260, 330);
const TICK_MS = 1000 / TICKS_PER_SECOND;

function noteOf({ ends }: Shown, seat: number): string {
  const end = at(ends, seat);
  return end.length > 0
    ? t('{arrows} = {total}', {
        arrows: end.map(({ points }) => formatScore(points)).join('+'),
        total: totalOf(end),
      })
    : '';
}

export function createView(stage: RangeStage): View<Shown, Cue> {
  const { level, athlete } = stage.state;
  const { metres, flightTicks, swing } = courseOf(level);
  const { diorama, target, blow } = buildHill(stage, level, metres);
  const archers = [ATHLETES[athlete], rivalStrip(level)].map((strip) =>
    createTroupe(diorama, buildOf(strip)),
  );
  const quivers = FLETCHINGS.map((color) => diorama.flock(model(arrowOf(color)), ARROWS_A_SET + 1));
  const bowMesh = diorama.add(model(bow()));
  const onButt = ({ x, y }: Vec): Point => ({
    x: metres,
    y: TARGET_HEIGHT - y / 1000,
    z: x / 1000,
  });
  let aimingSinceMs = stage.timeMs;

  function phaseNow(blend = 0): number {
    const { step, phase } = stage.state;
    if (step.kind === 'flying') return step.loose.phase + PHASE_A_TICK * (step.ticks + blend);
    return step.kind === 'aiming'
      ? phase + (PHASE_A_TICK * (stage.timeMs - aimingSinceMs)) / TICK_MS
      : phase;
  }

  const sight = createSight(stage, {
    sway: () =>
      (45 + 0.9 * metres) /
      (stage.state.seat === 0 ? GIFTS[athlete].touch * GIFTS[athlete].speed : 1),
    reach: SCOPE_REACH - 60,
    gain: () => (0.7 * SCOPE_REACH) / scopeFor(stage.size).radius,
    canLoose: () => stage.state.party.canMove,
    loose: ({ x, y }) =>
      void stage.play({
        x: Math.round(x) || 0,
        y: Math.round(y) || 0,
        phase: Math.round(phaseNow()) % 360,
      }),
  });

  /** The arrow that is on the string or in the air. */
  function arrowNow(blend: number, draw: number): Point & { pitch: number } {
    const { step } = stage.state;
    if (step.kind !== 'flying') return { ...BOW, x: BOW.x + 0.55 - 0.28 * draw, pitch: 0 };
    const share = Math.min(1, (step.ticks + blend) / flightTicks);
    const end = onButt(vec.add(step.loose, vec.scale(driftOf(stage.state), share)));
    const spot = between(BOW, end, share);
    return {
      ...spot,
      y: spot.y + 0.09 * metres * share * (1 - share),
      pitch: 0.09 * (1 - 2 * share),
    };
  }

  function shotFor(arrow: Point, targetX: number): Shot {
    const { state, size } = stage;
    if (state.step.kind === 'aiming') {
      const from = size.portrait ? { x: -4.3, y: 2.1, z: -1.5 } : { x: -3.5, y: 1.7, z: -1.7 };
      return {
        from,
        to: size.portrait ? { x: 12, y: 2.9, z: 1.4 } : { x: 12, y: 0.7, z: -1.2 },
        degrees: 66,
      };
    }
    const x = state.step.kind === 'flying' ? Math.min(arrow.x - 2.4, metres - 2.9) : metres - 2.9;
    const nearness = clamp(x / (metres - 2.9), 0, 1);
    const y =
      state.step.kind === 'flying'
        ? lerp(arrow.y + 0.3, TARGET_HEIGHT + 0.25, nearness ** 4)
        : TARGET_HEIGHT + 0.25;
    return {
      from: { x, y, z: 0.35 + 0.6 * nearness },
      to: onButt(xy(targetX * nearness, 0)),
      degrees: size.portrait ? 64 : 70,
    };
  }

  function drawAim(pen: Pen, targetX: number, elapsedMs: number): void {
    const { centre, radius } = scopeFor(stage.size);
    const zoom = radius / SCOPE_REACH;
    drawScope(stage, pen, targetX);
    drawWind(pen, xy(centre.x - 0.72 * radius, centre.y + radius + 2), stage.state.wind);
    if (!stage.state.party.canMove) return;
    const spot = vec.add(centre, vec.scale(sight.spot(), zoom));
    sight.draw(pen, spot, zoom, elapsedMs);
    if (roundOf(level).cup > 0 || level === 1) return;
    placed(pen, vec.add(spot, vec.scale(driftOf(stage.state), zoom)), () => {
      for (const [stroke, width] of [[INK, 5] as const, ['#7fe8ff', 2.5] as const])
        shape(pen, 'M-4-4L4 4M-4 4L4-4', { stroke, width });
    });
  }

  sight.rest(AT_EASE);
  return {
    ...sight,
    cue(cue) {
      if (cue.kind === 'hit') sight.rest(AT_EASE);
      react(stage, cue);
    },
    draw(pen, { blend, elapsedMs }) {
      const { state, timeMs } = stage;
      const { step, seat } = state;
      if (step.kind !== 'aiming') aimingSinceMs = timeMs;
      const targetX = targetAt(level, phaseNow(blend));
      const draw = stage.tweens.value(
        'draw',
        sight.isHeld() || !state.party.canMove || !stage.size.touch ? 1 : 0,
        { durationMs: 300 },
      );
      const arrow = arrowNow(blend, draw);
      const stuck = at(state.ends, seat)
        .filter(({ points }) => points > 0)
        .map((spot) => onButt(xy(spot.x + targetX, spot.y)));
      setPose(target, onButt(xy(targetX, 0)));
      setPose(bowMesh, { ...BOW, roll: 0.5 * (1 - draw) + 0.12 });
      archers.forEach((archer, one) =>
        archer.show(one === seat ? [{ x: 0, y: 0, z: 0, stance: archerStance(draw, timeMs) }] : []),
      );
      quivers.forEach((quiver, one) =>
        quiver.show(
          one !== seat
            ? []
            : step.kind === 'aiming' || step.kind === 'flying'
              ? [...stuck, arrow]
              : stuck,
        ),
      );
      blow(state.wind, timeMs);
      diorama.aim(shotFor(arrow, targetX));
      stage.music(CLUBHOUSE);
      if (!diorama.draw(pen, elapsedMs)) return;
      if (step.kind === 'aiming') drawAim(pen, targetX, elapsedMs);
      drawVersus(
        stage,
        pen,
        state.setPoints.map((points, one) => ({
          ...seatedContender(state.party, one, level),
          score: formatScore(points),
          note: noteOf(state, one),
          isLit: one === seat,
        })),
      );
    },
    coach() {
      const { state, size } = stage;
      const from = xy(size.width * 0.7, size.height * 0.86);
      if (!state.party.canMove) return undefined;
      if (isShootOff(state)) return { words: t('Shoot-off: the nearer arrow wins') };
      if (!stage.fresh) return undefined;
      const words =
        swing > 0
          ? t('Aim ahead of the target')
          : level > 1
            ? t('Aim into the wind')
            : t('Slide to aim. Let go when the ring is green');
      return { words, path: [from, vec.add(from, xy(45, -55))] };
    },
    summary() {
      const { state } = stage;
      const card = at(state.cards, state.party.near);
      const average = sum(card) / Math.max(1, card.length);
      const facts = [
        [t('Set points'), state.setPoints.map(formatScore).join(' – ')],
        [t('Average'), formatNumber(average, 1)],
      ] as const;
      return seatedResult(state.party, match.places(state), {
        level,
        stars: 1 + Number(average >= 8.5) + Number(average >= 9.4),
        facts,
      });
    },
  };
}

import { at, minBy, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  centreOf,
  chip,
  disc,
  drawBackdrop,
  inset,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rectAround,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import {
  type Advice,
  type BoardStage,
  boardView,
  nearSide,
  type Spot,
} from '../kits/board/view/board-view';
import { drawDie, rattle, TUMBLE_MS } from '../kits/dice/view/die';
import { type Cue, match, type Move, type Position, type State } from './match';
import { BAR, borneOff, facing, legalSteps, pipsOf, type Step } from './men';
import { t } from './messages';
import { RIVALS } from './meta';
import { drawBox, drawCarpet, drawMan, drawManOnEdge, MEN_COLORS } from './view/art';
import { type Layout, layoutFor, OFF } from './view/layout';
import { advisedStep, STAKES, whyNot } from './view/words';

const SIDES = [
  { name: t('Ivory'), color: '#c9a86a' },
  { name: t('Ebony'), color: '#6a4a80' },
];
const DICE = 30;

const endOf = ({ from, pips }: Step): number => Math.max(OFF, from - pips);

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const layout = (): Layout => layoutFor(stage.size);
  const isNear = (side: number): boolean => side === nearSide(stage.state);
  const steps = (): Step[] =>
    stage.state.party.canMove ? legalSteps(position().men, position().side, position().dice) : [];
  let picked: number | undefined;
  let thrownMs = -Infinity;
  /** Where each man that has just arrived came from, by his name among the tweens. */
  const origins = new Map<string, Vec>();
  const held = (): number | undefined => (steps().some(({ from }) => from === BAR) ? BAR : picked);
  const stepTo = (point: number): Step | undefined =>
    minBy(
      steps().filter((step) => step.from === held() && endOf(step) === point),
      ({ pips }) => pips,
    );

  function drawMen(pen: Pen, { man, radius, place }: Layout): void {
    const { men, turn, side: mover } = position();
    const movable = new Set(steps().map(({ from }) => from));
    men.forEach((own, side) => {
      for (const level of range(borneOff(own)))
        drawManOnEdge(pen, man(isNear(side), OFF, level, 0), side, place(true, OFF).width - 4);
      own.forEach((count, point) => {
        for (const level of range(count)) {
          const name = `man ${side} ${point} ${level}`;
          const spot = stage.tweens.point(name, man(isNear(side), point, level, count), {
            from: origins.get(name),
            durationMs: 280,
          });
          const isTop = level === count - 1;
          placed(pen, { ...spot, scale: radius / 19.5 }, () =>
            stage.cached(pen, `man ${side}`, rectAround(ORIGIN, 52), (sprite) =>
              drawMan(sprite, side),
            ),
          );
          if (isTop && side === mover && movable.has(point))
            disc(pen, spot, radius, {
              stroke: point === held() ? '#3dff8f' : '#19a8ff',
              width: point === held() ? 4 : 3,
            });
          else if (isTop && side === turn.side && turn.steps.some((step) => endOf(step) === point))
            disc(pen, spot, 3.5, '#ff5d3a');
        }
      });
    });
  }

  function drawDice(pen: Pen, { dice: areaOf }: Layout): void {
    const { thrown, dice, turn, stage: step, side } = position();
    const landed =
      step === 'throwing'
        ? 0.1 + 0.2 * pulse(stage.timeMs, 500)
        : progress(stage.timeMs, thrownMs, TUMBLE_MS);
    const isDue = stage.state.party.canMove && step !== 'move';
    const faces = thrown[0] === thrown[1] ? [...thrown, ...thrown] : thrown;
    if (step !== 'opening' && !(isDue && side === turn.side)) {
      faces.forEach((value, die) => {
        const isLeft = faces.length === 4 ? die < dice.length : dice.includes(value);
        const spot = vec.add(
          centreOf(areaOf(isNear(turn.side))),
          xy((faces.length === 4 ? 37 : 48) * (die - (faces.length - 1) / 2), 0),
        );
        const colors = { color: at(MEN_COLORS, turn.side), ink: at(MEN_COLORS, 1 - turn.side) };
        placed(pen, { opacity: isLeft || step !== 'move' ? 1 : 0.35 }, () =>
          drawDie(pen, { ...spot, ...colors, value, size: 36, landed, twist: die + value }),
        );
      });
    }
    if (!isDue) return;
    placed(
      pen,
      { ...centreOf(areaOf(isNear(side))), scale: 1 + 0.05 * pulse(stage.timeMs, 1000) },
      () =>
        chip(pen, step === 'between' ? t('Next game') : t('Throw'), ORIGIN, {
          size: 22,
          background: '#d9402a',
          maxWidth: 150,
        }),
    );
  }

  function draw(pen: Pen): void {
    const places = layout();
    drawBackdrop(stage, pen, (picture, area) => {
      drawCarpet(picture, area);
      drawBox(picture, places);
    });
    for (const step of steps().filter(({ from }) => from === held()))
      box(pen, inset(places.place(isNear(position().side), endOf(step)), 1), 6, {
        fill: '#3dff8f60',
        stroke: '#3dff8f',
        width: 2,
      });
    drawMen(pen, places);
    drawDice(pen, places);
  }

  function spots(): Spot[] {
    const { men, side, stage: step } = position();
    const { place, frame } = layout();
    if (step !== 'move')
      return [
        {
          id: DICE,
          label: t('Throw'),
          area: { ...layout().dice(isNear(side)), y: frame.y + frame.height / 2 - 60, height: 120 },
        },
      ];
    return range(BAR + 2).map((index) => {
      const [point, mine, theirs] = [
        index - 1,
        at(men, side)[index - 1] ?? 0,
        at(men, 1 - side)[facing(index - 1)] ?? 0,
      ];
      const numbered = t('Point {number}: {mine} of yours, {theirs} of your rival’s', {
        number: index,
        mine,
        theirs,
      });
      const label =
        point === OFF
          ? t('Bear off')
          : point === BAR
            ? t('The bar: {mine} of yours', { mine })
            : numbered;
      return { id: point, label, area: inset(place(isNear(side), point), -3) };
    });
  }

  function choose(point: number, spot: Vec): void {
    if (point === DICE) return stage.attempt({ roll: true });
    const step = stepTo(point);
    if (!step) return stage.nudge(spot, whyNot(position(), held(), point));
    picked = undefined;
    stage.attempt(step);
  }

  function advise(): Advice {
    if (position().stage !== 'move') return { reason: t('Throw the dice'), spots: [DICE] };
    const { step, reason } = advisedStep(position());
    return { reason, spots: [step.from, endOf(step)] };
  }

  function stepped({ side, hits, ...step }: Cue & { kind: 'stepped' }): void {
    const [{ man }, { men }, to] = [layout(), position(), endOf(step)];
    const left = at(at(men, side), step.from);
    origins.set(
      `man ${side} ${to} ${(at(men, side)[to] ?? 0) - 1}`,
      man(isNear(side), step.from, left, left + 1),
    );
    stage.sound(to === OFF ? sounds.coin : sounds.clack, { delayMs: 240, volume: 0.7 });
    stage.announce(t('From {from} to {to}', { from: step.from + 1, to: to + 1 }));
    if (!hits) return;
    const spot = man(isNear(side), to, 0, 1);
    origins.set(`man ${1 - side} ${BAR} ${at(at(men, 1 - side), BAR) - 1}`, spot);
    stage.effects.float(spot, t('Hit!'), { color: '#ffe14d' });
    stage.effects.shake(4);
    stage.sound(sounds.thud, { delayMs: 240 });
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    platesOnTop: true,
    draw,
    spots,
    choose,
    advise,
    drop: () => void (picked = undefined),
    pickUp(point) {
      const isTaken = !stepTo(point) && steps().some(({ from }) => from === point);
      if (isTaken) picked = point;
      return isTaken;
    },
    drawToken: drawMan,
    noteOf(side) {
      const [pips, points] = [pipsOf(at(position().men, side)), at(position().points, side)];
      return position().target > 1
        ? t('{points} of 5 · {pips}', { points, pips })
        : t('{pips} to go', { pips });
    },
    spiritsOf: (side) => at(at(position().men, 1 - side), BAR) - at(at(position().men, side), BAR),
    aim: () => t('Bring your men home, and bear them off first'),
    remark() {
      const { turn, stage: step } = position();
      return turn.isBlocked && step === 'throw'
        ? t('{name} is blocked, and cannot play on', { name: at(SIDES, turn.side).name })
        : undefined;
    },
    cue(cue) {
      if (cue.kind === 'stepped') return stepped(cue);
      if (cue.kind === 'won') return stage.effects.shout(at(STAKES, cue.stake - 1), { size: 32 });
      thrownMs = stage.timeMs;
      rattle(stage, 2);
      stage.announce(position().thrown.join(' '));
    },
    summary: () => ({
      facts: SIDES.map(({ name }, side) => [name, String(position().points[side])]),
    }),
  });
}

import { at, range, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  type Pen,
  progress,
  pulse,
  rectAround,
  sounds,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, type BoardStage, boardView } from '../kits/board/view/board-view';
import { drawDie, rattle, TUMBLE_MS } from '../kits/dice/view/die';
import { JIG } from '../kits/dice/view/music';
import {
  ALL_DICE,
  type Cue,
  isKept,
  match,
  type Move,
  type Position,
  type State,
  THROWS,
} from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { decide } from './opponent';
import { BONUS, BOXES, DICE, isJoker, isYacht, pointsIn, totalOf } from './scoring';
import { drawDeck, drawLifebuoy, drawPennant, drawTray } from './view/deck';
import { type Layout, layoutFor } from './view/layout';
import { BOX_NAMES, CREWS, drawEntries, drawLog } from './view/sheet';

const SIDES = [
  { name: t('Red crew'), color: CREWS[0] },
  { name: t('Blue crew'), color: CREWS[1] },
];
/** The spots after the boxes'. */
const [FIRST_DIE, THROW] = [20, 30];

function reasonToKeep(kept: number[]): string {
  const faces = new Set(kept).size;
  if (kept.length === 0) return t('Nothing here is worth keeping');
  if (faces === 1) return t('Keep this face, and try for more of it');
  return faces === kept.length
    ? t('Keep these, and try for a run')
    : t('Keep these, and try for a full house');
}

export function createView(stage: BoardStage<Position, Move>): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const layout = (): Layout => layoutFor(stage.size);
  let kept = position().kept;
  let thrownMs = -Infinity;

  function roll(): void {
    if (position().throws === THROWS) stage.nudge(centreOf(layout().button), t('Fill a box'));
    else if (kept === ALL_DICE) stage.nudge(centreOf(layout().button), t('You have kept them all'));
    else stage.attempt({ keep: kept });
  }

  function button(): Button {
    const left = THROWS - position().throws;
    const label = left > 0 ? t('Throw ({left} left)', { left }) : t('Fill a box');
    return {
      id: 'throw',
      label,
      area: layout().button,
      color: left > 0 ? '#e5383b' : '#16396b',
      textSize: 19,
      choose: roll,
    };
  }

  function draw(pen: Pen, _room: unknown, pointed: number | undefined): void {
    const places = layout();
    const { dice, throws, isThrowing, kept: keptBefore } = position();
    const { canMove } = stage.state.party;
    drawBackdrop(stage, pen, (picture, area) => {
      drawDeck(picture, area, stage.size.portrait ? 110 : places.tray.y - 24);
      drawLifebuoy(picture, xy(stage.size.width - 26, stage.size.height - 16));
      drawLog(picture, places);
      drawTray(picture, places.tray);
    });
    const landed = isThrowing
      ? 0.1 + 0.2 * pulse(stage.timeMs, 500)
      : progress(stage.timeMs, thrownMs, TUMBLE_MS);
    drawEntries(stage, pen, places, throws > 0 && landed === 1, pointed);
    dice.forEach((value, die) => {
      const isHeld = isKept(canMove ? kept : keptBefore, die);
      const { x, y } = centreOf(at(places.dice, die));
      const centre = xy(x, y + stage.tweens.value(`die ${die}`, isHeld ? -9 : 0));
      if (isHeld) {
        box(pen, rectAround(xy(centre.x - 1, centre.y + 1), 59), 14, '#ffd23f');
        text(pen, t('Kept'), xy(x, y + 28), { size: 12, color: '#ffe9a8' });
      }
      const color = throws === 0 && !isThrowing ? '#9db4d6' : undefined;
      drawDie(pen, {
        ...centre,
        value,
        size: 47,
        color,
        twist: die + throws,
        landed: isKept(keptBefore, die) ? 1 : landed,
      });
    });
    if (canMove) drawButtons(pen, [button()]);
  }

  function choose(spot: number, place: Vec): void {
    const { throws, cards, side } = position();
    if (spot === THROW) return roll();
    if (throws === 0) return stage.nudge(place, t('Throw first'));
    if (spot < FIRST_DIE)
      return stage.attempt(
        { box: spot },
        place,
        at(cards, side).boxes[spot] === null ? t('Use a box that is lit') : t('That box is filled'),
      );
    kept ^= 1 << (spot - FIRST_DIE);
    stage.sound(sounds.pick);
  }

  function advise(): Advice {
    const { dice, throws, cards, side } = position();
    const move = decide(position(), 'hard');
    if (throws === 0) return { reason: t('Throw the dice'), spots: [THROW] };
    if ('keep' in move) {
      const wrong = range(DICE).find((die) => isKept(move.keep ^ kept, die));
      const reason = reasonToKeep(dice.filter((_, die) => isKept(move.keep, die)));
      return { reason, spots: [wrong === undefined ? THROW : FIRST_DIE + wrong] };
    }
    const points = pointsIn(move.box, dice, isJoker(at(cards, side), dice));
    const isOnCourse = move.box < 6 && points >= 3 * (move.box + 1);
    const usual =
      points < 8
        ? t('Nothing fits, so give up a cheap box')
        : t('This is the most that these dice can do');
    return {
      reason: isOnCourse ? t('Three or more of a face keeps you on course for the bonus') : usual,
      spots: [move.box],
    };
  }

  function score({
    box: filled,
    points,
    earnsBonus,
    isExtraYacht,
  }: Cue & { kind: 'scored' }): void {
    const spot = centreOf(at(layout().boxes, filled));
    stage.sound(points > 0 ? sounds.coin : sounds.thud);
    if (points >= 25)
      stage.effects.burst(spot, { colors: ['#ffd23f', '#ffffff'], form: 'spark', reach: 90 });
    if (earnsBonus || isExtraYacht)
      stage.effects.shout(
        t('Bonus +{points}', { points: isExtraYacht ? BONUS.yacht : BONUS.points }),
      );
    stage.announce(t('{box}: {points}', { box: at(BOX_NAMES, filled), points }));
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    platesOnTop: true,
    tune: JIG,
    draw,
    choose,
    advise,
    inHand: () => kept,
    drop: () => void (kept = position().kept),
    drawToken: (pen, side) => drawPennant(pen, at(CREWS, side), side === 1),
    noteOf: (side) => String(totalOf(at(position().cards, side))),
    spiritsOf: (side) =>
      Math.trunc(
        (totalOf(at(position().cards, side)) - totalOf(at(position().cards, 1 - side))) / 35,
      ),
    spots() {
      const { dice, cards, side } = position();
      const { boxes, dice: areas, button: area } = layout();
      const rows = BOXES.map((id) => {
        const [name, filled] = [at(BOX_NAMES, id), at(cards, side).boxes[id] ?? null];
        const label =
          filled === null
            ? t('{name}: open, for {points}', { name, points: pointsIn(id, dice) })
            : t('{name}: filled', { name });
        return { id, label, area: at(boxes, id) };
      });
      const held = dice.map((face, die) => ({
        id: FIRST_DIE + die,
        label: isKept(kept, die) ? t('Kept die: {face}', { face }) : t('Die: {face}', { face }),
        area: at(areas, die),
      }));
      return [{ id: THROW, label: button().label, area }, ...held, ...rows];
    },
    aim: () => t('Throw, keep the dice that you like, and fill a box'),
    cue(cue) {
      kept = position().kept;
      if (cue.kind === 'scored') return score(cue);
      thrownMs = stage.timeMs;
      rattle(stage, DICE);
      stage.announce(position().dice.join(' '));
      if (isYacht(position().dice))
        stage.effects.after(TUMBLE_MS, () => stage.effects.shout(t('Yacht!')));
    },
    summary: () => ({
      facts: SIDES.map(({ name }, side) => [name, String(totalOf(at(position().cards, side)))]),
    }),
  });
}

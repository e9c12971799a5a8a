import { vec, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  type Drag,
  pressButton,
  sounds,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { type Card, KING, nameOf, rankOf } from '../kits/cards/deck';
import { cardArea } from '../kits/cards/view/cards';
import { isLeft } from '../kits/stacks/stack';
import { drawReason } from '../kits/stacks/view/spread';
import { winningMove } from './bot';
import { COBRA, placesAt, SCARAB } from './levels';
import { t } from './messages';
import type { Cue, State } from './rules';
import { DRAW, type Move, movesIn, stockTop, wasteTop } from './tomb';
import { type Layout, layoutFor } from './view/layout';
import { react } from './view/reactions';
import { arrowButton, drawScene, type Handling, laidCards, type TombStage } from './view/scene';
import { DIG } from './view/sites';
import { isBuried, lessonFor, newsOf, reasonFor, summaryOf, whyNot } from './view/words';

/** A finger that moves less than this has tapped. */
const SLOP = 12;
const MOVES_A_LESSON = 2;

type CardTarget = Target & { card: Card };

export function createView(stage: TombStage): View<State, Cue> {
  const handling: Handling = { pleasedUntilMs: 0 };
  const taught: string[] = [];
  let lastSpots = new Map<Card, Vec>();
  let reason: string | undefined;

  const layout = (): Layout => layoutFor(stage.size, stage.state.level);
  const draw = (): void => stage.attempt(DRAW, layout().arrow, t('No passes are left'));
  const button = (): Button => arrowButton(layout(), stage.state, draw);

  function choose(card: Card, spot: Vec): void {
    const { chosen } = handling;
    const { state } = stage;
    if (chosen !== undefined && stage.play({ cards: [chosen, card] })) return;
    if (isBuried(state, card)) return stage.nudge(spot, t('That card is covered'));
    if (rankOf(card) === KING) return stage.attempt({ cards: [card] });
    if (chosen !== undefined && chosen !== card) stage.nudge(spot, whyNot(state, chosen, card));
    else stage.sound(sounds.pick);
    handling.chosen = chosen === card ? undefined : card;
  }

  function cards(): CardTarget[] {
    const { state } = stage;
    const notes = new Map([
      [SCARAB, t('scarab')],
      [COBRA, t('cobra')],
    ]);
    return laidCards(stage, layout(), { ...handling, dragged: undefined })
      .filter(
        ({ card }) =>
          state.cards.includes(card) || card === stockTop(state) || card === wasteTop(state),
      )
      .map(({ card, at: spot, scale = 1, faceUp, dimmed }) => ({
        card,
        id: String(card),
        label: listed(
          faceUp ? nameOf(card) : t('Face down'),
          notes.get(placesAt(state.level)[state.cards.indexOf(card)]?.mark ?? ''),
          dimmed && t('covered'),
          card === stockTop(state) && t('on the stock'),
          card === wasteTop(state) && t('on the waste'),
          card === handling.chosen && t('chosen'),
        ),
        area: cardArea(spot, layout().width * scale),
        first: !dimmed,
        choose: () => choose(card, spot),
      }));
  }

  function pathOf({ cards: taken }: Move): Vec[] {
    const spots = cards().filter(({ card }) => taken.includes(card));
    return taken.length === 0 ? [layout().arrow] : spots.map(({ area }) => centreOf(area));
  }

  function grab(target: CardTarget, point: Vec): Drag {
    const { card } = target;
    const letGo = (): void => void (handling.dragged = undefined);
    return {
      move(to) {
        if (!handling.dragged && (vec.distance(to, point) < SLOP || isBuried(stage.state, card)))
          return;
        handling.chosen = card;
        handling.dragged = { card, at: vec.add(centreOf(target.area), vec.subtract(to, point)) };
      },
      release(to) {
        const wasDragged = handling.dragged !== undefined;
        const other = targetAt(
          cards().filter((one) => one.card !== card),
          to,
        );
        letGo();
        if (!wasDragged) return target.choose();
        handling.chosen = undefined;
        if (rankOf(card) === KING) stage.attempt({ cards: [card] });
        else if (other)
          stage.attempt({ cards: [card, other.card] }, to, whyNot(stage.state, card, other.card));
      },
      cancel: letGo,
    };
  }

  function forget(): void {
    handling.chosen = undefined;
    reason = undefined;
  }

  return {
    draw(pen) {
      const { cards: dealt, left } = stage.state;
      drawScene(stage, pen, handling);
      drawReason(pen, layout(), reason);
      lastSpots = new Map(laidCards(stage, layout(), handling).map(({ card, at }) => [card, at]));
      stage.music(DIG, dealt.filter((_card, place) => !isLeft(left, place)).length / dealt.length);
    },
    cue(cue) {
      forget();
      taught.push(lessonFor(cue.kind === 'took' ? cue : DRAW));
      react(stage, cue, handling, (card) => lastSpots.get(card) ?? xy(0, 0));
    },
    press(point) {
      if (handling.dragged || pressButton(stage, [button()], point)) return undefined;
      const target = targetAt(cards(), point);
      if (!target) handling.chosen = undefined;
      return target && grab(target, point);
    },
    hover: (point) =>
      targetAt([...cards().filter(({ first }) => first), button()], point) !== undefined,
    key({ key, action, repeat }) {
      if (key === 'n' && !repeat) draw();
      if (action === 'back') forget();
      return key === 'n' || action === 'back' || (action === 'confirm' && repeat);
    },
    targets: () => [...cards(), button()],
    hint() {
      const winning = winningMove(stage.state);
      const move = winning ?? movesIn(stage.state)[0] ?? DRAW;
      reason = reasonFor(stage.state, move, winning !== undefined);
      stage.demonstrate(pathOf(move));
      stage.announce(listed(...move.cards.map(nameOf), reason));
    },
    coach() {
      const { state, fresh, newcomer } = stage;
      if (fresh && state.level > 1 && state.level % 5 === 1) return { words: newsOf(state.level) };
      const open = movesIn(state);
      const move = open.find((one) => one.cards.length > 0) ?? open[0];
      if (!move || !(newcomer ?? (fresh && state.level === 1))) return undefined;
      const words = lessonFor(move);
      return taught.filter((lesson) => lesson === words).length < MOVES_A_LESSON
        ? { words, path: pathOf(move) }
        : undefined;
    },
    undone: forget,
    summary: () => summaryOf(stage.state),
    endHoldMs: 2200,
  };
}

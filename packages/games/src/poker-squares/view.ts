import { at, maxBy, sum, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  chip,
  contains,
  drawBackdrop,
  drawButtons,
  pressButton,
  sounds,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { nameOf } from '../kits/cards/deck';
import { cardArea, drawCards, SLIDE_MS, SNAP } from '../kits/cards/view/cards';
import { drawHalo } from '../kits/cards/view/felt';
import { bot } from './bot';
import { HAND_NAMES, handOf, pointsOf } from './hands';
import { t } from './messages';
import { cardsIn, type Cue, linesOf, passesLeft, pointsByLine, SIDE, type State } from './rules';
import { starScoresOf, type Table, tableOf } from './tables';
import { drawBoard, drawScores, PALETTE, type PokerStage } from './view/board';
import { layoutFor } from './view/layout';

function lessonAt({ touching, diagonals, short, passes }: Table): string {
  if (touching) return t('Each card must touch another');
  if (diagonals) return t('Both diagonals score too');
  if (short) return t('The pack begins at the seven');
  return passes ? t('Pass a card that you do not want') : t('Make poker hands across and down');
}

function react(stage: PokerStage, { improved }: Cue): void {
  const { squares } = layoutFor(stage.size);
  stage.sound(SNAP);
  improved.forEach(({ line, gain }, order) => {
    const members = at(linesOf(stage.state), line).map((square) => at(squares, square));
    const hand = handOf(cardsIn(stage.state, at(linesOf(stage.state), line)));
    const words = t('{hand} +{points}', { hand: hand ? HAND_NAMES[hand] : '', points: gain });
    const delayMs = SLIDE_MS + 350 * order;
    stage.effects.play(
      700,
      (pen, share) => members.forEach((area) => drawHalo(pen, area, 1 - share)),
      delayMs,
    );
    stage.effects.float(centreOf(at(members, 2)), words, {
      color: PALETTE.gold,
      size: gain > 9 ? 24 : 18,
      delayMs,
    });
    stage.sound(gain > 9 ? sounds.coin : sounds.note, { step: order + 1, delayMs });
    if (gain > 9)
      for (const area of members)
        stage.effects.burst(centreOf(area), {
          colors: [PALETTE.gold],
          form: 'spark',
          count: 5,
          delayMs,
        });
    stage.announce(words);
  });
}

export function createView(stage: PokerStage): View<State, Cue> {
  let carried: Vec | undefined;

  function targets(): Target[] {
    const inHand = nameOf(stage.state.deck.at(-1) ?? 0);
    return layoutFor(stage.size).squares.map((area, square) => {
      const card = at(stage.state.squares, square);
      const place = t('Row {row}, column {column}', {
        row: Math.floor(square / SIDE) + 1,
        column: (square % SIDE) + 1,
      });
      const choose = (): void =>
        stage.attempt(
          { square },
          centreOf(area),
          card === null ? t('It must touch a card') : t('Taken', { context: 'not free' }),
        );
      return {
        id: String(square),
        area,
        choose,
        label:
          card === null
            ? t('{square}: place the {card}', { square: place, card: inHand })
            : t('{square}: {card}', { square: place, card: nameOf(card) }),
      };
    });
  }

  function buttons(): Button[] {
    const left = passesLeft(stage.state);
    const label = t('Pass ({left})', { left });
    const choose = (): void => stage.attempt({ pass: true });
    return left > 0
      ? [
          {
            id: 'pass',
            label,
            area: layoutFor(stage.size).pass,
            color: '#b8541a',
            textSize: 13,
            choose,
          },
        ]
      : [];
  }

  function advisedDrag(): Vec[] {
    const { next, squares, pass } = layoutFor(stage.size);
    const move = bot(stage.state);
    return move && 'square' in move ? [next, centreOf(at(squares, move.square))] : [centreOf(pass)];
  }

  return {
    draw(pen) {
      const { state, size } = stage;
      const layout = layoutFor(size);
      const { next, squares, cardWidth } = layout;
      const scale = size.portrait ? 1.15 : 1.9;
      const laid = state.squares.flatMap((card, square) =>
        card === null ? [] : [{ card, faceUp: true, at: centreOf(at(squares, square)) }],
      );
      const stacked = state.deck.slice(0, -1).map((card, index) => ({
        card,
        faceUp: false,
        scale,
        at: xy(next.x - 8 + Math.floor(index / 6), next.y + 3),
        angle: -0.08,
      }));
      const inHand = state.deck.slice(-1).map((card) => ({
        card,
        faceUp: true,
        at: carried ?? next,
        held: carried !== undefined,
        scale: carried ? 1.1 : scale,
        lit: true,
      }));
      drawBackdrop(stage, pen, (picture, area) => drawBoard(picture, area, layout));
      drawScores(stage, pen, layout);
      drawCards(stage, pen, [...laid, ...stacked, ...inHand], {
        width: cardWidth,
        back: PALETTE.back,
        source: next,
      });
      drawButtons(pen, buttons());
      if (!size.portrait && passesLeft(state) === 0)
        chip(
          pen,
          t('{count} to place', { count: state.deck.length }),
          xy(next.x, next.y + cardWidth * 1.75),
        );
    },
    cue: (cue) => react(stage, cue),
    press(start) {
      if (pressButton(stage, buttons(), start)) return undefined;
      const { next, cardWidth } = layoutFor(stage.size);
      const dragging = contains(cardArea(next, cardWidth * 1.5), start);
      return {
        move: (point) => void (carried = dragging ? point : undefined),
        release(point) {
          carried = undefined;
          targetAt(targets(), point)?.choose();
        },
        cancel: () => void (carried = undefined),
      };
    },
    hover: (point) => targetAt(targets(), point) !== undefined,
    targets: () => [...targets(), ...buttons()],
    coach: () =>
      stage.fresh
        ? {
            words: lessonAt(tableOf(stage.state)),
            path: advisedDrag(),
          }
        : undefined,
    hint: () => stage.demonstrate(advisedDrag()),
    summary() {
      const points = pointsByLine(stage.state);
      const best = handOf(
        maxBy(
          linesOf(stage.state).map((line) => cardsIn(stage.state, line)),
          pointsOf,
        ) ?? [],
      );
      const stars = starScoresOf(stage.state).filter((least) => sum(points) >= least).length;
      return {
        title:
          stars > 0 ? t('Well placed!') : t('Short of {goal}', { goal: tableOf(stage.state).goal }),
        stars,
        facts: [[t('Best hand'), best ? HAND_NAMES[best] : t('None')]],
      };
    },
    endHoldMs: 1800,
  };
}

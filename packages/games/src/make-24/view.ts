import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  type Coaching,
  divide,
  drawBackdrop,
  drawButtons,
  easeBack,
  formatScore,
  inset,
  placed,
  pressButton,
  type Rect,
  rect,
  rectAround,
  shifted,
  type Sound,
  sounds,
  type Stage,
  type StageSize,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { type Operation, OPERATIONS, written } from '../kits/puzzles/fractions';
import { EVENING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { GOAL, HANDS, type Join, joined, nextJoin } from './hands';
import { t } from './messages';
import type { Move } from './rules';
import type { Cue, State } from './state';
import { CARD, drawCard, drawHat, drawTheatre } from './view/theatre';

const SHIMMER: Sound = {
  frequency: 740,
  volume: 0.4,
  release: 0.3,
  slide: 3,
  jump: 220,
  jumpAfter: 0.06,
};
const KEYS: Record<string, Operation> = { '+': '+', '-': '−', '*': '×', x: '×', '/': '÷' };

interface Layout {
  cards: Vec[];
  operations: Rect[];
  again: Rect;
  hats: Vec[];
}

function layoutFor({ width, height, portrait }: StageSize): Layout {
  const middle = xy(width / 2, height / 2);
  const keys = portrait
    ? rect(12, height - 120, width - 24, 58)
    : rectAround(xy(middle.x - 70, height - 46), 340, 58);
  return {
    cards: range(4).map((card) =>
      vec.add(
        middle,
        portrait ? xy(card % 2 ? 64 : -64, card < 2 ? -72 : 64) : xy(128 * (card - 1.5), 26),
      ),
    ),
    operations: divide(keys, 4, 1, 8),
    again: portrait
      ? rectAround(xy(middle.x, height - 30), 170, 46)
      : rect(keys.x + keys.width + 14, keys.y + 4, 130, 50),
    hats: range(HANDS).map((hat) =>
      xy(middle.x + 76 * (hat - 1.5), portrait ? middle.y - 146 : 132),
    ),
  };
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const layout = (): Layout => layoutFor(stage.size);
  let from: number | undefined;
  let operation: Operation | undefined;
  let hinted: Join | 'again' | undefined;

  function chooseCard(to: number): void {
    const spot = at(layout().cards, to);
    if (from === undefined || operation === undefined || from === to) {
      [from, operation] = [from === to && !hinted ? undefined : to, undefined];
      return stage.sound(sounds.pick);
    }
    stage.attempt(
      { from, operation, to },
      spot,
      operation === '÷' ? t('Nothing divides by nought') : t('Take the smaller from the larger'),
    );
  }

  const cardTargets = (): Target[] =>
    stage.state.cards.flatMap((card, place) =>
      card
        ? {
            id: `card ${place}`,
            label: written(card),
            area: shifted(CARD, at(layout().cards, place).x, at(layout().cards, place).y),
            choose: () => chooseCard(place),
          }
        : [],
    );

  const buttons = (): Button[] => [
    ...OPERATIONS.map((one, place) => ({
      id: one,
      label: one,
      textSize: 38,
      area: at(layout().operations, place),
      color: one === operation ? '#ffc21f' : '#5a48b8',

      choose: () => (operation = one),
    })),
    {
      id: 'again',
      label: t('Start again'),
      textSize: 17,
      area: layout().again,
      color: '#e8702a',
      muted: !stage.state.cards.includes(null),
      choose: () => stage.attempt({ again: true }),
    },
  ];

  function coach(): Coaching | undefined {
    const { cards } = stage.state;
    if (hinted === 'again')
      return { words: t('These cannot make 24. Start again'), path: [centreOf(layout().again)] };
    if (!hinted)
      return stage.fresh ? { words: t('Make 24: a card, an operation, another card') } : undefined;
    const [one, other, result] = [
      cards[hinted.from],
      cards[hinted.to],
      joined(cards, hinted)?.[hinted.to],
    ].map((card) => (card ? written(card) : ''));
    const sum = `${one} ${hinted.operation} ${other} = ${result}`;
    const next =
      from !== hinted.from
        ? at(layout().cards, hinted.from)
        : operation === hinted.operation
          ? at(layout().cards, hinted.to)
          : centreOf(at(layout().operations, OPERATIONS.indexOf(hinted.operation)));
    return { words: t('{sum} leads to 24', { sum }), path: [next] };
  }

  return {
    draw(pen) {
      const { state, tweens, size } = stage;
      stage.music(EVENING);
      drawBackdrop(stage, pen, (picture, area) => drawTheatre(picture, area, state.look));
      layout().hats.forEach((hat, index) =>
        placed(pen, { ...hat, scale: 0.9 }, () =>
          drawHat(
            pen,
            tweens.value(`hat ${index}`, index < state.made ? 1 : index === state.made ? 0.12 : 0, {
              durationMs: 500,
              easing: easeBack,
            }),
          ),
        ),
      );
      state.cards.forEach((card, place) => {
        if (!card) return;
        const scale = tweens.value(
          `card ${state.made} ${place} ${written(card)}`,
          place === from ? 1.08 : 1,
          { from: 0.5, easing: easeBack },
        );
        placed(
          pen,
          { ...at(layout().cards, place), scale, angle: 0.03 * (place % 2 ? 1 : -1) },
          () => {
            if (place === from) box(pen, inset(CARD, -5), 18, '#ffe14d');
            drawCard(pen, card, place);
          },
        );
      });
      drawButtons(pen, buttons());
      drawPar(pen, size, state);
    },
    cue(cue) {
      [from, operation, hinted] = [
        cue.kind === 'joined' ? cue.to : undefined,
        undefined,
        undefined,
      ];
      if (cue.kind === 'dealt') return stage.sound(sounds.whoosh);
      if (cue.kind !== 'joined') {
        stage.effects.shout(formatScore(GOAL), { size: 90 });
        return stage.sound(sounds.cheer);
      }
      stage.effects.burst(at(layout().cards, cue.from), {
        colors: ['#ffffff', '#d8c8ff'],
        form: 'puff',
        size: 16,
        reach: 50,
      });
      stage.effects.burst(at(layout().cards, cue.to), {
        colors: ['#ffe14d'],
        form: 'spark',
        reach: 80,
      });
      stage.announce(listed(...cardTargets().map(({ label }) => label)));
      stage.sound(SHIMMER);
    },
    press: (point) => void pressButton(stage, [...cardTargets(), ...buttons()], point),
    key({ key }) {
      operation = KEYS[key] ?? operation;
      return key in KEYS;
    },
    targets: () => [...cardTargets(), ...buttons()],
    coach,
    hint() {
      [from, operation, hinted] = [undefined, undefined, nextJoin(stage.state.cards) ?? 'again'];
    },
    undone: () => (from = operation = hinted = undefined),
    summary: () => parSummary(t('Take a bow!'), stage.state),
  };
}

import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  type Coaching,
  disc,
  drawBackdrop,
  drawButtons,
  easeBack,
  easeIn,
  inset,
  type Pen,
  placed,
  pressButton,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type Target,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { INK, outlined } from '../kits/arcade/view/toon';
import { type Fraction, type Operation, OPERATIONS, written } from '../kits/puzzles/fractions';
import { EVENING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { handOf, HANDS, type Join, lastJoin, nextJoin, workingOf } from './hands';
import { t } from './messages';
import type { Move } from './rules';
import type { Cue, State } from './state';
import { cardSpots, layoutFor } from './view/layout';
import { lessonFor } from './view/lesson';
import { CARD, drawCard, drawHat, drawShelf, drawSign, drawTheatre } from './view/theatre';

const SHIMMER: Sound = {
  frequency: 740,
  volume: 0.4,
  release: 0.3,
  slide: 3,
  jump: 220,
  jumpAfter: 0.06,
};
const KEYS: Record<string, Operation> = { '+': '+', '-': '−', '*': '×', x: '×', '/': '÷' };

const FLIGHT_MS = 200;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const layout = (): ReturnType<typeof layoutFor> => layoutFor(stage.size);
  /** Each card as it was last drawn, for one that has gone to fly from. */
  const drawn = new Map<number, { spot: Vec; card: Fraction }>();
  const lessons = stage.state.hands.map(lessonFor);
  let from: number | undefined;
  let operation: Operation | undefined;
  let hinted: Join | 'again' | undefined;

  function spotOf(place: number): Vec {
    const held = range(4).filter((other) => stage.state.cards[other]);
    return at(cardSpots(stage.size, held.length), held.indexOf(place));
  }

  function chooseCard(to: number): void {
    const spot = spotOf(to);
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
            area: rectAround(spotOf(place), CARD.width, CARD.height),
            choose: () => chooseCard(place),
          }
        : [],
    );

  const operations = (): Operation[] =>
    OPERATIONS.filter((one) => one !== handOf(stage.state).vanished);

  const buttons = (): Button[] => [
    ...operations().map((one) => ({
      id: one,
      label: one,
      textSize: 38,
      area: at(layout().operations, OPERATIONS.indexOf(one)),
      color: one === operation ? '#ffc21f' : '#5a48b8',

      choose: () => (operation = one),
    })),
    {
      id: 'again',
      label: t('Start again'),
      textSize: 17,
      area: layout().again,
      color: stage.state.cards.includes(null) ? '#e8702a' : '#8a6a58',
      choose: () => stage.attempt({ again: true }),
    },
  ];

  function coach(): Coaching | undefined {
    const { cards, made } = stage.state;
    const hand = handOf(stage.state);
    const { goal } = hand;
    const lesson = cards.includes(null) ? undefined : lessons[made];
    if (hinted === 'again')
      return {
        words: t('These cannot make {goal}. Start again', { goal }),
        path: [centreOf(layout().again)],
      };
    if (!hinted && lesson) return { words: lesson };
    if (!hinted)
      return stage.fresh ? { words: t('Make 24: a card, an operation, another card') } : undefined;
    const last = lastJoin(cards, hand, hinted);
    const sumOf = (among: State['cards'], join: Join): string =>
      workingOf({ cards: among, workings: [] }, join);
    const [first, final] = [sumOf(cards, hinted), sumOf(last.cards, last.join)];
    const next =
      from !== hinted.from
        ? spotOf(hinted.from)
        : operation === hinted.operation
          ? spotOf(hinted.to)
          : centreOf(at(layout().operations, OPERATIONS.indexOf(hinted.operation)));
    const words =
      last.cards === cards
        ? t('{sum} leads to {goal}', { sum: first, goal })
        : t('{first} first, so as to end with {final}', { first, final });
    return { words, path: [next] };
  }

  function drawHats(pen: Pen): void {
    const { made } = stage.state;
    layout().hats.forEach((hat, index) => {
      const rise = stage.tweens.value(`hat ${index}`, index < made ? 1 : index === made ? 0.3 : 0, {
        durationMs: 500,
        easing: easeBack,
      });
      placed(pen, { ...hat, scale: stage.size.portrait ? 0.88 : 1.1 }, () => drawHat(pen, rise));
    });
  }

  /** They are dealt out of the next hat, and float. */
  function drawCards(pen: Pen): void {
    const { state, tweens, timeMs } = stage;
    const hat = layout().hats[state.made];
    state.cards.forEach((card, place) => {
      if (!card) return;
      const name = `card ${state.made} ${place}`;
      const spot = tweens.point(name, spotOf(place), { from: hat, durationMs: 260 });
      const scale = tweens.value(`${name} ${written(card)}`, place === from ? 1.06 : 1, {
        from: 0.4,
        easing: easeBack,
      });
      const sway = stage.calm ? 0 : Math.sin(timeMs / 800 + 1.7 * place);
      drawn.set(place, { spot, card });
      placed(pen, { x: spot.x, y: spot.y + 2 * sway, scale, angle: 0.02 * sway }, () => {
        if (place === from) box(pen, inset(CARD, -5), 18, '#ffe14d');
        drawCard(pen, card, place, state.workings[place]);
        if (place !== from || !operation) return;
        disc(pen, xy(46, -52), 17, outlined('#ffc21f', 2));
        text(pen, operation, xy(46, -54), { size: 30, weight: 700, color: INK });
      });
    });
  }

  function merge(gone: number, kept: number): void {
    const [start, end] = [drawn.get(gone), spotOf(stage.state.cards[kept] ? kept : gone)];
    if (start)
      stage.effects.play(FLIGHT_MS, (pen, share) =>
        placed(
          pen,
          { ...vec.mix(start.spot, end, easeIn(share)), scale: 1 - 0.6 * share, angle: share },
          () => drawCard(pen, start.card, gone),
        ),
      );
    stage.effects.burst(end, {
      colors: ['#ffe14d', '#ffffff'],
      form: 'spark',
      reach: 90,
      delayMs: FLIGHT_MS,
    });
    stage.announce(listed(...cardTargets().map(({ label }) => label)));
    stage.sound(SHIMMER);
  }

  return {
    draw(pen) {
      const { state, size, timeMs } = stage;
      const { sign, hats, floor, par } = layout();
      stage.music(EVENING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawTheatre(picture, area, state.look, floor);
        drawShelf(picture, at(hats, 0), at(hats, HANDS - 1));
      });
      placed(pen, sign, () => drawSign(pen, handOf(state).goal, stage.calm ? 0 : timeMs / 500));
      drawHats(pen);
      drawCards(pen);
      drawButtons(pen, buttons());
      drawPar(pen, size, state, par);
    },
    cue(cue) {
      [from, operation, hinted] = [
        cue.kind === 'joined' ? cue.to : undefined,
        undefined,
        undefined,
      ];
      if (cue.kind === 'joined') merge(cue.from, cue.to);
      if (cue.kind === 'dealt') stage.sound(sounds.whoosh);
      if (cue.kind !== 'made') return;
      const hat = vec.add(at(layout().hats, stage.state.made - 1), xy(0, -50));
      stage.effects.burst(hat, {
        colors: ['#ffffff', '#d8c8ff'],
        form: 'puff',
        size: 14,
        reach: 50,
      });
      stage.effects.shout(`${cue.working} = ${cue.goal}`, { size: 34 });
      stage.sound(sounds.cheer);
    },
    press: (point) => void pressButton(stage, [...cardTargets(), ...buttons()], point),
    key({ key }) {
      operation = operations().find((one) => one === KEYS[key]) ?? operation;
      return key in KEYS;
    },
    targets: () => [...cardTargets(), ...buttons()],
    coach,
    hint() {
      [from, operation, hinted] = [
        undefined,
        undefined,
        nextJoin(stage.state.cards, handOf(stage.state)) ?? 'again',
      ];
    },
    undone: () => (from = operation = hinted = undefined),
    summary: () => parSummary(t('Take a bow!'), stage.state),
  };
}

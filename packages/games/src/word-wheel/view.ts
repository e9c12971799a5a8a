import { at, createRng, range, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  drawBackdrop,
  drawSlab,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { bot } from './bot';
import { keyOf, squaresOf } from './crossword';
import { LEVELS } from './levels';
import { t } from './messages';
import { type Cue, POINTS, SHORTEST_WORD, type State, wordOf } from './rules';
import { areaFinder, blanksOf, drawBoard, type WheelStage } from './view/board';
import { drawLand, LANDSCAPES } from './view/lands';
import { drawDish, drawLetters, layoutFor, LETTER_RADIUS, seatOf } from './view/wheel';

export function createView(stage: WheelStage): View<State, Cue> {
  const land = at(LANDSCAPES, at(LEVELS, stage.state.level - 1).land);
  const { letters } = stage.state;
  const hinted = new Set<string>();
  const shuffler = createRng(stage.state.level);
  let seats = range(letters.length);
  let spelt: number[] = [];
  let finger: Vec | undefined;

  const spots = (): Vec[] =>
    seats.map((seat) => seatOf(layoutFor(stage.size), seat, letters.length));
  const letterAt = (point: Vec): number =>
    spots().findIndex((spot) => vec.distance(spot, point) < LETTER_RADIUS + 2);

  function banner(): Vec {
    const { centre, radius } = layoutFor(stage.size);
    return xy(centre.x, centre.y - radius - 26);
  }

  /** Going back to the letter before takes the last one off. */
  function reach(index: number): void {
    if (index < 0 || (spelt.includes(index) && spelt.at(-2) !== index)) return;
    spelt = spelt.includes(index) ? spelt.slice(0, -1) : [...spelt, index];
    stage.sound(sounds.pop, { step: spelt.length - 1, volume: 0.6 });
  }

  function submit(): void {
    if (spelt.length > 1)
      stage.attempt(
        { spelt, list: 2 },
        banner(),
        spelt.length < SHORTEST_WORD ? t('Three letters or more') : t('Already found'),
      );
    drop();
  }

  function drop(): void {
    spelt = [];
    finger = undefined;
  }

  function shuffle(): void {
    seats = shuffler.shuffled(seats);
    stage.sound(sounds.whoosh);
  }

  return {
    draw(pen) {
      const { state, size } = stage;
      const layout = layoutFor(size);
      drawBackdrop(stage, pen, (picture, area) => {
        const areaOf = areaFinder(stage);
        drawLand(picture, area, land);
        for (const square of state.entries.flatMap(squaresOf))
          drawSlab(picture, areaOf(square), '#f3ecfa', areaOf(square).width / 5);
        drawDish(picture, layout);
      });
      drawBoard(stage, pen, hinted, land.accent);
      drawLetters(
        pen,
        letters,
        spots().map((spot, index) =>
          stage.tweens.point(`letter ${index}`, spot, { from: layout.centre, durationMs: 280 }),
        ),
        spelt,
        land.accent,
        finger,
      );
      if (spelt.length > 0)
        chip(pen, wordOf(state, spelt).toUpperCase(), banner(), {
          size: 22,
          background: land.accent,
        });
      else if (!stage.fresh)
        chip(
          pen,
          t('{count} of {total} · Bonus {number}', {
            count: state.found.length,
            total: state.entries.length,
            number: state.bonus.length,
          }),
          banner(),
        );
    },
    cue({ word, kind }) {
      if (kind === 'miss') return stage.nudge(banner(), t('Not a word'));
      const entry = stage.state.entries.find((one) => one.word === word);
      stage.announce(
        entry ? t('{word} is in the crossword', { word }) : t('{word} is a bonus word', { word }),
      );
      stage.sound(sounds.coin, { step: entry ? stage.state.found.length : 0 });
      stage.effects.float(
        banner(),
        entry
          ? `+${POINTS.letter * word.length}`
          : t('Bonus word +{bonus}', { bonus: POINTS.bonus }),
        { color: '#ffd23f' },
      );
      (entry ? squaresOf(entry) : []).forEach((square, place) => {
        stage.effects.burst(centreOf(areaFinder(stage)(square)), {
          colors: ['#ffffff', '#ffd23f'],
          form: 'spark',
          count: 5,
          reach: 36,
          delayMs: 340 + 55 * place,
        });
      });
    },
    press(point) {
      if (finger) return undefined;
      if (vec.distance(point, layoutFor(stage.size).centre) < 24) shuffle();
      if (letterAt(point) < 0) return undefined;
      const follow = (to: Vec): void => {
        finger = to;
        reach(letterAt(to));
      };
      drop();
      follow(point);
      return { move: follow, release: submit, cancel: drop };
    },
    hover: (point) => letterAt(point) >= 0,
    key({ key }) {
      if (key === 'enter') submit();
      else if (key === 'backspace') spelt = spelt.slice(0, -1);
      else if (key === ' ') shuffle();
      else if (letters.includes(key))
        reach(letters.findIndex((letter, index) => letter === key && !spelt.includes(index)));
      else return /^[a-z]$/.test(key);
      stage.announce(
        t('{word}. The wheel holds {letters}', {
          word: wordOf(stage.state, spelt),
          letters: letters.join(' '),
        }),
      );
      return true;
    },
    coach() {
      if (!stage.fresh || spelt.length > 0) return undefined;
      const path =
        stage.state.level === 1
          ? bot(stage.state)?.spelt.map((index) => at(spots(), index))
          : undefined;
      return { words: t('Join letters to make a word'), path };
    },
    canHint: () => blanksOf(stage.state, hinted).length > 0,
    hint() {
      const [square] = blanksOf(stage.state, hinted);
      if (!square) return;
      hinted.add(keyOf(square));
      stage.effects.ring(centreOf(areaFinder(stage)(square)), { color: land.accent });
    },
    summary() {
      const { misses, bonus } = stage.state;
      return {
        title: t('All found!'),
        stars: 1 + Number(misses <= 6) + Number(misses <= 2),
        facts: [
          [t('Bonus words'), String(bonus.length)],
          [t('Wrong tries'), String(misses)],
        ],
      };
    },
    endHoldMs: 1500,
  };
}

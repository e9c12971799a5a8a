import { at, clamp, clone, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  contains,
  disc,
  easeIn,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  type Sound,
  sounds,
  text,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { type AlbumStage, PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { signTool, type Tool } from '../kits/playroom/view/tools';
import { FIGURES } from '../kits/storybook/figures';
import { drawSetting } from '../kits/storybook/view/ink';
import { t } from './messages';
import { type Cue, type Edit, isFull, MEALS_TO_FILL, type Work } from './rules';
import {
  BUBBLE,
  drawCounter,
  drawGrounds,
  drawMeal,
  drawResident,
  drawThought,
  foodSpots,
  isComparing,
  MOUTH,
  TRAYS,
} from './view/enclosure';
import { drawBell, FOODS } from './view/food';
import { answerTo, type Food, RESIDENTS } from './zoo';

const TUNE = nurseryTune(
  'marimba',
  96,
  'C C F G C Am F G',
  '1 . 1 3 5 . 5 . | 8 5 3 5 1 . . . | 3 . 3 5 8 . 5 . | 5 3 1 . 1 - . .',
);
const MUNCH: Sound = {
  frequency: 170,
  volume: 0.4,
  wave: 'triangle',
  release: 0.07,
  noise: 3,
  muffle: 1600,
};
const DING: Sound = { frequency: 1320, volume: 0.35, release: 0.6 };
const HMM: Sound = {
  frequency: 260,
  volume: 0.3,
  wave: 'triangle',
  sustain: 0.12,
  release: 0.15,
  slide: 1.5,
};
const FEAST_MS = 1300;

export function createView(stage: AlbumStage<Work, Edit>): View<Album<Work>, AlbumCue<Cue>> {
  const home = (): Work => openWork(stage.state);
  const food = (): Food => at(RESIDENTS, home().animal).food;
  /** The meal that is being eaten, while the next one waits. */
  let feast: { home: Work; atMs: number } | undefined;
  let puzzledMs = -Infinity;
  let pattedMs = -Infinity;
  const eating = (): typeof feast =>
    feast?.home.animal === home().animal && stage.timeMs - feast.atMs < FEAST_MS
      ? feast
      : undefined;

  function answer(number: number): void {
    const before = clone(home());
    if (eating() || !stage.play({ edit: { answer: number } }) || home().meals === before.meals)
      return;
    feast = { home: before, atMs: stage.timeMs };
  }

  function give(count: number): void {
    feast = undefined;
    stage.attempt({ edit: { give: count } });
  }

  function ring(): void {
    stage.sound(DING);
    answer(home().given);
  }

  function shelf(): Tool[] {
    const { order, animal } = eating()?.home ?? home();
    const marked =
      (mark: string, color: string) =>
      (pen: Pen): void => {
        placed(pen, { x: -5, y: 5 }, () => FOODS[food()](pen));
        text(pen, mark, xy(13, -15), { size: 24, weight: 700, color, outline: '#ffffff' });
      };
    if (order.task !== 'give')
      return order.cards.map((number, place) => ({
        id: `card ${place}`,
        label: String(number),
        choose: () => answer(number),
        draw: (pen) =>
          text(pen, String(number), ORIGIN, {
            size: 42,
            weight: 700,
            color: at(['#e8503a', '#2a86d8', '#2f9a54', '#8a54d8'], place),
          }),
      }));
    return [
      { id: 'less', label: t('One fewer'), choose: () => give(-1), draw: marked('−1', '#e8503a') },
      { id: 'one', label: t('One more'), choose: () => give(1), draw: marked('+1', '#2f9a54') },
      ...(at(RESIDENTS, animal).most > 7
        ? [
            {
              id: 'five',
              label: t('Five more'),
              choose: () => give(5),
              draw: marked('+5', '#2f9a54'),
            },
          ]
        : []),
      {
        id: 'bell',
        label: t('Ring the bell'),
        color: home().given === answerTo(order) && animal < 2 ? '#7ee08a' : undefined,
        choose: ring,
        draw: drawBell,
      },
    ];
  }

  function draw(pen: Pen): void {
    const { timeMs, tweens } = stage;
    const meal = eating();
    const share = meal ? progress(timeMs, meal.atMs, FEAST_MS) : 0;
    const chew = meal ? 0.05 * Math.sin(share * 30) : 0;
    const hop = thereAndBack(progress(timeMs, pattedMs, 380));
    const shake = 0.12 * Math.sin(3 * TAU * progress(timeMs, puzzledMs, 1000));
    stage.cached(pen, `grounds ${home().animal}`, PAPER, (picture) =>
      drawGrounds(picture, home().animal),
    );
    drawResident(
      pen,
      home(),
      { x: 29, y: 38 - 5 * hop, angle: shake, scale: xy(0.8 + chew, 0.8 - chew) },
      timeMs,
    );
    drawCounter(pen, home().meals);
    if (meal) {
      const { order } = meal.home;
      const isEaten = (place: number): boolean =>
        !isComparing(order) || place < order.left === (answerTo(order) === order.left);
      const flown = (place: number): number =>
        isEaten(place) ? easeIn(clamp(2.6 * share - place / foodSpots(meal.home).length, 0, 1)) : 0;
      return drawMeal(pen, { ...meal.home, isHelped: false }, (place, spot) =>
        flown(place) < 1 ? vec.mix(spot, MOUTH, flown(place)) : xy(-20, -20),
      );
    }
    const key = `${home().animal} ${home().meals}`;
    placed(
      pen,
      { opacity: tweens.value(`thought ${key}`, 1, { from: 0 }), y: Math.sin(timeMs / 600) * 0.6 },
      () => drawThought(pen, home()),
    );
    drawMeal(pen, home(), (place, spot) =>
      tweens.point(`food ${key} ${place}`, spot, { from: xy(spot.x, 108), durationMs: 220 }),
    );
  }

  function press(spot: Vec): undefined {
    const { order } = home();
    const tray = TRAYS.findIndex((area) => contains(area, spot));
    if (tray >= 0 && order.task === 'give') give(1);
    else if (tray >= 0 && isComparing(order)) answer(at(order.cards, tray));
    else {
      pattedMs = stage.timeMs;
      stage.sound(sounds.bounce);
    }
  }

  function question(): string {
    const { order } = home();
    return {
      give: t('Set out {count}, and ring the bell', { count: answerTo(order) }),
      count: t('How many are there?'),
      more: t('Which tray has more?'),
      fewer: t('Which tray has fewer?'),
      add: t('How many are {left} and {right}?', { left: order.left, right: order.right }),
      take: t('{eaten} of {all} are eaten. How many are left?', {
        eaten: order.right,
        all: order.left + order.right,
      }),
    }[order.task];
  }

  return playroomView(stage, {
    slug: 'counting-zoo',
    tune: TUNE,
    frame: '#ffc93c',
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#3fcfc0', '#1f9aa8'], () => {
        oval(pen, xy(0, 5), 9, 7, '#ffffff');
        for (const toe of [xy(-10, -4), xy(-4, -10), xy(4, -10), xy(10, -4)])
          disc(pen, toe, 3.6, '#ffffff');
      }),
    paint(pen, work) {
      drawSetting(pen, at(RESIDENTS, work.animal).setting, PAPER, 0.4);
      drawResident(pen, work, { x: 50, y: 58, scale: 1.05 });
    },
    nameOf: ({ animal }) => FIGURES[at(RESIDENTS, animal).figure].name,
    draw,
    extras: () => [
      signTool('play', t('Say hello'), '#8a6be0', () => press(MOUTH)),
      signTool('next', t('Next animal'), isFull(home()) ? '#3fbf6a' : '#8a84a8', () =>
        stage.play({ open: (stage.state.open + 1) % RESIDENTS.length }),
      ),
    ],
    shelves: () => [shelf()],
    press,
    keyStep: 20,
    coach() {
      const { order, given, meals, animal } = home();
      if (eating()) return undefined;
      if (animal === 0 && meals === MEALS_TO_FILL) return { words: t('Next animal'), tool: 'next' };
      const words = question();
      // The hand shows the first meal through, so that nothing has to be read.
      if (animal > 0 || meals > 0) return { words };
      if (given < answerTo(order)) return { words, path: [centreOf(at(TRAYS, 0))] };
      return { words, tool: given === answerTo(order) ? 'bell' : 'less' };
    },
    cue(cue, toStage) {
      if (cue.kind === 'given') {
        stage.sound(sounds.note, { step: cue.given % 11 });
        stage.announce(String(cue.given));
      } else if (cue.kind === 'puzzled') {
        puzzledMs = stage.timeMs;
        stage.sound(HMM);
      } else if (cue.kind === 'fed') {
        for (const bite of range(4)) stage.sound(MUNCH, { delayMs: 400 + 190 * bite });
        stage.sound(cue.meals === MEALS_TO_FILL ? sounds.cheer : sounds.coin);
        stage.effects.float(toStage(centreOf(BUBBLE)), String(cue.answer), {
          size: 64,
          color: '#ffe04f',
        });
        stage.effects.burst(toStage(MOUTH), {
          colors: ['#ff7aa8', '#ffe04f'],
          count: 14,
          reach: 80,
          delayMs: 600,
        });
        if (cue.meals === MEALS_TO_FILL) stage.effects.confetti();
      }
    },
  });
}

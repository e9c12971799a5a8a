import { at, range, sum } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  chip,
  clipped,
  disc,
  drawBackdrop,
  drawButtons,
  drawSlab,
  formatScore,
  inset,
  type KeyInput,
  type Pen,
  pressButton,
  type Rect,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type StageSize,
  type Summary,
  text,
  textWidth,
  type View,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../kits/arcade/view/toon';
import { keysIn } from '../kits/words/view/keyboard';
import { LAYOUTS, WORDS } from './courses';
import { t } from './messages';
import {
  accuracyOf,
  type Cue,
  DUST_STREAK,
  KEYS,
  LAST_PLACE,
  type Move,
  placeOf,
  speedOf,
  type State,
  textOf,
  weakKeysOf,
} from './rules';
import { FINGER_COLORS, fingerAdvice } from './view/fingers';
import { drawRace } from './view/race';
import { drawPlain } from './view/savannah';
import { GALLOP } from './view/tune';

const PATTER: Sound = { frequency: 190, volume: 0.25, wave: 'triangle', release: 0.04, noise: 1 };
const SQUAWK: Sound = {
  frequency: 520,
  volume: 0.3,
  wave: 'saw',
  release: 0.12,
  slide: -9,
  muffle: 1800,
};

const PLACES = [t('First!'), t('Second!'), t('Third!'), t('Last this time')];
const LETTERING = { size: 27, weight: 500 };

function layoutFor({ width, height, portrait }: StageSize): {
  track: Rect;
  ribbon: Rect;
  keyboard: Rect;
} {
  const [across, tall] = portrait ? [width - 4, 184] : [440, 124];
  const keyboard = rect((width - across) / 2, height - tall - 4, across, tall);
  const ribbon = rect(6, keyboard.y - 60, width - 12, 54);
  const depth = Math.min(170, ribbon.y * 0.54);
  return { keyboard, ribbon, track: rect(0, ribbon.y - depth - 2, width, depth) };
}

/** A keyboard of another script types by where its keys lie. */
function letterOf({ key, code }: KeyInput): string {
  const isOtherScript = key.length === 1 && (key.codePointAt(0) ?? 0) > 0x24f;
  return isOtherScript && code.startsWith('Key') ? code.slice(3).toLowerCase() : key;
}

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const layout = LAYOUTS[stage.state.layout];
  const wanted = (): string => textOf(stage.state).charAt(stage.state.typed);
  let stumbledMs = -Infinity;

  function type(key: string): void {
    stage.play({ key: KEYS.indexOf(key) });
  }

  function keys(): Button[] {
    const { keyboard } = layoutFor(stage.size);
    const row = keyboard.height / 4;
    const rows = range(3).map((rank) => layout.slice(10 * rank, 10 * rank + 10).split(''));
    const space = {
      key: ' ',
      area: rect(
        keyboard.x + keyboard.width * 0.2,
        keyboard.y + 3 * row + 1,
        keyboard.width * 0.6,
        row - 2,
      ),
    };
    return [...keysIn({ ...keyboard, height: 3 * row }, rows), space].flatMap(
      ({ key, area }, place) =>
        key === '-'
          ? []
          : [
              {
                id: key,
                label: key === ' ' ? t('Space bar') : key,
                words: key,
                area,
                color:
                  key === wanted()
                    ? '#e8431f'
                    : key === ' '
                      ? '#fff3dc'
                      : at(FINGER_COLORS, place % 10),
                ink: key === wanted() ? '#ffffff' : INK,
                textSize: 19,
                first: key === wanted(),
                choose: () => type(key),
              },
            ],
    );
  }

  function mendKey(): Button {
    const { x, y, width, height } = layoutFor(stage.size).keyboard;
    return {
      id: 'mend',
      label: t('Rub out'),
      textSize: 14,
      area: rect(x + 0.81 * width, y + 0.75 * height + 1, 0.18 * width, height / 4 - 2),
      color: '#fff3dc',
      ink: INK,
      muted: !stage.state.beforeSlip,
      choose: () => void stage.play({ mend: true }),
    };
  }

  function drawRibbon(pen: Pen, ribbon: Rect): void {
    const [words, { typed }] = [textOf(stage.state), stage.state];
    const caret = xy(ribbon.x + ribbon.width * 0.28, ribbon.y + 25);
    const widths = words
      .split('')
      .map((letter) => (letter === ' ' ? 14 : 2 + textWidth(pen, letter, LETTERING)));
    const offsetOf = (place: number): number =>
      sum(widths.slice(0, place)) + (widths[place] ?? 0) / 2;
    const shown = stage.tweens.chase('ribbon', offsetOf(typed), 70);
    const xOf = (place: number): number => caret.x + offsetOf(place) - shown;
    drawSlab(pen, ribbon, '#fffaf0');
    clipped(pen, inset(ribbon, 3), 8, () => {
      box(
        pen,
        rectAround(xy(xOf(typed), caret.y), (widths[typed] ?? 0) + 2, 38),
        6,
        stage.timeMs - stumbledMs < 320 ? '#ff8a8a' : '#ffd95e',
      );
      for (
        let place = Math.max(0, typed - 14);
        place < Math.min(words.length, typed + 40);
        place += 1
      ) {
        const spot = xy(xOf(place), caret.y);
        if (words[place] === ' ') disc(pen, spot, 1.6, '#c9b8a0');
        else
          text(pen, words.charAt(place), spot, {
            ...LETTERING,
            color: place < typed ? '#9cc48a' : INK,
          });
      }
    });
  }

  function summary(): Summary {
    const { state } = stage;
    const place = state.typed < textOf(state).length ? LAST_PLACE : placeOf(state);
    return {
      title: at(PLACES, place - 1),
      stars: LAST_PLACE - place,
      facts: [
        [t('Words a minute'), formatScore(speedOf(state))],
        [t('Accuracy'), t('{percent}%', { percent: Math.floor(100 * accuracyOf(state)) })],
        [t('Weak keys'), weakKeysOf(state).join(' ').toUpperCase() || t('None')],
      ],
    };
  }

  return {
    draw(pen) {
      const { state, size } = stage;
      const { track, ribbon, keyboard } = layoutFor(size);
      stage.music(GALLOP, state.hasBegun ? 0.5 + 0.1 * Math.min(5, state.streak) : 0);
      drawBackdrop(stage, pen, (picture, area) => {
        drawPlain(picture, area, track.y);
        box(picture, inset(keyboard, -3), 12, '#5a2e28');
      });
      drawRace(stage, pen, track, stumbledMs);
      drawRibbon(pen, ribbon);
      drawButtons(pen, [...keys(), mendKey()]);
      for (const { id, area } of keys()) {
        const misses = at(state.misses, KEYS.indexOf(id));
        if (misses > 0)
          disc(pen, xy(area.x + area.width - 6, area.y + 6), Math.min(6, 2.5 + misses), {
            fill: '#e0263a',
            stroke: '#ffffff',
            width: 1,
          });
        if (id === layout[13] || id === layout[16])
          box(pen, rectAround(xy(centreOf(area).x, area.y + area.height - 6), 12, 2), 1, INK);
      }
      chip(pen, t('{speed} wpm', { speed: speedOf(state) }), xy(48, 23), { size: 15 });
      chip(
        pen,
        t('{percent}%', { percent: Math.floor(100 * accuracyOf(state)) }),
        xy(size.width - 44, 23),
        { size: 15 },
      );
    },
    cue(cue) {
      if (cue.kind === 'stride') stage.sound(PATTER);
      else if (cue.kind === 'mended') {
        stumbledMs = -Infinity;
        stage.sound(sounds.whoosh);
      } else if (cue.kind === 'finished')
        stage.sound(cue.place < LAST_PLACE ? sounds.cheer : sounds.sigh);
      else if (cue.kind === 'missed') {
        stumbledMs = stage.timeMs;
        stage.sound(SQUAWK);
      } else {
        stage.sound(sounds.note, { step: Math.min(cue.streak, 10), volume: 0.5 });
        stage.announce(textOf(stage.state).slice(stage.state.typed).split(' ')[0] ?? '');
        if (cue.streak === DUST_STREAK)
          stage.effects.float(
            xy(stage.size.width * 0.3, layoutFor(stage.size).track.y),
            t('Eat my dust!'),
            { size: 22 },
          );
      }
    },
    press: (point) => void pressButton(stage, [...keys(), mendKey()], point),
    key(input) {
      const letter = letterOf(input);
      if (KEYS.includes(letter) && !input.repeat) type(letter);
      if (input.action === 'back') mendKey().choose();
      return KEYS.includes(letter) || input.action === 'back';
    },
    targets: () => [...keys(), mendKey()],
    coach() {
      if (stage.state.beforeSlip) return { words: fingerAdvice(layout, wanted()) };
      if (!stage.fresh || !WORDS.isHere()) return undefined;
      const next = keys().filter(({ first }) => first);
      return {
        words: t('Type the words to run'),
        path: stage.size.touch ? next.map(({ area }) => centreOf(area)) : undefined,
      };
    },
    endHoldMs: 1200,
    summary,
  };
}

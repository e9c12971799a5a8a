/** The managers: six animals in waistcoats, who take the stations in turn. */
import { at } from '@playloft/engine/rules';
import { oval, type Pen, placed, xy } from '@playloft/engine/stage';
import { t } from '../messages';
import { drawLayers, type Layer, round } from './ink';
import { PALETTE } from './palette';

const { ink, gold, cream, timber } = PALETTE;
const HEAD = round(0, -38, 13, 11.5);
const NOSE: Layer = [round(2, -33.5, 2.6, 1.9), ink, 'flat'];
const SMILE: Layer = ['M-2-30.5q4 2.5 8 0', ink, 'line'];

interface Manager {
  name: string;
  coat: string;
  head: readonly Layer[];
}

const MANAGERS: readonly Manager[] = [
  {
    name: t('Fennel the fox'),
    coat: '#2f7d6b',
    head: [
      ['M-12-42l-1-14l11 8zM12-42l1-14l-11 8z', '#d9601f'],
      [HEAD, '#f58634'],
      ['M-12-36q9-1 14 3q4-4 10-3q-2 9-12 9t-12-9z', cream, 'flat'],
      NOSE,
    ],
  },
  {
    name: t('Mrs Brock'),
    coat: '#a8324a',
    head: [
      [round(-10, -47, 4) + round(10, -47, 4), '#4a4857'],
      [HEAD, '#f4f1ea'],
      ['M-9-46l6-2l3 15q-10-1-9-13zM11-44l-5-4l-2 15q9-1 7-11z', '#6b687c', 'flat'],
      NOSE,
      SMILE,
    ],
  },
  {
    name: t('Parsnip the rabbit'),
    coat: '#3d5fc4',
    head: [
      [round(-6, -54, 4, 10) + round(6, -54, 4, 10), '#f3e6d8'],
      [round(-6, -55, 1.6, 6) + round(6, -55, 1.6, 6), '#ffa3a8', 'flat'],
      [HEAD, '#f3e6d8'],
      [round(2, -34, 2.4, 1.7), '#ff6f8b', 'flat'],
      SMILE,
    ],
  },
  {
    name: t('Burr the hedgehog'),
    coat: '#d9982b',
    head: [
      ['M-12-29l-7-4l4-4l-5-6l7-1l-1-8l7 2l3-7l5 5l6-4l1 7l8 0l-3 7l4 6l-7 6z', '#7a4c2e'],
      [round(1, -37, 11, 10), '#f2cfa0'],
      NOSE,
      SMILE,
    ],
  },
  {
    name: t('Mr Puddle'),
    coat: '#7a45b8',
    head: [
      [round(0, -34, 15, 8.5), '#6cc551'],
      [round(-4, -40, 5.5, 6) + round(7, -40, 5.5, 6), '#e9ffd9'],
      ['M-8-32q9 6 19 0', ink, 'line'],
    ],
  },
  {
    name: t('Doctor Tawny'),
    coat: '#39465e',
    head: [
      ['M-12-42l-2-11l10 5zM12-42l2-11l-10 5z', '#8a5a36'],
      [HEAD, '#b57d4c'],
      [round(-4, -39, 5.5) + round(7, -39, 5.5), cream],
      ['M-1-35h5l-2.5 5z', gold],
    ],
  },
];

const CLIPBOARD: Layer[] = [
  ['M-6-9h13v17h-13z', timber],
  ['M-4-6h9v12h-9z', '#ffffff', 'flat'],
  ['M-2-3h5M-2 1h5', '#8e9bb0', 'line'],
];

export function managerOf(station: number): Manager {
  return at(MANAGERS, station % MANAGERS.length);
}

/** On the origin, nodding over a clipboard. */
export function drawManager(pen: Pen, station: number, timeMs: number): void {
  const { coat, head } = managerOf(station);
  const ownMs = timeMs + station * 770;
  const eyeHeight = ownMs % 3800 < 130 ? 0.4 : 2.4;
  oval(pen, xy(0, 0), 14, 3, '#00000040');
  drawLayers(pen, [
    [round(-5, -2, 5.5, 2.6) + round(6, -2, 5.5, 2.6), '#4a3428'],
    ['M-11-5q-3-24 11-24t11 24z', coat],
    ['M-5-28h10l-5 14z', '#ffffff', 'flat'],
    ['M-2-26h4l1 8l-3 4l-3-4z', gold, 'flat'],
  ]);
  placed(pen, { angle: 0.035 * Math.sin(ownMs / 420), y: 0.8 * Math.sin(ownMs / 260) }, () => {
    drawLayers(pen, head);
    for (const x of [-3.5, 7]) oval(pen, xy(x, -39), 1.9, eyeHeight, ink);
  });
  placed(pen, { x: 12, y: -15, angle: 0.25 + 0.06 * Math.sin(ownMs / 300) }, () =>
    drawLayers(pen, CLIPBOARD),
  );
}

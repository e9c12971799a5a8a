/** The twenty finds, in the order of their depths. Each fits 100 units round the origin. */
import { at } from '@playloft/engine/rules';
import { type Pen, shape } from '@playloft/engine/stage';
import { drawLayers, type Layer, round } from './ink';
import { PALETTE } from './palette';

const { ink, gold, cream, timber, alarm } = PALETTE;
const BRASS = '#e0951c';
const TIN = '#c5d2e3';
const SHINE = '#ffffffb0';

const FINDS: readonly (readonly Layer[])[] = [
  [
    ['M-32-36h36v34q8 9 24 10q14 2 14 20h-76z', '#a5622f'],
    ['M-36 26h80v11h-48v-4h-10v4h-22z', '#57351f'],
    ['M-36-42h44v12h-44z', '#d69a5c'],
    ['M-8-22h12M-8-12h12M-7-2l12-2M22 10q-6 6-5 14', cream, 'line'],
    ['M-27 4h13v13h-13z', '#6f9a4a'],
  ],
  [
    ['M-14-22h58v18l-32 6a27 27 0 1 1-26-24z', TIN],
    ['M4-22h14v9h-14z', '#4a5468'],
    [round(-15, 5, 13), '#8e9bb0'],
    ['M-34-4q4-11 15-13', SHINE, 'line'],
    ['M10-31l-3-10M22-31l6-9', gold, 'line'],
  ],
  [
    ['M42 26q-14 16-40 15a40 40 0 1 1 36-42z', '#f0c98f'],
    ['M40 24q-10-8-12-22a28 26 0 0 0-54 0a19 19 0 0 0 38 2a11 11 0 0 0-21-2', '#9a6234', 'line'],
    [
      'M0-38v13M22-30l-7 9M-23-30l7 9M-39-6l12 3M-30 26l9-9M-4 40v-16M16 38l-7-22',
      '#c08a4e',
      'line',
    ],
  ],
  [
    ['M-16-28q0-18 16-18t16 18', TIN, 'line'],
    ['M-17-18h34q10 22 0 44h-34q-10-22 0-44z', '#fff0a0'],
    ['M0-10q14 18 6 26q-6 5-12 0q-8-8 6-26z', '#ff8a2b', 'flat'],
    ['M-22-18l9-14h26l9 14zM-20 26h40l6 15h-52z', alarm],
  ],
  [
    [
      'M-8-44h16l3 12l6 3l11-7l11 11l-7 11l3 6l11 3v14l-11 3l-3 6l7 11l-11 10l-11-6l-6 3l-3 10h-16l-3-10l-6-3l-11 6l-11-10l7-11l-3-6l-11-3v-14l11-3l3-6l-7-11l11-11l11 7l6-3z',
      BRASS,
    ],
    [round(0, 2, 22), gold],
    [round(0, 2, 9), '#57351f'],
  ],
  [
    ['M-40-4q0-30 22-30h36q22 0 22 30z', timber],
    ['M-40-4h80v38h-80z', '#8f5226'],
    ['M-30-30l10-4v68h-10zM30-30l-10-4v68h10z', gold],
    ['M-9-12h18v22h-18z', gold],
    [round(0, -2, 3.5), ink, 'flat'],
  ],
  [
    ['M-36 8l20 14h54q-2 14-16 14h-38q-20-6-20-28z', '#dcc9a0'],
    ['M2 6l5 11l5-11l5 11l5-11l5 11l5-11l5 10l4-10z', '#ffffff'],
    ['M-42-8q0-28 30-28q18 0 26 10q32 2 31 32h-58l-14 10q-15-6-15-24z', cream],
    [round(-14, -15, 9, 10) + round(32, -11, 3.5) + round(10, -10, 7, 5), '#57351f', 'flat'],
  ],
  [
    ['M-11 0h22q2 24 8 40h-38q6-16 8-40z', cream],
    ['M-44 6q2-46 44-46t44 46q-44 12-88 0z', '#25c9c0'],
    [round(-20, -14, 8) + round(8, -25, 7) + round(24, -6, 6) + round(0, -3, 4), '#dcfff4', 'flat'],
  ],
  [
    [
      'M-5-24h10v52q18-2 24-18l-8-2l20-14l2 24l-6-4q-10 28-37 30q-27-2-37-30l-6 4l2-24l20 14l-8 2q6 16 24 18z',
      '#7f97b8',
    ],
    [round(0, -33, 11), '#7f97b8'],
    [round(0, -33, 4), ink, 'flat'],
    ['M-22-18h44v9h-44z', timber],
  ],
  [
    ['M-34 20l-8-44l24 18l18-28l18 28l24-18l-8 44z', gold],
    ['M-36 18h72v16h-72z', BRASS],
    [round(0, 4, 7, 9), '#ff4060'],
    [round(-41, -26, 5) + round(0, -36, 5) + round(41, -26, 5), cream],
  ],
  [
    ['M-42-26l12-10h72v58l-12 12h-72z', '#a9e6ff'],
    ['M-12 4l-20-14v28z', '#f0682a'],
    [round(6, 4, 21, 15), '#ff9440'],
    [round(14, 0, 6), '#ffffff'],
    [round(15, 0, 2.5), ink, 'flat'],
    ['M-40-25h70v56M-34-8l10-11', SHINE, 'line'],
  ],
  [
    ['M-16-24q-30-6-24 12q3 10 12 12M16-24q30-6 24 12q-3 10-12 12', BRASS, 'line'],
    ['M-20-42h40l-8 16q22 12 18 34q-3 16-17 24l6 10h-38l6-10q-14-8-17-24q-4-22 18-34z', '#e0763a'],
    ['M-29-4h58v14h-58z', '#2b6f7d'],
    ['M-22 6l7-6l7 6l8-6l7 6l7-6l8 6', gold, 'line'],
  ],
  [
    ['M-8-6h52v26h-9v-9h-7v12h-9v-17h-27z', BRASS],
    [round(-24, 0, 21, 24), gold],
    [round(-24, 0, 9, 12), '#a45be0'],
  ],
  [
    ['M-24-34h48q0 24-19 34q19 10 19 34h-48q0-24 19-34q-19-10-19-34z', '#d5f4ff'],
    ['M-21-31h42q-4 14-19 16v34l9 12h-22l9-12v-34q-15-2-19-16z', gold, 'flat'],
    ['M-32-44h64v11h-64zM-32 33h64v11h-64z', timber],
  ],
  [
    ['M-4 42q-8-20-4-40h9q-3 16 2 30q12-18 30-12q-6 20-28 22z', '#3fa84a'],
    ['M-10-14l40-18l2 38z', '#8f1f3a'],
    ['M8-22l7 8l3-13l7 7l3-12zM8-5l8-7l2 12l8-7l4 12z', '#ffffff'],
    ['M-8-14l38-20a30 29 0 1 0 2 40z', '#6fd44f'],
    [round(-8, -28, 4) + round(-17, -8, 3), '#ff6f8b', 'flat'],
  ],
  [
    ['M-44-2h88v20h-88zM-2-36h4v14h-4z', BRASS],
    [round(0, -38, 6), alarm],
    ['M-26-22h52q9 0 9 9v40q0 9-9 9h-52q-9 0-9-9v-40q0-9 9-9z', TIN],
    [round(-15, -1, 9) + round(15, -1, 9), '#6bf3ff'],
    ['M-18 18h36v10h-36zM-6 18v10M6 18v10', cream],
  ],
  [
    ['M-24 0q0-36 24-36t24 36z', '#bdf2ff'],
    [round(0, -12, 12), '#86e04a'],
    [round(-5, -13, 2.5, 4) + round(5, -13, 2.5, 4), ink, 'flat'],
    [round(0, 10, 46, 16), '#9a8fd0'],
    [round(-27, 10, 4.5) + round(0, 15, 4.5) + round(27, 10, 4.5), gold, 'flat'],
  ],
  [
    ['M-18 20h36l12 22h-60z', BRASS],
    [round(0, -8, 34), '#9a6bf0'],
    ['M-23-8q23-26 46 0q-23 26-46 0z', '#ffffff'],
    [round(0, -8, 9), '#25c9c0'],
    [round(0, -8, 4), ink, 'flat'],
  ],
  [
    ['M0-44q30 8 35 52q-2 34-35 34t-35-34q5-44 35-52z', '#e0453c'],
    [round(-14, 24, 7) + round(16, 26, 5) + round(2, -28, 6), '#ffb03a', 'flat'],
    ['M-26-4l12-10l10 6l12-8l18 12l-14 14l-12-5l-12 6z', ink],
    [round(-8, -1, 4.5) + round(10, -2, 4.5), '#ffe66b', 'flat'],
  ],
  [
    ['M0 42l-42-42v-22l16-14h12l14 12l14-12h12l16 14v22z', '#ff4a5e'],
    ['M0 24l-26-28v-12l10-6l16 14l16-14l10 6v12z', '#ffb03a', 'flat'],
    ['M0 10l-10-12l10 2l10-2z', '#fff8c9', 'flat'],
    ['M-35-8v-11l10-9', SHINE, 'line'],
  ],
];

export function drawFind(pen: Pen, depth: number): void {
  drawLayers(pen, at(FINDS, depth), 3.5);
}

/** Its outline alone, for one that is still to be uncovered. */
export function drawFindShadow(pen: Pen, depth: number, color: string): void {
  for (const [path, , kind] of at(FINDS, depth)) {
    if (kind === undefined) shape(pen, path, { fill: color, stroke: color, width: 3.5 });
  }
}

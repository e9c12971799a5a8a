/** The ground, the stone and the plants of each landscape, in metres. */
import {
  darken,
  disc,
  glow,
  lighten,
  oval,
  type Pen,
  placed,
  shape,
  xy,
} from '@playloft/engine/stage';
import type { LandId } from '../tuning';

interface Look {
  ground: string;
  /** Of its drifts, and of their crests and the dust that wheels throw up. */
  drift: string;
  crest: string;
  stone: string;
  tuft: string;
  shade: string;
  plant: string;
  drawPlant(this: void, pen: Pen): void;
}

function drawPumpkin(pen: Pen): void {
  oval(pen, xy(0.6, 0.6), 1.7, 0.9, '#1c4a2055');
  shape(pen, 'M0 0q-2.6.8-2.6-.6t2.6.6M0 0q2.8-1.8 2.6-.2T0 0', '#2f8a3f');
  for (const x of [-0.65, 0.65, 0])
    oval(pen, xy(x, -0.4), 0.85, 1.15, {
      fill: x ? '#f07818' : '#ff9a2b',
      stroke: '#8a3a0c',
      width: 0.12,
    });
  shape(pen, 'M0-1.4q0-.6.5-.7', { stroke: '#3f6e24', width: 0.32 });
}

function drawFir(pen: Pen): void {
  oval(pen, xy(1, 0.4), 1.8, 0.7, '#3a5a9c44');
  shape(pen, 'M0 .3V-1', { stroke: '#6b4226', width: 0.5 });
  shape(pen, 'M-1.6-.5L-.6-1.9H-1.1L0-4 1.1-1.9H.6L1.6-.5z', {
    fill: '#23866b',
    stroke: '#0f4a42',
    width: 0.14,
  });
  shape(pen, 'M-.65-2.75L0-4 .65-2.75.2-3 0-2.6-.25-3z', '#ffffff');
}

function drawEmberBush(pen: Pen): void {
  glow(pen, xy(0, -1), 3, '#ff8a2b', 0.5);
  shape(pen, 'M0 0V-2L-1.1-3.3M0-1.3L1.2-2.4V-3.4M-.6-2.7L-.2-3.8', {
    stroke: '#24142a',
    width: 0.4,
  });
  for (const tip of [xy(-1.1, -3.3), xy(1.2, -3.4), xy(-0.2, -3.8)])
    disc(pen, tip, 0.32, '#ffc23d');
}

const SAGUARO = 'M0 0v-3.6M0-1.3h-.7q-.5 0-.5-.5v-.9M0-1.9h.7q.5 0 .5-.5v-.8';
const CACTUS = '#3f9e5a';

export function drawCactus(pen: Pen): void {
  placed(pen, { angle: 2.05, scale: 0.9 }, () =>
    shape(pen, SAGUARO, { stroke: '#8a3b2a55', width: 0.7 }),
  );
  shape(pen, SAGUARO, { stroke: darken(CACTUS, 0.5), width: 0.92 });
  shape(pen, SAGUARO, { stroke: CACTUS, width: 0.7 });
  placed(pen, { x: -0.14, y: -0.08 }, () =>
    shape(pen, SAGUARO, { stroke: lighten(CACTUS, 0.35), width: 0.18 }),
  );
  disc(pen, { x: 0.05, y: -4 }, 0.26, '#ff6f9c');
}

export const LOOKS: Record<LandId, Look> = {
  canyon: {
    ground: '#f6cb72',
    drift: '#e3a552',
    crest: '#ffe3a0',
    stone: '#c9603f',
    tuft: '#a88a3a',
    shade: '#8a3b2a55',
    plant: CACTUS,
    drawPlant: drawCactus,
  },
  farm: {
    ground: '#9bd35f',
    drift: '#6fb548',
    crest: '#cdee8c',
    stone: '#9a97ad',
    tuft: '#3f8f3a',
    shade: '#1c4a2055',
    plant: '#ff9a2b',
    drawPlant: drawPumpkin,
  },
  glacier: {
    ground: '#e3f3ff',
    drift: '#9fd0f2',
    crest: '#ffffff',
    stone: '#6fb5ea',
    tuft: '#8fb5d9',
    shade: '#3a5a9c44',
    plant: '#23866b',
    drawPlant: drawFir,
  },
  volcano: {
    ground: '#94788a',
    drift: '#6b5068',
    crest: '#ff9a4a',
    stone: '#40284a',
    tuft: '#4a3450',
    shade: '#24142a55',
    plant: '#ffc23d',
    drawPlant: drawEmberBush,
  },
};

export const lookOf = (land: LandId = 'canyon'): Look => LOOKS[land];

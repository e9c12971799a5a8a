import { glow, oval, type Pen, shape, xy } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';

export function drawPillar(pen: Pen): void {
  oval(pen, xy(0, 7), 12, 5, { stroke: '#ffffffb0', width: 1.5 });
  shape(pen, 'M-6 7V-6H6V7Q0 11-6 7z', lit(pen, '#e8b068', 10, 1.2));
  shape(pen, 'M-6 0Q0 3 6 0M-6 3Q0 6 6 3', { stroke: '#fff6dc', width: 1.5 });
  oval(pen, xy(0, -6), 8, 4, outlined('#ffdca0', 1.2));
}

function drawLighthouse(pen: Pen): void {
  glow(pen, xy(0, -16), 20, '#fff3b0', 0.8);
  shape(pen, 'M-9 13L-5-12H5L9 13z', outlined('#ffffff', 1.3));
  shape(pen, 'M-8 7L-7 1H7L8 7zM-6.3-4L-5.6-9H5.6L6.3-4z', '#e8303f');
  shape(pen, 'M-4-12V-19H4V-12z', outlined('#ffe14d', 1.2));
  shape(pen, 'M-7-19L0-25 7-19z', outlined('#e8303f', 1.2));
}

function drawCastle(pen: Pen): void {
  shape(pen, 'M0-6V-23L9-19 0-15', outlined('#e8303f', 1.2));
  shape(pen, 'M-15 12V-14h4v4h3v-4h4V-5H4V-14h4v4h3v-4h4V12z', lit(pen, '#b8b8d0', 18, 1.3));
  shape(pen, 'M-4 12V5a4 4 0 0 1 8 0V12z', '#3a2f50');
}

export const LANDMARKS = { lighthouse: drawLighthouse, castle: drawCastle };

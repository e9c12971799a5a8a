/** Wallpaper and tunes for the children's games. */
import {
  box,
  downward,
  type Pen,
  placed,
  type Rect,
  scatter,
  type Stops,
  type Tune,
  type Voice,
} from '@playloft/engine/stage';

/** `motif` is painted all over it, round the origin, in about 30 units. */
export function drawWallpaper(
  pen: Pen,
  area: Rect,
  colors: Stops,
  motif: (index: number) => void,
): void {
  box(pen, area, 0, downward(pen, area, colors));
  scatter(area, Math.round((area.width * area.height) / 5200)).forEach((spot, index) =>
    placed(pen, { ...spot, angle: Math.sin(index * 7), opacity: 0.35 }, () => motif(index)),
  );
}

/** Eight chords, played three times, under a melody of four bars in the chords' own degrees. */
export function nurseryTune(
  instrument: Voice['instrument'],
  beatsPerMinute: number,
  chords: string,
  notes: string,
): Tune {
  return {
    beatsPerMinute,
    chords: [chords, chords, chords].join(' '),
    voices: [
      { instrument, octave: 5, notes, volume: 0.4 },
      { instrument: 'guitar', octave: 3, notes: '1 . 35 . 5 . 35 .', volume: 0.3 },
      { instrument: 'bass', octave: 2, notes: '1 - . . 5 - . .', volume: 0.35 },
    ],
  };
}

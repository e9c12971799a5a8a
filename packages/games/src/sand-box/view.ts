import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  disc,
  type Drag,
  ORIGIN,
  placed,
  type Sound,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { type AlbumStage, PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { signTool, type Tool } from '../kits/playroom/view/tools';
import { AIR, FLOWER, GLASS, LAVA, OIL, POPCORN, SAND, SIDE, STONE, WATER } from './matter';
import { t } from './messages';
import { type Cue, type Edit, SPOUTS, type Work } from './rules';
import { CELL, COLORS, CREATURES, drawJar, drawPail, drawSkyBehind } from './view/jar';
import { drawSample, SAMPLES } from './view/samples';

const TUNE = nurseryTune(
  'marimba',
  76,
  'Dm Bb F C Dm Gm Bb C',
  '1 . 5 . 8 . 5 3 | . . 5 . 3 . . . | 8 . 5 . 3 . 5 8 | . . 5 - - . . .',
);
const HISS: Sound = { frequency: 700, volume: 0.12, release: 0.12, noise: 8, muffle: 3000 };
const GLUG: Sound = { frequency: 280, volume: 0.2, release: 0.08, slide: 10 };
const MAKINGS: Partial<Record<number, Sound>> = {
  [POPCORN]: sounds.pop,
  [FLOWER]: sounds.note,
  [STONE]: HISS,
  [GLASS]: sounds.coin,
};
const POUR_MS = 45;

export function createView(stage: AlbumStage<Work, Edit>): View<Album<Work>, AlbumCue<Cue>> {
  const spouts = new Set<{ spot: Vec }>();
  let matter = SAND;
  let width = 1;
  let [pouredMs, heardMs] = [0, 0];

  function pourAt({ x, y }: Vec, isNew = false): void {
    const cellOf = (place: number): number => clamp(Math.floor(place / CELL), 0, SIDE - 1);
    stage.play({
      edit: { pour: matter, x: cellOf(x), y: cellOf(y), radius: at(SPOUTS, width), isNew },
    });
  }

  function murmur(sound: Sound): void {
    if (stage.timeMs - heardMs < 110) return;
    heardMs = stage.timeMs;
    stage.sound(sound, { volume: 0.6 });
  }

  function press(start: Vec): Drag | undefined {
    const spout = { spot: start };
    pourAt(start, true);
    stage.sound(sounds.pick);
    if (CREATURES[matter]) return undefined;
    spouts.add(spout);
    return {
      move(spot) {
        const steps = Math.floor(vec.distance(spot, spout.spot) / (CELL * at(SPOUTS, width)));
        for (const step of range(steps)) pourAt(vec.mix(spout.spot, spot, (step + 1) / steps));
        if (steps > 0) spout.spot = spot;
      },
      release: () => spouts.delete(spout),
      cancel: () => spouts.delete(spout),
    };
  }

  return playroomView(stage, {
    slug: 'sand-box',
    tune: TUNE,
    frame: '#bfeaf5',
    grows: true,
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#ffd9a0', '#e8963a'], (index) =>
        placed(pen, { scale: 0.6 }, () => drawSample(pen, AIR + 1, at(SAMPLES, index % 14)[2])),
      ),
    paint(pen, jar) {
      drawSkyBehind(pen);
      drawJar(pen, jar);
    },
    draw(pen) {
      stage.cached(pen, 'sky', PAPER, drawSkyBehind);
      drawJar(pen, openWork(stage.state), stage.timeMs);
      for (const { spot } of spouts)
        placed(pen, { x: spot.x + 2, y: spot.y - 3, scale: 0.4 }, () =>
          drawPail(pen, COLORS[matter] ?? '#ffffff'),
        );
    },
    extras: () => [
      signTool('again', t('Turn the jar over'), '#3fbf6a', () =>
        stage.play({ edit: { do: 'flip' } }),
      ),
      {
        id: 'spout',
        label: t('Pour more or less'),
        color: '#8a6be0',
        choose: () => (width = (width + 1) % SPOUTS.length),
        draw: (pen) => disc(pen, ORIGIN, 3 + 3 * at(SPOUTS, width), '#ffffff'),
      },
    ],
    shelves: () => [
      [
        ...SAMPLES.map(([one, label, outline]): Tool => ({
          id: `matter ${one}`,
          label,
          isOn: one === matter,
          choose: () => (matter = one),
          draw: (pen) => drawSample(pen, one, outline),
        })),
        signTool('bin', t('Empty the jar'), '#8a84a8', () => stage.play({ edit: { do: 'empty' } })),
      ],
    ],
    press,
    steer() {
      if (stage.state.moves > 0 && openWork(stage.state).ticksLeft < 4)
        stage.play({ edit: { do: 'wake' } });
      if (spouts.size === 0 || stage.timeMs - pouredMs < POUR_MS) return;
      pouredMs = stage.timeMs;
      for (const { spot } of spouts) pourAt(spot);
      murmur([WATER, OIL, LAVA].includes(matter) ? GLUG : HISS);
    },
    coach: () =>
      stage.state.moves === 0
        ? { words: t('Hold a finger in the jar to pour'), path: [xy(25, 25), xy(70, 20)] }
        : undefined,
    cue(cue) {
      const sound = cue.kind === 'made' && MAKINGS[cue.matter];
      if (sound) murmur(sound);
    },
  });
}

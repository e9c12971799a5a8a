import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  clipped,
  type Drag,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rectAround,
  type Sound,
  sounds,
  star,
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
import { t } from './messages';
import { dotOf, outlineOf } from './outline';
import { dotCountOf, PICTURES } from './pictures';
import {
  type Counting,
  COUNTINGS,
  type Cue,
  type Edit,
  isFinished,
  labelOf,
  type Work,
} from './rules';
import { drawComet, drawDot, drawFound, drawNight, drawPuzzle, reachOf } from './view/sky';

const TUNE = nurseryTune(
  'bell',
  72,
  'F Dm Bb C F Am Bb C',
  '8 . 5 . 3 . 5 . | 8 - . . 5 - . . | 1 . 3 . 5 . 8 . | 5 - - - . . . .',
);
const TWINKLE: Sound = { frequency: 392, volume: 0.45, release: 0.5 };
const NAMES: Record<Counting, string> = {
  ones: t('Count by ones'),
  twos: t('Count by twos'),
  fives: t('Count by fives'),
  letters: t('Go by letters'),
  down: t('Count down'),
};
/** The next star takes a touch this far off, which makes it 64 pixels wide on a phone. */
const REACH = 11;
const PATIENCE_MS = 3500;

export function createView(stage: AlbumStage<Work, Edit>): View<Album<Work>, AlbumCue<Cue>> {
  const page = (): Work => openWork(stage.state);
  let { counting } = page();
  let joinedMs = 0;
  let wrong = { dot: -1, atMs: 0 };

  function reach(spot: Vec): boolean {
    const { picture, joined } = page();
    return (
      vec.distance(spot, dotOf(picture, joined)) < REACH &&
      stage.play({ edit: { dot: joined, counting } })
    );
  }

  function press(spot: Vec): Drag | undefined {
    const { picture } = page();
    if (!reach(spot)) {
      const dot = range(dotCountOf(picture)).findIndex(
        (one) => vec.distance(spot, dotOf(picture, one)) < REACH / 2,
      );
      wrong = { dot, atMs: stage.timeMs };
      joinedMs = -Infinity;
      stage.sound(sounds.bounce, { volume: 0.5 });
    }
    return { move: reach };
  }

  function swell(dot: number): number {
    const isWanted = dot === page().joined && (dot === 0 || stage.timeMs - joinedMs > PATIENCE_MS);
    if (isWanted) return 1.1 + 0.3 * pulse(stage.timeMs, 800);
    return dot === wrong.dot ? 1 - 0.3 * thereAndBack(progress(stage.timeMs, wrong.atMs, 260)) : 1;
  }

  function draw(pen: Pen): void {
    const { timeMs, tweens } = stage;
    const { picture, joined } = page();
    const traced = tweens.value(`trail ${picture}`, reachOf(page()), { durationMs: 380 });
    const dawn = tweens.value(`dawn ${picture}`, Number(isFinished(page())), {
      delayMs: isFinished(page()) ? 550 : 0,
      durationMs: 700,
    });
    if (dawn < 1) {
      drawPuzzle(pen, { ...page(), counting }, traced, swell, timeMs);
      const { points } = outlineOf(picture);
      if (joined > 0)
        placed(pen, at(points, clamp(Math.round(traced), 0, points.length - 1)), () =>
          drawComet(pen),
        );
    }
    if (dawn <= 0) return;
    const bounce = 1 + 0.06 * thereAndBack(progress(timeMs, wrong.atMs, 300));
    clipped(pen, rectAround(centreOf(PAPER), 144 * dawn), 72 * dawn, () =>
      placed(pen, { x: 50 - 50 * bounce, y: 50 - 50 * bounce, scale: bounce }, () =>
        drawFound(pen, picture, timeMs),
      ),
    );
  }

  return playroomView(stage, {
    slug: 'dot-to-dot',
    tune: TUNE,
    frame: '#ffc93c',
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#5a48c8', '#8a5ad8'], (index) =>
        star(pen, ORIGIN, 5 + 3 * (index % 3), '#ffffff'),
      ),
    paint: (pen, work) =>
      isFinished(work)
        ? drawFound(pen, work.picture)
        : drawPuzzle(pen, work, reachOf(work), () => 1),
    paintSmall(pen, work) {
      if (isFinished(work)) return drawFound(pen, work.picture);
      drawNight(pen);
      placed(pen, { x: 50, y: 50, scale: 5 }, () =>
        drawDot(pen, String(dotCountOf(work.picture)), false),
      );
    },
    draw,
    extras: () => [
      signTool('again', t('Start again'), '#8a84a8', () =>
        stage.attempt({ edit: { again: true } }),
      ),
      signTool('next', t('Next picture'), '#3fbf6a', () =>
        stage.play({ open: (stage.state.open + 1) % PICTURES.length }),
      ),
    ],
    shelves: () => [
      COUNTINGS.map((id): Tool => ({
        id,
        label: NAMES[id],
        isOn: id === counting,
        choose: () => (counting = id),
        draw: (pen) =>
          [xy(-13, 8), xy(13, -8)].forEach((spot, dot) =>
            placed(pen, { ...spot, scale: 3 }, () => drawDot(pen, labelOf(id, dot, 9), false)),
          ),
      })),
    ],
    press,
    keyStep: 6,
    coach() {
      const { moves, works } = stage.state;
      if (moves === 0)
        return {
          words: t('Join the stars in order'),
          path: range(3).map((dot) => dotOf(page().picture, dot)),
        };
      const isFirst = isFinished(page()) && works.filter(isFinished).length === 1;
      return isFirst ? { words: t('Next picture'), tool: 'next' } : undefined;
    },
    cue(cue, toStage) {
      if (cue.kind === 'joined') {
        joinedMs = stage.timeMs;
        stage.sound(TWINKLE, { step: cue.dot % 10 });
        const label = labelOf(counting, cue.dot, dotCountOf(page().picture));
        stage.announce(label);
        const spot = toStage(dotOf(page().picture, cue.dot));
        stage.effects.burst(spot, {
          colors: ['#fff3a8', '#8ad8ff'],
          form: 'spark',
          count: 10,
          reach: 46,
        });
        stage.effects.float(spot, label, { size: 30 });
      } else if (cue.kind === 'finished') {
        stage.sound(sounds.cheer, { delayMs: 600 });
        stage.effects.after(900, () => stage.effects.confetti());
        stage.announce(FIGURES[at(PICTURES, page().picture)[0]].name);
      }
    },
  });
}

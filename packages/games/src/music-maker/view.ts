import { at, clamp, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  downloadFile,
  type Drag,
  easeIn,
  type Pen,
  placed,
  polygon,
  progress,
  rect,
  shape,
  sounds,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { type AlbumStage, PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { signTool, type Tool } from '../kits/playroom/view/tools';
import { t } from './messages';
import { BAR, type Cue, type Edit, lengthOf, PITCHES, PLAYERS, STEPS, type Work } from './rules';
import { BAND, drawJelly } from './view/band';
import {
  drawBandstand,
  drawMetronome,
  drawNotes,
  GRID,
  noteSpot,
  SIGN_ART,
  standOf,
} from './view/bandstand';
import { recordingOf, soundOf, stepMsOf, wavOf } from './view/voices';

/** Notes are handed to the speaker this early, so that a slow frame does not make them late. */
const LOOKAHEAD_MS = 90;

export function createView(stage: AlbumStage<Work, Edit>): View<Album<Work>, AlbumCue<Cue>> {
  const song = (): Work => openWork(stage.state);
  const sung = range(PLAYERS).map(() => ({ atMs: -Infinity, note: 0 }));
  let [player, bar] = [0, 0];
  /** The next step to be sounded, and when. */
  let beat: { step: number; dueMs: number } | undefined;
  let isStopped = false;

  const start = (): void => void (beat = { step: bar * BAR, dueMs: stage.timeMs + 350 });
  const length = (): number => (bar > 0 ? STEPS : lengthOf(song()));

  function sing(who: number, note: number, delayMs = 0): void {
    stage.sound(soundOf(song(), who, note), { step: 0, delayMs });
    sung[who] = { atMs: stage.timeMs + delayMs, note };
  }

  function keepTime(): void {
    if (!beat || beat.dueMs > stage.timeMs + LOOKAHEAD_MS) return;
    const { step, dueMs } = beat;
    song().parts.forEach(
      (part, who) =>
        at(part, step) > 0 && sing(who, at(part, step), Math.max(0, dueMs - stage.timeMs)),
    );
    beat = { step: (step + 1) % length(), dueMs: Math.max(dueMs + stepMsOf(song()), stage.timeMs) };
  }

  function pick(who: number): void {
    player = who;
    sing(who, 4);
  }

  function write(step: number, note: number): void {
    if (stage.play({ edit: { player, step, note } })) {
      if (note > 0) sing(player, note);
      else stage.sound(sounds.pop);
    }
  }

  function press(first: Vec): Drag | undefined {
    if (first.y < GRID.y) {
      pick(clamp(Math.floor(first.x / 20), 0, PLAYERS - 1));
      return undefined;
    }
    const stepAt = ({ x }: Vec): number =>
      bar * BAR + clamp(Math.floor((x * BAR) / GRID.width), 0, BAR - 1);
    const noteAt = ({ y }: Vec): number =>
      clamp(PITCHES - Math.floor(((y - GRID.y) * PITCHES) / GRID.height), 1, PITCHES);
    const isRubbing = at(song().parts, player)[stepAt(first)] === noteAt(first);
    const move = (spot: Vec): void => write(stepAt(spot), isRubbing ? 0 : noteAt(spot));
    move(first);
    return { move, release: () => beat || isStopped || start() };
  }

  function draw(pen: Pen): void {
    const { timeMs } = stage;
    keepTime();
    const head = beat
      ? (beat.step + length() - (beat.dueMs - timeMs) / stepMsOf(song())) % length()
      : -9;
    stage.cached(pen, `bandstand ${song().isNight}`, PAPER, (picture) =>
      drawBandstand(picture, song().isNight),
    );
    if (Math.floor(head / BAR) === bar)
      box(
        pen,
        rect(((head % BAR) * GRID.width) / BAR, GRID.y, GRID.width / BAR, GRID.height),
        3,
        '#ffffff26',
      );
    polygon(
      pen,
      [
        xy(standOf(player).x - 3, 0),
        xy(standOf(player).x + 3, 0),
        xy(standOf(player).x + 11, 35),
        xy(standOf(player).x - 11, 35),
      ],
      '#fff6b070',
    );
    sung.forEach(({ atMs, note }, who) => {
      const voice = timeMs < atMs ? 0 : 1 - easeIn(progress(timeMs, atMs, 300));
      const sway = beat
        ? 0.06 * Math.sin((head * Math.PI) / 2 + who)
        : 0.02 * Math.sin(timeMs / 500 + who);
      placed(pen, { ...standOf(who), scale: who === player ? 0.46 : 0.4, angle: sway }, () =>
        drawJelly(pen, who, voice, note),
      );
    });
    drawNotes(pen, song(), bar, player, (step) =>
      head >= step && head < step + 1 ? 1.3 - 0.3 * (head - step) : 1,
    );
  }

  function settings(): Tool[] {
    const drawBars = (pen: Pen): void =>
      range(2).forEach((one) => {
        box(pen, rect(-24 + 25 * one, -15, 23, 30), 5, one === bar ? '#5a3fc0' : '#d8d0f0');
        text(pen, String(one + 1), xy(-12.5 + 25 * one, 0), { size: 20, weight: 700 });
      });
    const swing = beat ? Math.sin((stage.timeMs * Math.PI) / 2 / stepMsOf(song())) : 0.6;
    return [
      { id: 'bar', label: t('The other bar'), choose: () => (bar = 1 - bar), draw: drawBars },
      {
        id: 'tempo',
        label: t('Speed'),
        choose: () => stage.play({ edit: { change: 'tempo' } }),
        draw: (pen) => drawMetronome(pen, song().tempo, swing),
      },
      {
        id: 'mood',
        label: t('Day or night'),
        choose: () => stage.play({ edit: { change: 'mood' } }),
        draw: song().isNight ? SIGN_ART.moon : SIGN_ART.sun,
      },
      signTool('bin', t('Clear this part'), '#8a84a8', () =>
        stage.play({ edit: { player, do: 'clear' } }),
      ),
    ];
  }

  function toggle(): void {
    isStopped = !!beat;
    if (isStopped) beat = undefined;
    else start();
  }

  return playroomView(stage, {
    slug: 'music-maker',
    tune: undefined,
    frame: '#ffc93c',
    grows: true,
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#ff8ac0', '#b04ac8'], () =>
        shape(pen, 'M-2 8V-12L10-8V-3L1-6V9A6 5 0 1 1-2 5z', '#ffffff'),
      ),
    paint(pen, work) {
      drawBandstand(pen, work.isNight);
      for (const who of range(PLAYERS))
        placed(pen, { ...standOf(who), scale: 0.4 }, () => drawJelly(pen, who));
      drawNotes(pen, work, 0, 0, () => 1);
    },
    draw,
    extras: () => [
      signTool(beat ? 'pause' : 'play', beat ? t('Stop') : t('Play the song'), '#3fbf6a', toggle),
      signTool(
        'dice',
        t('Make up a part'),
        '#8a6be0',
        () => stage.play({ edit: { player, do: 'invent' } }) && (beat || start()),
      ),
    ],
    shelves: () => [
      BAND.map(({ name }, who): Tool => ({
        id: `player ${who}`,
        label: name,
        isOn: who === player,
        choose: () => pick(who),
        draw: (pen) => placed(pen, { y: 24, scale: 0.9 }, () => drawJelly(pen, who)),
      })),
      settings(),
    ],
    press,
    keyStep: 10.5,
    coach: () =>
      stage.state.moves === 0
        ? {
            words: t('Draw a tune across the dots'),
            path: [1, 3, 4, 6, 5, 3, 4, 2].map((note, step) => noteSpot(step, note)),
          }
        : undefined,
    save: () => downloadFile('jelly-band.wav', 'audio/wav', wavOf(recordingOf(song()))),
  });
}

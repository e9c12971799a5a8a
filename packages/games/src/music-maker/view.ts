import { at, clamp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  centreOf,
  downloadFile,
  type Drag,
  easeBack,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shape,
  sounds,
  type View,
} from '@playloft/engine/stage';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { type AlbumStage, PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { signTool, type Tool } from '../kits/playroom/view/tools';
import { t } from './messages';
import { BAR, type Cue, type Edit, lengthOf, PITCHES, PLAYERS, STEPS, type Work } from './rules';
import { drawJelly } from './view/band';
import {
  drawBandstand,
  drawMetronome,
  drawSpotlight,
  SCORE,
  SIGN_ART,
  standOf,
} from './view/bandstand';
import { createConductor } from './view/conductor';
import {
  drawClouds,
  drawLargeNotes,
  drawSheet,
  drawSmallNotes,
  noteSpot,
  PAGE_STEPS,
  PAGES,
  type Playing,
  sheetsOf,
} from './view/pages';
import { recordingOf, wavOf } from './view/voices';

const SMALL_SHEET = rectAround(ORIGIN, 46);

export function createView(stage: AlbumStage<Work, Edit>): View<Album<Work>, AlbumCue<Cue>> {
  const song = (): Work => openWork(stage.state);
  const conductor = createConductor(stage);
  const playing: Playing = { player: 0, head: -1 };
  let page = 0;
  let isWriting = false;
  let isStopped = false;

  const start = (): void => conductor.start(isWriting ? page * PAGE_STEPS : 0);

  function write(step: number, note: number): void {
    if (!stage.play({ edit: { player: playing.player, step, note } })) return;
    if (note > 0) conductor.sing(playing.player, note);
    else stage.sound(sounds.pop);
  }

  function pressBandstand({ x, y }: Vec): undefined {
    const shareOf = (count: number): number =>
      clamp(Math.floor((x * count) / PAPER.width), 0, count - 1);
    if (y < SCORE.y) playing.player = shareOf(PLAYERS);
    else [page, isWriting] = [shareOf(PAGES), true];
    conductor.sing(playing.player, 4);
    if (!isStopped) start();
  }

  function pressPage(first: Vec): Drag {
    const stepAt = ({ x }: Vec): number =>
      page * PAGE_STEPS + clamp(Math.floor((x * PAGE_STEPS) / PAPER.width), 0, PAGE_STEPS - 1);
    const noteAt = ({ y }: Vec): number =>
      clamp(PITCHES - Math.floor((y * PITCHES) / PAPER.height), 1, PITCHES);
    const isRubbing = at(song().parts, playing.player)[stepAt(first)] === noteAt(first);
    const move = (spot: Vec): void => write(stepAt(spot), isRubbing ? 0 : noteAt(spot));
    move(first);
    return { move, release: () => isStopped || start() };
  }

  function drawConcert(pen: Pen): void {
    const { isNight } = song();
    stage.cached(pen, `bandstand ${isNight}`, PAPER, (picture) => drawBandstand(picture, isNight));
    drawSpotlight(pen, stage.tweens.value('spotlight', standOf(playing.player).x));
    for (const who of range(PLAYERS)) {
      const angle = conductor.isPlaying()
        ? 0.06 * Math.sin((playing.head * Math.PI) / 2 + who)
        : 0.02 * Math.sin(stage.timeMs / 500 + who);
      placed(pen, { ...standOf(who), scale: who === playing.player ? 0.5 : 0.42, angle }, () =>
        drawJelly(pen, who, ...conductor.singing(who)),
      );
    }
    sheetsOf(SCORE).forEach((sheet, one) => drawSmallNotes(pen, sheet, song(), one, playing));
  }

  function draw(pen: Pen): void {
    const { tweens } = stage;
    const { isNight } = song();
    const opened = tweens.value('opened', Number(isWriting), { durationMs: 260 });
    playing.head = conductor.keepTime(
      isWriting && page * PAGE_STEPS >= BAR ? STEPS : lengthOf(song()),
    );
    if (opened < 1) drawConcert(pen);
    if (opened === 0) return;
    const corner = vec.scale(centreOf(at(sheetsOf(SCORE), page)), 1 - opened);
    placed(pen, { ...corner, scale: opened }, () => {
      stage.cached(pen, `clouds ${isNight}`, PAPER, (picture) => drawClouds(picture, isNight));
      drawLargeNotes(pen, song(), page, playing, (name) =>
        tweens.value(name, 1, { from: 0.3, easing: easeBack }),
      );
    });
  }

  const pageShelf = (): Tool[] => [
    {
      id: 'band',
      label: t('Back to the band'),
      color: '#8a6be0',
      choose: () => (isWriting = false),
      draw: (pen) =>
        [1, PLAYERS - 1, 0].forEach((after) => {
          const who = (playing.player + after) % PLAYERS;
          const stand =
            after === 0
              ? { y: 24, scale: 0.75 }
              : { x: after === 1 ? 17 : -17, y: 12, scale: 0.55 };
          placed(pen, stand, () => drawJelly(pen, who, ...conductor.singing(who)));
        }),
    },
    ...range(PAGES).map((one): Tool => ({
      id: `page ${one}`,
      label: t('Page {number}', { number: one + 1 }),
      isOn: one === page,
      choose: () => (page = one),
      draw(pen) {
        drawSheet(pen, SMALL_SHEET);
        drawSmallNotes(pen, SMALL_SHEET, song(), one, playing);
      },
    })),
  ];

  function settings(): Tool[] {
    const swing = conductor.isPlaying() ? Math.sin((playing.head * Math.PI) / 2) : 0.6;
    return [
      {
        id: 'write',
        label: t('Write notes'),
        choose: () => (isWriting = true),
        draw: SIGN_ART.pencil,
      },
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
        stage.play({ edit: { player: playing.player, do: 'clear' } }),
      ),
    ];
  }

  function toggle(): void {
    isStopped = conductor.isPlaying();
    if (isStopped) conductor.stop();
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
      sheetsOf(SCORE).forEach((sheet, one) =>
        drawSmallNotes(pen, sheet, work, one, { player: 0, head: -1 }),
      );
    },
    draw,
    extras: () => [
      conductor.isPlaying()
        ? signTool('pause', t('Stop'), '#3fbf6a', toggle)
        : signTool('play', t('Play the song'), '#3fbf6a', toggle),
      signTool(
        'dice',
        t('Make up a part'),
        '#8a6be0',
        () => stage.play({ edit: { player: playing.player, do: 'invent' } }) && start(),
      ),
    ],
    shelves: () => [isWriting ? pageShelf() : settings()],
    mostTools: PAGES + 1,
    press: (spot) => (isWriting ? pressPage(spot) : pressBandstand(spot)),
    keyStep: 20,
    coach() {
      if (stage.state.moves > 0) return undefined;
      if (!isWriting && !isStopped && !conductor.isPlaying())
        return {
          words: t('Touch a creature to start the band'),
          path: [vec.add(standOf(2), { x: 0, y: -6 })],
        };
      if (!isWriting)
        return { words: t('Touch a page of the song'), path: [centreOf(at(sheetsOf(SCORE), 0))] };
      return {
        words: t('Draw a tune across the clouds'),
        path: [1, 3, 4, 2].map((note, step) => noteSpot(PAPER, step, note)),
      };
    },
    save: () => downloadFile('jelly-band.wav', 'audio/wav', wavOf(recordingOf(song()))),
  });
}

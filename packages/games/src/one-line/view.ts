import { at, minBy, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  type Coaching,
  drawBackdrop,
  drawButtons,
  formatScore,
  line,
  type Pen,
  placed,
  pressButton,
  rectAround,
  shape,
  type Sound,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { outlined } from '../kits/arcade/view/toon';
import { type Desk, deskFor, LONE_KEY_HEIGHT, loneKeyOn } from '../kits/puzzles/view/desk';
import { EVENING } from '../kits/puzzles/view/music';
import { DOUBLES_FROM, ONE_WAY_FROM, pictureAt } from './figure';
import { t } from './messages';
import { PICTURES } from './pictures';
import { isSkated, type Move } from './rules';
import { nextPost, trapsAt } from './solver';
import type { Cue, State, Track } from './state';
import { linesAt, waysOn } from './tracks';
import { createPatches } from './view/patches';
import { drawPond, drawPost, drawSkater, scarfOf } from './view/rink';

const SWISH: Sound = { frequency: 420, volume: 0.35, attack: 0.02, release: 0.2, noise: 1.2 };
/** A drag must come nearer than a tap, since a long line may pass close by another post. */
const GRAB = { tap: 28, drag: 19 };

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { posts, look, level } = stage.state;
  const used = range(posts.length).filter((post) => stage.state.answer.includes(post));
  const desk = (): Desk => deskFor(stage.size, LONE_KEY_HEIGHT);
  const figure = used.map((post) => at(posts, post));
  const middleAlong = (axis: 'x' | 'y'): number => {
    const places = figure.map((post) => post[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  const middle = xy(middleAlong('x'), middleAlong('y'));
  const reach = Math.max(...figure.map((post) => vec.distance(post, middle)));
  /** The figure lies in the middle of the pond, as large as fits. */
  const toStage = (spot: Vec): Vec =>
    vec.add(
      centreOf(desk().board),
      vec.scale(vec.subtract(spot, middle), (0.48 * desk().board.width) / reach),
    );
  const spotOf = (post: number): Vec => toStage(at(posts, post));
  const drawPatches = createPatches(stage, toStage);
  const picture = PICTURES[pictureAt(level) ?? -1];

  function postAt(point: Vec, grab: number): number | undefined {
    const gapTo = (post: number): number => vec.distance(spotOf(post), point);
    return minBy(
      used.filter((post) => gapTo(post) < grab),
      gapTo,
    );
  }

  let hinted: number | 'again' | undefined;

  const buttons = (): Button[] => [
    {
      id: 'again',
      label: t('Start again'),
      textSize: 17,
      area: loneKeyOn(desk()),
      color: stage.state.stroke.length > 0 ? '#4a5fd0' : '#7f8bb8',
      choose: () => stage.attempt({ again: true }),
    },
  ];

  function drawTrack(pen: Pen, { ends, left, times, isOneWay }: Track): void {
    const path = ends.map(spotOf);
    if (left === 0) return line(pen, path, scarfOf(look), picture ? 6 : 9);
    line(pen, path, left < times ? scarfOf(look) : '#3f68b8', times === 2 ? 14 : 6);
    if (times === 2) line(pen, path, left === 2 ? '#c8ecff' : '#3f68b8', 5);
    if (isOneWay)
      placed(
        pen,
        {
          ...vec.mix(at(path, 0), at(path, 1), 0.5),
          angle: vec.angleOf(vec.subtract(at(path, 1), at(path, 0))),
        },
        () => shape(pen, 'M11 0L-8-10-4 0-8 10z', outlined('#ffc21f', 1.5)),
      );
  }

  function reasonFor(post: number): string {
    const { stroke, tracks } = stage.state;
    const here = stroke.at(-1);
    if (here === undefined)
      return linesAt(tracks, post) % 2 === 1
        ? t('This post has an odd number of lines, so start here')
        : t('Every post is even, so any start will do');
    if (waysOn(tracks, here).length === 1) return t('This is the only way on');
    return trapsAt(tracks, here) > 0
      ? t('Another way from here would cut a line off')
      : t('This way leaves no line cut off');
  }

  function coach(): Coaching | undefined {
    const { stroke, tracks } = stage.state;
    const here = stroke.at(-1);
    if (hinted === 'again' || (here !== undefined && waysOn(tracks, here).length === 0))
      return {
        words: t('No way on from here. Undo, or start again'),
        path: hinted === 'again' ? buttons().map(({ area }) => centreOf(area)) : undefined,
      };
    if (hinted !== undefined)
      return {
        words: reasonFor(hinted),
        path: [spotOf(hinted)],
      };
    if (!stage.fresh) return undefined;
    return {
      words:
        level >= DOUBLES_FROM
          ? t('Skate each line once, and a double line twice')
          : level >= ONE_WAY_FROM
            ? t('Skate each line once, and follow the arrows')
            : t('Skate every line once, in one stroke'),
    };
  }

  return {
    draw(pen) {
      const { state, size, tweens, timeMs } = stage;
      const here = state.stroke.at(-1);
      stage.music(EVENING);
      drawBackdrop(stage, pen, (still, area) =>
        drawPond(
          still,
          area,
          desk().board,
          size.portrait ? desk().board.y + 10 : size.height * 0.28,
        ),
      );
      drawPatches(pen);
      for (const track of state.tracks) drawTrack(pen, track);
      for (const post of used) placed(pen, spotOf(post), () => drawPost(pen));
      const spot = tweens.point(
        'skater',
        here === undefined ? desk().host : vec.add(spotOf(here), xy(0, 4)),
        { durationMs: 160 },
      );
      placed(
        pen,
        { ...spot, scale: xy(isSkated(state) ? Math.cos(timeMs / 110) || 1 : 1, 1) },
        () => drawSkater(pen, look, 0.5 + 0.2 * Math.sin(timeMs / 400)),
      );
      drawButtons(pen, buttons());
    },
    cue(cue) {
      hinted = undefined;
      if (cue.kind !== 'skated')
        return stage.sound(cue.kind === 'cleared' ? sounds.whoosh : sounds.cheer);
      stage.sound(SWISH, { step: cue.steps % 10 });
      stage.announce(
        t('{lines, plural, one {# line left} other {# lines left}}', {
          lines: sum(stage.state.tracks.map(({ left }) => left)),
        }),
      );
    },
    press(point) {
      const post = pressButton(stage, buttons(), point) ? undefined : postAt(point, GRAB.tap);
      if (post === undefined) return undefined;
      if (post !== stage.state.stroke.at(-1)) stage.attempt({ post }, spotOf(post));
      let last = post;
      return {
        move(onward) {
          const next = postAt(onward, GRAB.drag) ?? last;
          if (next !== last) stage.play({ post: next });
          last = next;
        },
      };
    },
    targets: () => [
      ...used.map((post) => ({
        id: `post ${post}`,
        label: t('Post {number}, with lines to {others}', {
          number: post + 1,
          others: listed(...waysOn(stage.state.tracks, post).map((other) => String(other + 1))),
        }),
        area: rectAround(spotOf(post), 44),
        choose: () => stage.attempt({ post }, spotOf(post)),
      })),
      ...buttons(),
    ],
    coach,
    hint: () => void (hinted = nextPost(stage.state) ?? 'again'),
    undone: () => (hinted = undefined),
    endHoldMs: 1600,
    summary: () => ({
      title: picture?.[0] ?? t('A perfect figure!'),
      stars: Math.max(1, 3 - Math.ceil(stage.state.slips / 2)),
      facts: [[t('Fresh starts'), formatScore(stage.state.slips)]],
    }),
  };
}

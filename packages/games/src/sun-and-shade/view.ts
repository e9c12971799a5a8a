import { at, PI, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  drawBackdrop,
  type Grid,
  gridIn,
  inset,
  placed,
  pulse,
  rectAround,
  shape,
  sounds,
  type Stage,
  type View,
  xy,
} from '@playloft/engine/stage';
import { followFlicks, isWay, type Way } from '../kits/arcade/view/flicks';
import { outlined } from '../kits/arcade/view/toon';
import { deskFor, squareLabel } from '../kits/puzzles/view/desk';
import { MORNING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { beyond, isHome, type Refusal, type Step, stepFrom, STEPS, SUNNY, wayHome } from './court';
import { t } from './messages';
import { type Move, moveFor } from './rules';
import type { Cue, State } from './state';
import { drawGround, drawSurround, drawUrn, TILE } from './view/courtyard';
import { drawShade, drawSunny } from './view/friends';

const REFUSALS: Record<Refusal, string> = {
  blocked: t('No way through'),
  'too-dark': t('Too dark for Sunny'),
  'too-bright': t('Too bright for Shade'),
  'strands-sunny': t('That leaves Sunny in the dark'),
  'strands-shade': t('That leaves Shade in the light'),
};
const NEWS: Partial<Record<number, string>> = {
  2: t('Shade can shelter in Sunny’s shadow'),
  6: t('Both friends are safe in twilight'),
  11: t('Push an urn, and its shadow goes too'),
  16: t('An urn will not go over cobbles'),
  21: t('A sundial turns every shadow'),
  26: t('A green dial turns the shadows back'),
  31: t('Lamps are always lit, and awnings dark'),
  36: t('A lantern lights the four tiles beside it'),
  41: t('A weight on the plate opens the gate'),
  46: t('A spring throws you two tiles on'),
  51: t('A parasol shades the four tiles beside it'),
  56: t('On a plinth, Sunny’s shadow is three long'),
  61: t('Ice slides you on, through light and dark'),
  66: t('Go down one well, and come up the other'),
  71: t('Only Shade slips through a lattice'),
  76: t('Only Sunny can cross a rainbow'),
  81: t('A blue dial turns the shadows right round'),
  86: t('Two urns, and two shadows to place'),
};
const WAY_OF: Record<Way, number> = { right: 0, down: 1, left: 2, up: 3 };
const NAMES = [t('Sunny'), t('Shade')];

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let chosen = wayHome(stage.state, stage.state, 300)?.[0]?.friend ?? SUNNY;
  const gridNow = (): Grid => gridIn(inset(deskFor(stage.size).board, 5), stage.state.size);
  const spotOf = (friend: number): Vec => gridNow().centre(at(stage.state.friends, friend));

  function step(friend: number, way: number): void {
    const next = stepFrom(stage.state, stage.state, { friend, way });
    chosen = friend;
    stage.attempt(
      moveFor(stage.state, { friend, way }),
      spotOf(friend),
      typeof next === 'string' ? REFUSALS[next] : undefined,
    );
  }

  function choose(friend: number): void {
    chosen = friend;
    stage.sound(sounds.pick, { step: 4 - 3 * friend });
    stage.announce(at(NAMES, friend));
  }

  function tap(point: Vec): void {
    const { state } = stage;
    const cell = gridNow().indexAt(point);
    const near = [chosen, 1 - chosen].flatMap((friend) =>
      STEPS.filter(
        (one) =>
          one.friend === friend && beyond(state, at(state.friends, friend), one.way) === cell,
      ),
    );
    const wanted = near.find((one) => typeof stepFrom(state, state, one) !== 'string') ?? near[0];
    if (cell !== undefined && state.friends.includes(cell)) choose(state.friends.indexOf(cell));
    else if (cell !== undefined && wanted) step(wanted.friend, wanted.way);
  }

  function pathOf({ friend, way }: Step): Vec[] {
    return [gridNow().centre(beyond(stage.state, at(stage.state.friends, friend), way) ?? 0)];
  }

  return {
    draw(pen) {
      const { state, size, tweens, timeMs } = stage;
      const grid = gridNow();
      const scale = grid.cellSize / TILE;
      const atCell = (cell: number, paint: () => void): void =>
        placed(pen, { ...grid.centre(cell), scale }, paint);
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) =>
        drawSurround(picture, area, grid.area, state.season),
      );
      drawGround(stage, pen, grid, atCell);
      for (const { friend, way } of STEPS) {
        const cell = beyond(state, at(state.friends, friend), way);
        const isShown =
          (friend === chosen || state.company === 'friend') &&
          typeof stepFrom(state, state, { friend, way }) !== 'string';
        if (cell !== undefined && isShown)
          atCell(cell, () =>
            placed(pen, { angle: (way * PI) / 2 }, () =>
              shape(
                pen,
                'M-27-8L-17 0L-27 8z',
                outlined(friend === SUNNY ? '#ff8f1f' : '#e6dcff', 1.4),
              ),
            ),
          );
      }
      state.urns.forEach((cell, urn) =>
        placed(pen, { ...tweens.point(`urn ${urn}`, grid.centre(cell)), scale }, () =>
          drawUrn(pen),
        ),
      );
      [drawSunny, drawShade].forEach((drawFriend, friend) => {
        const { x, y } = tweens.point(`friend ${friend}`, spotOf(friend), { durationMs: 140 });
        const isActive = friend === chosen || isHome(state, state);
        if (isActive)
          box(pen, rectAround(xy(x, y), grid.cellSize - 3), 12, { stroke: '#ffffff', width: 3 });
        placed(
          pen,
          {
            x,
            y: y - (isActive ? 3 * pulse(timeMs, 700) : 0),
            scale: scale * (isActive ? 1 : 0.86),
          },
          () => drawFriend(pen, timeMs),
        );
      });
      drawPar(pen, size, state);
    },
    cue(cue) {
      if (cue.kind === 'stepped')
        stage.announce(
          squareLabel(stage.state.size, at(stage.state.friends, cue.friend), at(NAMES, cue.friend)),
        );
      if (cue.kind === 'solved')
        for (const friend of range(2))
          stage.effects.burst(spotOf(friend), {
            colors: ['#ffd92e', '#b9a6ff'],
            form: 'spark',
            count: 20,
            reach: 70,
          });
      stage.sound(
        { stepped: sounds.tap, pushed: sounds.thud, turned: sounds.whoosh, solved: sounds.cheer }[
          cue.kind
        ],
        cue.kind === 'stepped' ? { step: 4 - 3 * cue.friend } : {},
      );
    },
    press(point) {
      const held = stage.state.friends.indexOf(gridNow().indexAt(point) ?? -1);
      return followFlicks(
        point,
        (way) => step(held >= 0 ? held : chosen, WAY_OF[way]),
        () => tap(point),
      );
    },
    key({ action, code }) {
      if (isWay(action))
        step(
          stage.state.company === 'friend' ? Number(code.startsWith('Arrow')) : chosen,
          WAY_OF[action],
        );
      else if (action === 'confirm') choose(1 - chosen);
      return action !== undefined && action !== 'back';
    },
    hint() {
      const [next] = wayHome(stage.state, stage.state) ?? [];
      if (!next)
        return stage.nudge(undefined, t('There is no way home from here. Undo a few steps'));
      chosen = next.friend;
      stage.demonstrate(pathOf(next));
    },
    coach() {
      const { state } = stage;
      const [next] = state.level === 1 && state.moves < 3 ? (wayHome(state, state) ?? []) : [];
      const words = NEWS[state.level];
      if (next)
        return {
          words:
            next.friend === SUNNY ? t('Sunny keeps to the light') : t('Shade keeps to the shadows'),
          path: pathOf(next),
        };
      return words && state.moves < 6 ? { words } : undefined;
    },
    summary: () =>
      isHome(stage.state, stage.state)
        ? parSummary(t('Home together!'), stage.state)
        : { title: t('The sun has set') },
  };
}

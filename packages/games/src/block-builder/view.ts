import type { Point } from '@playloft/engine/3d';
import { at, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  disc,
  downloadPicture,
  placed,
  sounds,
  type Stage,
  targetAt,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { between, moved } from '../kits/perspective/space';
import { AIR, BLOCKS } from './blocks';
import { EYE_HEIGHT } from './builder';
import { isInside } from './island';
import { t } from './messages';
import { type Cue, type Move, neighboursOf } from './rules';
import type { State } from './state';
import { createCard } from './view/card';
import { createHands } from './view/hands';
import { NEIGHBOURS } from './view/neighbours';
import { SOUNDS, TUNE } from './view/noises';
import { createScene } from './view/scene';
import { DEGREES, pick, rayThrough, wayOf } from './view/sight';
import { textureOf } from './view/textures';
import { barOf, boxOf, type Deeds, drawTools, type Tool } from './view/tools';

const PICTURE_PIXELS = 1600;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const [scene, hands, drawCard] = [createScene(stage), createHands(stage), createCard(stage)];
  const padsDown = new Set<string>();
  let isBoxOpen = false;
  let pointer: Vec | undefined;

  const deeds: Deeds = {
    toggleBox: () => void (isBoxOpen = !isBoxOpen),
    photograph() {
      const { width, height } = stage.size;
      const scale = PICTURE_PIXELS / Math.max(width, height);
      stage.sound(SOUNDS.shutter);
      scene.show(stage.state, eyeOf(stage.state.builder), undefined, stage.timeMs);
      downloadPicture(
        'welcome-isle',
        { width: Math.round(width * scale), height: Math.round(height * scale) },
        (pen) => placed(pen, { scale }, () => scene.diorama.photograph(pen)),
      );
    },
  };
  const tools = (): Tool[] => (isBoxOpen ? boxOf : barOf)(stage, deeds);
  const eyeOf = ({ x, y, z }: Point): Point => ({ x, y: y + EYE_HEIGHT, z });
  const sights = (): Vec => pointer ?? centreOf(wholeOf(stage.size));

  function cellFor(point: Vec, block: number): Point | undefined {
    const { columns, builder } = stage.state;
    const found = pick(columns, eyeOf(builder), rayThrough(point, hands.gaze, stage.size));
    return block === AIR ? found?.solid : found?.empty;
  }

  function work(point: Vec, block = stage.state.held): void {
    const cell = cellFor(point, block);
    if (!cell) stage.nudge(point, t('Too far away'));
    else if (!isInside(cell) || cell.y === 0)
      stage.nudge(point, t('That is the edge of the world'));
    else stage.attempt({ ...cell, block }, point, t('There is no room for that'));
  }

  const cycle = (step: number): void =>
    void stage.play({ hold: (stage.state.held + step + BLOCKS.length) % BLOCKS.length });
  const shortcuts: Record<string, () => void> = {
    KeyE: () => work(sights()),
    KeyQ: () => work(sights(), AIR),
    KeyF: () => void stage.play({ do: 'fly' }),
    KeyZ: () => void stage.play({ do: 'undo' }),
    KeyN: () => void stage.play({ do: 'wait' }),
    KeyB: deeds.toggleBox,
    KeyP: deeds.photograph,
    ...Object.fromEntries(
      stage.state.pockets.map((_, slot) => [
        `Digit${slot + 1}`,
        () => void stage.play({ hold: at(stage.state.pockets, slot) }),
      ]),
    ),
  };
  const padButtons = {
    rightTrigger: shortcuts['KeyE'],
    leftTrigger: shortcuts['KeyQ'],
    north: shortcuts['KeyF'],
    west: shortcuts['KeyZ'],
    leftShoulder: () => cycle(-1),
    rightShoulder: () => cycle(1),
  };

  return {
    draw(pen, { previous, blend, elapsedMs }) {
      const { state, size, timeMs } = stage;
      const eye = eyeOf(between(previous.builder, state.builder, blend));
      scene.show(state, eye, size.touch ? undefined : cellFor(sights(), state.held), timeMs);
      scene.diorama.aim({
        from: eye,
        to: moved(eye, wayOf(hands.gaze), 10),
        degrees: DEGREES,
        nearMetres: 0.2,
      });
      stage.music(TUNE, neighboursOf(state) / NEIGHBOURS.length);
      if (!scene.diorama.draw(pen, elapsedMs)) return;
      if (!size.touch && !pointer)
        disc(pen, sights(), 3, { fill: '#ffffff', stroke: '#12304a', width: 1.5 });
      drawCard(pen);
      drawTools(stage, pen, tools(), isBoxOpen);
      hands.drawStick(pen);
    },
    cue(cue) {
      if (cue.kind === 'welcomed') {
        stage.sound(sounds.cheer);
        stage.effects.confetti();
        return stage.effects.shout(
          t('{name} moves in!', { name: at(NEIGHBOURS, cue.guest).name }),
          { color: '#ffd23f', size: 30 },
        );
      }
      scene.chunks.touch(cue.at, cue.block, cue.was);
      stage.sound(cue.block === AIR ? SOUNDS.dig : SOUNDS.lay, { step: cue.at.y % 6 });
      const color = textureOf(cue.block || cue.was, true)(5, 5);
      scene.diorama.emit(
        {
          at: moved(cue.at, { x: 1, y: 1, z: 1 }, 0.5),
          color,
          size: 0.13,
          lifeMs: 500,
          spread: 4,
          gravity: 10,
        },
        14,
      );
    },
    press(point) {
      const tool = targetAt(tools(), point);
      if (tool?.lift) return hands.holdLift(tool.lift);
      if (!tool && !isBoxOpen) return hands.press(point, work);
      stage.sound(sounds.tap);
      if (tool) tool.choose();
      else deeds.toggleBox();
      return undefined;
    },
    hover(point) {
      pointer = point;
      return !!targetAt(tools(), point);
    },
    alternate: (point) => work(point, AIR),
    wheel(_point, notches) {
      cycle(Math.sign(notches));
      return true;
    },
    key({ code, repeat }) {
      if (code.startsWith('Arrow')) pointer = undefined;
      if (!repeat) shortcuts[code]?.();
      return code in shortcuts;
    },
    steer() {
      if (!isBoxOpen) hands.steer();
      for (const [button, action] of Object.entries(padButtons)) {
        if (stage.held(button) && !padsDown.has(button)) action?.();
        if (stage.held(button)) padsDown.add(button);
        else padsDown.delete(button);
      }
    },
    targets: () => (isBoxOpen ? tools() : []),
    coach() {
      const { state, size } = stage;
      if (state.laid === 0)
        return {
          words: t('Tap the ground to lay a block'),
          path: [xy(size.width * 0.55, size.height * 0.66)],
        };
      if (state.laid < 6)
        return {
          words: size.touch
            ? t('Drag at the lower left to walk, elsewhere to look')
            : t('Drag to look, and walk with WASD'),
        };
      return neighboursOf(state) === 0
        ? { words: t('Lay a bed, then build round and over it') }
        : undefined;
    },
  };
}

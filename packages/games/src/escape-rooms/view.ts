import { at, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  divide,
  drawButtons,
  easeIn,
  formatScore,
  placed,
  pressButton,
  progress,
  type Rect,
  rect,
  rectAround,
  type Sound,
  sounds,
  type Target,
  thereAndBack,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../kits/arcade/view/tally';
import { CURIO_NAMES } from '../kits/curios/names';
import { drawCurio } from '../kits/curios/view/art';
import { EVENING } from '../kits/puzzles/view/music';
import { t } from './messages';
import { FACES, gemsHeld, gemsNeeded, isCode, visitOf } from './plans';
import { starsOf } from './rules';
import { type Cue, type State, type Thing, THINGS } from './state';
import { BAY, drawPorter } from './view/rooms';
import {
  BAG_HEIGHT,
  baysInSight,
  cameraAt,
  type Close,
  drawClose,
  drawRoom,
  type HotelStage,
  panel,
  wrapped,
} from './view/scene';
import { drawFaceOf } from './view/seals';
import { METHODS, WANTS } from './view/words';

/** What each visit's hour does to the room's colours. */
const LIGHTS = ['#1a105000', '#1a10501c', '#1a105038', '#ff8a5a24', '#1a3a6030'];
const CLICK: Sound = { frequency: 820, wave: 'triangle', release: 0.03, noise: 1 };

export function createView(stage: HotelStage): View<State, Cue> {
  /** The bay at the left of her sight. It counts on past the end of the room, which goes round. */
  let facing = 0;
  let close: Close | undefined;
  let held: Thing | undefined;
  let asked = { box: -1, times: 0 };
  const dials = stage.state.boxes.map(({ answer }) => answer.map(() => 0));
  function touch(box: number, spot: Vec): void {
    const { lock, isOpen } = at(stage.state.boxes, box);
    if (isOpen) stage.nudge(spot, t('It is empty now'));
    else if (isCode(lock)) close = { kind: 'lock', box };
    else if (held) stage.attempt({ box, use: held }, spot, t('That will not do it'));
    else stage.nudge(spot, WANTS[lock]);
    held = undefined;
  }

  function roomTargets(): Target[] {
    const { state } = stage;
    const camera = cameraAt(stage, facing);
    return range(baysInSight(stage)).flatMap((offset) => {
      const areaAt = (y: number, height: number): Rect =>
        rectAround(
          camera.toStage(xy(BAY * (facing + offset + 0.5), y)),
          140 * camera.zoom,
          height * camera.zoom,
        );
      const place = wrapped(facing + offset) - 1;
      const [box = -1, clue = -1] = [state.floor[place], state.wall[place]];
      if (place < 0)
        return {
          id: 'door',
          label: t('Door'),
          area: areaAt(200, 260),
          choose: () =>
            stage.attempt(
              { leave: true },
              centreOf(areaAt(200, 260)),
              t('The door wants more gems'),
            ),
        };
      return [
        ...(clue < 0
          ? []
          : [
              {
                id: `clue ${clue}`,
                label: t('Picture {number}', { number: clue + 1 }),
                area: areaAt(120, 130),
                choose: () => void (close = { kind: 'clue', box: clue }),
              },
            ]),
        ...(box < 0
          ? []
          : [
              {
                id: `box ${box}`,
                label: t('Box {number}', { number: box + 1 }),
                area: areaAt(320, 110),
                choose: () => touch(box, centreOf(areaAt(320, 110))),
              },
            ]),
      ];
    });
  }

  function dialButtons({ box }: Close): Button[] {
    const { lock } = at(stage.state.boxes, box);
    const shown = at(dials, box);
    const { x, y } = centreOf(panel(stage));
    const turn = (dial: number): void => {
      shown[dial] = (at(shown, dial) + 1) % (isCode(lock) ? FACES[lock] : 1);
      stage.sound(CLICK);
    };
    return [
      ...shown.map((face, dial) => ({
        id: `dial ${dial}`,
        label: t('Dial {number}: {face}', { number: dial + 1, face }),
        words: '',
        area: rectAround(xy(x + 62 * (dial - (shown.length - 1) / 2), y + 4), 56, 74),
        color: '#fff6e3',
        choose: () => turn(dial),
      })),
      {
        id: 'try',
        label: t('Try it'),
        area: rect(x + 6, y + 82, 140, 50),
        color: '#22a855',
        choose: () => void stage.play({ box, dials: [...shown] }),
      },
    ];
  }

  function buttons(): Button[] {
    const { size, state } = stage;
    const slots = divide(
      rect(
        Math.max(4, size.width / 2 - 230),
        size.height - BAG_HEIGHT + 6,
        Math.min(size.width - 8, 460),
        BAG_HEIGHT - 10,
      ),
      7,
      1,
      3,
    );
    const { x, y } = centreOf(panel(stage));
    if (close)
      return [
        {
          id: 'back',
          label: t('Step back'),
          area: rect(
            x - (close.kind === 'lock' ? 146 : 70),
            y + (close.kind === 'lock' ? 82 : 122),
            140,
            close.kind === 'lock' ? 50 : 44,
          ),
          color: '#6a5fa8',
          choose: () => void (close = undefined),
        },
        ...(close.kind === 'lock' ? dialButtons(close) : []),
      ];
    const turns = [t('Turn left'), t('Turn right')].map((label, side) => ({
      id: `turn ${side}`,
      label,
      words: side ? '›' : '‹',
      textSize: 34,
      area: at(slots, 6 * side),
      color: '#b02a4a',
      choose: () => void (facing += (2 * side - 1) * 2),
    }));
    const things = state.bag
      .filter((thing) => thing !== 'gem')
      .map((thing, index) => ({
        id: thing,
        label: CURIO_NAMES[thing],
        words: '',
        area: at(slots, 1 + index),
        color: thing === held ? '#ffd23f' : '#fff6e3',
        choose: () => void (held = held === thing ? undefined : thing),
      }));
    return [...turns, ...things];
  }

  const targets = (): Target[] => [...(close ? [] : roomTargets()), ...buttons()];

  return {
    draw(pen) {
      const { state, size } = stage;
      const lock = close && at(state.boxes, close.box).lock;
      stage.music(EVENING);
      drawRoom(stage, facing, pen);
      box(pen, wholeOf(size), 0, at(LIGHTS, visitOf(state.level)));
      box(pen, rect(0, size.height - BAG_HEIGHT, size.width, BAG_HEIGHT), 0, '#3a1a30');
      drawTally(pen, xy(48, 20), `${gemsHeld(state)}/${gemsNeeded(state)}`, () =>
        placed(pen, { scale: 0.75 }, () => drawCurio(pen, 'gem', 1)),
      );
      placed(pen, { x: size.width - 30, y: 26, scale: 0.75 }, () =>
        drawPorter(pen, state.pet, state.isOut ? 'happy' : 'calm'),
      );
      if (close) drawClose(stage, pen, close);
      drawButtons(pen, buttons());
      buttons().forEach(({ id, area }, index) => {
        const thing = THINGS.find((one) => one === id);
        const face = close && id.startsWith('dial') ? at(dials, close.box)[index - 1] : undefined;
        if (thing) placed(pen, { ...centreOf(area), scale: 0.9 }, () => drawCurio(pen, thing, 2));
        if (face !== undefined && lock && isCode(lock))
          placed(pen, centreOf(area), () => drawFaceOf(pen, lock, face));
      });
    },
    cue(cue) {
      const { effects, size, state } = stage;
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      if (cue.kind === 'rattled') return stage.nudge(centreOf(panel(stage)), t('It stays shut'));
      const { prize } = at(state.boxes, cue.box);
      close = undefined;
      effects.burst(centreOf(panel(stage)), {
        colors: ['#fff27a', '#ffffff'],
        form: 'spark',
        count: 22,
        reach: 110,
        fall: 0,
      });
      effects.play(1100, (pen, share) =>
        placed(
          pen,
          {
            ...vec.mix(
              centreOf(panel(stage)),
              prize === 'gem' ? xy(22, 20) : xy(size.width / 2, size.height - 30),
              easeIn(progress(share, 0.55, 0.45)),
            ),
            scale: 0.6 + 3 * thereAndBack(share),
          },
          () => drawCurio(pen, prize, prize === 'gem' ? 1 : 2),
        ),
      );
      stage.announce(CURIO_NAMES[prize]);
      stage.sound(sounds.coin);
    },
    press: (point) => void pressButton(stage, targets(), point),
    targets,
    hint() {
      const { boxes, floor, wall } = stage.state;
      const box = boxes.findIndex(({ isOpen }) => !isOpen);
      const lock = boxes[box]?.lock;
      asked = { box, times: asked.box === box ? asked.times + 1 : 1 };
      close = lock && isCode(lock) ? { kind: asked.times < 3 ? 'clue' : 'lock', box } : undefined;
      facing = lock
        ? 2 * Math.floor(((close?.kind === 'clue' ? wall : floor).indexOf(box) + 1) / 2)
        : 0;
      if (!lock) stage.nudge(undefined, t('You have all the gems. Try the door'));
      else if (!isCode(lock))
        stage.nudge(undefined, t('Use the {tool} on a box here', { tool: CURIO_NAMES[lock] }));
      else if (asked.times < 3)
        stage.nudge(
          undefined,
          asked.times === 1 ? t('Find the box with this seal') : METHODS[lock],
        );
      else dials[box] = [...at(boxes, box).answer];
    },
    coach: () =>
      stage.fresh
        ? {
            words:
              close?.kind === 'lock'
                ? t('Find the picture with this seal')
                : t('Turn round, and look at everything'),
          }
        : undefined,
    summary: () => ({
      title: stage.state.isOut ? t('You are out!') : t('The locks have jammed'),
      stars: stage.state.isOut ? starsOf(stage.state) : 0,
      facts: [[t('Wrong codes'), formatScore(stage.state.mistakes)]],
    }),
  };
}

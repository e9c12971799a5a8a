import { at, clamp, minBy, vec, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  type Camera,
  centreOf,
  contains,
  drawButtons,
  ORIGIN,
  pressButton,
  progress,
  targetAt,
  text,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { COLUMNS, pointOf, ROWS, squareAt, SQUARES, WAYS } from './map';
import { t } from './messages';
import { hasWon, type Move, objectionTo } from './rules';
import { CARRIED, type Carried, type Cue, monstersInSight, type State } from './state';
import { exploringRoute, routeTo, wayTo } from './travel';
import { explain, react, REPLY_MS } from './view/flourishes';
import { buttonAreas, drawPanels, relicArea } from './view/panels';
import { cameraOn, centreOfSquare, type DelverStage, drawScene, stampFigure } from './view/scene';
import { SQUARE_SIZE } from './view/stones';
import { TUNE } from './view/tune';

const STRIDE_MS = 115;
const LUNGE_MS = 170;
/** In the order of her pack. */
const PAD_BUTTONS = ['leftShoulder', 'rightShoulder', 'rightTrigger'];
const LABELS: Record<Carried, string> = {
  potion: t('Potion'),
  fire: t('Fire scroll'),
  frost: t('Frost scroll'),
};

export function createView(stage: DelverStage): View<State, Cue> {
  /** A walk goes on by itself, a step at a time, until a monster is seen. */
  let errand: (() => number[] | undefined) | undefined;
  let heldButton = -1;
  let steppedMs = -Infinity;
  let lunges: { from: number; square: number; startMs: number }[] = [];
  const camera = (): Camera => cameraOn(stage.size, centreOfSquare(stage.state.hero));
  const middle = (): Vec => camera().toStage(centreOfSquare(stage.state.hero));

  function act(wanted: Move['act'], reason?: string): void {
    errand = undefined;
    stage.attempt({ act: wanted }, middle(), reason);
  }

  function stride(): void {
    const way = wayTo(stage.state, errand?.()?.[0]);
    steppedMs = stage.timeMs;
    if (!way || !stage.play({ act: way }) || monstersInSight(stage.state).length > 0)
      errand = undefined;
  }

  function setOff(route: () => number[] | undefined, spot: Vec): void {
    if (!route()) return stage.nudge(spot, t('No way there yet'));
    errand = route;
    stride();
  }

  function goTo(point: Vec): void {
    const { x, y } = vec.scale(camera().toWorld(point), 1 / SQUARE_SIZE);
    const goal = squareAt(
      xy(clamp(Math.round(x), 0, COLUMNS - 1), clamp(Math.round(y), 0, ROWS - 1)),
    );
    const way = wayTo(stage.state, goal);
    if (goal === stage.state.hero || way) return act(way ?? 'wait');
    // A tap on a wall or in the dark goes as near to it as is known.
    const reachable = SQUARES.filter(
      (square) => stage.state.known[square] && stage.state.open[square],
    );
    const nearest = minBy(reachable, (square) => vec.distance(pointOf(square), pointOf(goal)));
    setOff(() => routeTo(stage.state, (square) => square === nearest), point);
  }

  const explore = (): void => setOff(() => exploringRoute(stage.state), middle());

  function buttons(): Button[] {
    const areas = buttonAreas(stage.size);
    const plain = { color: '#4a3d9e', textSize: 14 };
    return [
      ...CARRIED.map((item, index) => ({
        ...plain,
        id: item,
        label: LABELS[item],
        words: '',
        area: at(areas, index),
        muted: stage.state.pack[item] === 0,
        choose: () => act(item, objectionTo(stage.state, item)),
      })),
      {
        ...plain,
        id: 'wait',
        label: t('Wait', { context: 'skip a turn' }),
        area: at(areas, 3),
        choose: () => act('wait'),
      },
      {
        ...plain,
        id: 'explore',
        label: t('Explore'),
        color: '#17845a',
        area: at(areas, 4),
        choose: explore,
      },
    ];
  }

  function lungeOf(square: number): Vec {
    const lunge = lunges.findLast(({ from }) => from === square);
    if (!lunge) return ORIGIN;
    const heading = vec.normalize(vec.subtract(pointOf(lunge.square), pointOf(square)));
    return vec.scale(heading, 16 * thereAndBack(progress(stage.timeMs, lunge.startMs, LUNGE_MS)));
  }

  return {
    draw(pen) {
      drawScene(stage, pen, lungeOf);
      drawPanels(stage, pen);
      stage.music(TUNE, 0.4 + 0.25 * monstersInSight(stage.state).length);
      drawButtons(pen, buttons());
      CARRIED.forEach((item, index) => {
        const { x, y } = centreOf(at(buttonAreas(stage.size), index));
        const count = stage.state.pack[item];
        stampFigure(stage, pen, item, {
          x: x - 11,
          y: y - 2,
          scale: 1.1,
          opacity: count > 0 ? 1 : 0.4,
        });
        text(pen, String(count), xy(x + 17, y - 2), { size: 18 });
      });
    },
    cue(cue) {
      if (cue.kind === 'hurt')
        lunges = [
          ...lunges.slice(-5),
          { ...cue, startMs: stage.timeMs + (cue.square === stage.state.hero ? REPLY_MS : 0) },
        ];
      if (cue.kind === 'descended') errand = undefined;
      if (cue.kind === 'hurt' && cue.square === stage.state.hero) stage.rumble(0.5, 120);
      react(stage, cue);
    },
    steer() {
      const reached = PAD_BUTTONS.findIndex((name) => stage.held(name));
      if (reached !== heldButton) buttons()[reached]?.choose();
      heldButton = reached;
      if (errand && stage.timeMs >= steppedMs + STRIDE_MS) stride();
    },
    press(point) {
      const relic = stage.state.relics?.find((_, index) => contains(relicArea(index), point));
      if (relic) explain(stage, relic);
      else if (!pressButton(stage, buttons(), point)) goTo(point);
      return undefined;
    },
    hover: (point) => targetAt(buttons(), point) !== undefined,
    key({ action, key, repeat }) {
      const way = WAYS.find((one) => one === action);
      const button =
        buttons()[
          action === 'back' || key === 'e' ? 4 : action === 'confirm' ? 3 : Number(key) - 1
        ];
      // A held key walks, but never into a fight.
      const heedless =
        repeat && (monstersInSight(stage.state).length > 0 || stage.timeMs < steppedMs + STRIDE_MS);
      if (way && !heedless) {
        steppedMs = stage.timeMs;
        act(way);
      } else if (!repeat) button?.choose();
      return way !== undefined || button !== undefined;
    },
    coach() {
      const { items, victories } = stage.state;
      if (stage.fresh)
        return {
          words: stage.size.touch ? t('Tap to walk. Find the stairs') : t('Walk. Find the stairs'),
          path: items.slice(-1).map(({ square }) => camera().toStage(centreOfSquare(square))),
        };
      return victories === 0 && monstersInSight(stage.state).length > 0
        ? { words: t('Walk into a monster to strike it') }
        : undefined;
    },
    summary() {
      const { state } = stage;
      return {
        title: hasWon(state)
          ? t('The dragon is slain!')
          : t('Fallen on floor {floor}', { floor: state.depth }),
        stars: Number(state.depth >= 4) + Number(state.depth >= 8) + Number(hasWon(state)),
        facts: [
          [t('Monsters'), String(state.victories)],
          [t('Gold'), String(state.gold)],
          [t('Turns', { context: 'how many' }), String(state.turns)],
        ],
      };
    },
    endHoldMs: 1400,
  };
}

import { at, minBy, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import { type Camera, disc, formatScore, line, type View, xy } from '@playloft/engine/stage';
import { meanStars, partOf } from '../kits/arcade/relay';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { routeFrom } from './bot';
import { LEVELS } from './levels';
import { t } from './messages';
import { starsOf } from './rules';
import type { Cue, Ending, Gadget, State } from './state';
import { react } from './view/feedback';
import { cameraFor, type Handle, handlesOf, type MarketStage, ropesAcross } from './view/handles';
import { LANTERNS } from './view/music';
import { drawScene } from './view/scene';

const TAP_REACH = 42;
const SLASH_MS = 220;

const LESSONS: Partial<Record<Gadget['kind'], string>> = {
  peg: t('Swipe across a rope to cut it'),
  bubble: t('A bubble lifts the dumpling. Tap it to pop it'),
  burr: t('Keep clear of the chestnuts'),
  fan: t('Tap the fan for a puff of air'),
  drum: t('Drums bounce the dumpling'),
  hook: t('Tap a hook to tie on, once the dumpling is in its ring'),
  pulley: t('Tap the pulley to let its weight fall'),
  elastic: t('A stretched noodle springs back'),
  steamer: t('Five courses to serve. Steam lifts the dumpling'),
  teacup: t('What falls into the cup comes out of the pot'),
  trolley: t('Tap the trolley to send it along its rail'),
  wok: t('Tap the wok to toss the dumpling'),
  roller: t('This chestnut rolls to and fro'),
};
const ENDINGS: Record<Ending, string> = {
  eaten: t('Delicious!'),
  dropped: t('It got away'),
  pricked: t('Ouch, a chestnut'),
  cold: t('It has gone cold'),
};

export function createView(stage: MarketStage): View<State, Cue> {
  const camera = (): Camera => cameraFor(stage.size);
  let hinted = { part: 0, route: [] as Vec[] };
  /** The handle that the keys are on, once a key has been pressed. */
  let cursor: string | undefined;

  function selected(): Handle | undefined {
    const handles = handlesOf(stage.state);
    return handles.find(({ id }) => id === cursor) ?? handles[0];
  }

  function operate({ move, place }: Handle): void {
    stage.attempt(move, camera().toStage(place), t('Out of reach'));
  }

  function slash(from: Vec, to: Vec): void {
    stage.effects.play(SLASH_MS, (pen, share) => line(pen, [from, to], '#fff6d8', 7 * (1 - share)));
    for (const cut of ropesAcross(stage.state, camera().toWorld(from), camera().toWorld(to)))
      stage.play({ cut });
  }

  /** Level, and just below the pegs. */
  const swipe = (...ends: number[]): Vec[] => ends.map((x) => camera().toStage(xy(x, 115)));

  function tappableAt(point: Vec): Handle | undefined {
    const gapTo = ({ place }: Handle): number => vec.distance(place, camera().toWorld(point));
    return minBy(
      handlesOf(stage.state).filter((handle) => 'tap' in handle.move && gapTo(handle) < TAP_REACH),
      gapTo,
    );
  }

  return {
    draw(pen, { blend }) {
      stage.music(LANTERNS, stage.fresh ? 0.3 : 1);
      drawScene(stage, pen, blend, hinted.part === partOf(stage.state) ? hinted.route : []);
      const handle = cursor === undefined ? undefined : selected();
      if (handle)
        disc(pen, camera().toStage(handle.place), 24, {
          stroke: '#7dffd4',
          width: 3,
          dash: [8, 6],
        });
    },
    cue: (cue) => react(stage, camera(), cue),
    press(point) {
      cursor = undefined;
      const handle = tappableAt(point);
      if (handle) operate(handle);
      let last = point;
      return {
        move(next) {
          slash(last, next);
          last = next;
        },
      };
    },
    hover: (point) => tappableAt(point) !== undefined,
    key({ action, repeat }) {
      const handles = handlesOf(stage.state);
      const handle = selected();
      if (!action || repeat || !handle) return action !== undefined;
      const shift = { left: -1, up: -1, right: 1, down: 1, back: 0, confirm: 0 }[action];
      const index = handles.findIndex(({ id }) => id === handle.id);
      const next = at(handles, (index + shift + handles.length) % handles.length);
      cursor = next.id;
      if (action === 'confirm') operate(next);
      else stage.announce(next.label);
      return true;
    },
    hint: () => void (hinted = { part: partOf(stage.state), route: routeFrom(stage.state) }),
    coach() {
      const { level, gadgets } = stage.state;
      if (level === 1 && partOf(stage.state) === 1) {
        const path = stage.state.moves === 0 ? swipe(250, 320) : undefined;
        return { words: t('Cut one rope, and the other above the diner'), path };
      }
      if (!stage.fresh) return undefined;
      const known = LEVELS.slice(0, level - 1).flatMap((earlier) =>
        earlier.stalls.flatMap((stall) => stall.gadgets.map(({ kind }) => kind)),
      );
      const novelty = gadgets.find(({ kind }) => !known.includes(kind));
      const words = novelty && LESSONS[novelty.kind];
      const path = level === 1 ? swipe(100, 260) : undefined;
      return words ? { words, path } : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { state } = stage;
      const { ending, relay, ticks } = state;
      return {
        title: ENDINGS[ending ?? 'dropped'],
        stars: ending === 'eaten' ? meanStars(state, starsOf(state)) : 0,
        facts: relay
          ? [[t('Courses served'), formatScore(relay.part + Number(ending === 'eaten'))]]
          : [[t('Seconds'), (ticks / TICKS_PER_SECOND).toFixed(1)]],
      };
    },
  };
}

import { at, range, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  contains,
  disc,
  drawBackdrop,
  fade,
  type Pen,
  type Sound,
  sounds,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { bot } from './bot';
import { levelOf } from './levels';
import { t } from './messages';
import { type Cue, starsFor, type State } from './rules';
import { isFinished, isSorted, possiblePours } from './tubes';
import { drawReef, drawShelf, POTIONS } from './view/art';
import {
  type AquaStage,
  drawRack,
  FLOW_MS,
  layoutOf,
  mouthOf,
  POUR_MS,
  type Pouring,
  SWING_MS,
} from './view/rack';

const GLUG: Sound = { frequency: 260, volume: 0.5, attack: 0.01, release: 0.07, slide: 9 };
const BUBBLES = 12;

function drawBubbles({ size, timeMs }: AquaStage, pen: Pen): void {
  for (const bubble of range(BUBBLES)) {
    const risen = (timeMs / (9000 + 900 * bubble) + bubble * 0.37) % 1;
    const spot = {
      x: size.width * ((bubble * 0.618) % 1) + 8 * Math.sin(risen * 14),
      y: size.height * (1 - risen),
    };
    disc(pen, spot, 2 + (bubble % 4), {
      fill: fade('#ffffff', 0.08),
      stroke: fade('#ffffff', 0.3),
      width: 1,
    });
  }
}

function describe({ tubes, unseen }: State, tube: number): string {
  const names = at(tubes, tube).colors.map((color, place) =>
    place < at(unseen, tube) ? t('murky') : at(POTIONS, color).name,
  );
  return t('Tube {tube}: {colours}', {
    tube: tube + 1,
    colours: listed(...names.toReversed()) || t('empty'),
  });
}

function celebrate(stage: AquaStage, { to, color }: Cue): void {
  const tube = at(stage.state.tubes, to);
  const { height } = levelOf(stage.state);
  for (const glug of range(4))
    stage.sound(GLUG, {
      step: tube.colors.length + glug,
      delayMs: SWING_MS + (glug * FLOW_MS) / 4,
    });
  stage.announce(describe(stage.state, to));
  if (!isFinished(tube, height)) return;
  const delayMs = SWING_MS + FLOW_MS + 150;
  stage.sound(sounds.coin, {
    step: stage.state.tubes.filter((other) => isFinished(other, height)).length,
    delayMs,
  });
  stage.effects.burst(mouthOf(stage, to), {
    colors: [at(POTIONS, color).color, '#ffffff'],
    form: 'spark',
    count: 16,
    delayMs,
  });
}

export function createView(stage: AquaStage): View<State, Cue> {
  let lifted: number | undefined;
  let pourings: Pouring[] = [];
  const height = (): number => levelOf(stage.state).height;
  const centre = (tube: number): Vec => centreOf(at(layoutOf(stage).slots, tube));
  const tubeAt = (point: Vec): number =>
    layoutOf(stage).slots.findIndex((slot) =>
      contains({ ...slot, y: slot.y - 24, height: slot.height + 36 }, point),
    );

  function choose(tube: number): void {
    const from = lifted;
    const chosen = stage.state.tubes[tube];
    lifted = undefined;
    if (!chosen || tube === from) return;
    if (from === undefined) {
      if (chosen.colors.length > 0 && !isFinished(chosen, height())) lifted = tube;
      stage.sound(lifted === undefined ? sounds.nudge : sounds.pick);
    } else if (!stage.play({ from, to: tube })) {
      stage.nudge(
        mouthOf(stage, tube),
        chosen.colors.length === chosen.holds
          ? t('Full', { context: 'no room' })
          : t('Colours must match'),
      );
    }
  }

  function bestDrag(): Vec[] | undefined {
    const pour = bot(stage.state);
    return pour && [centre(pour.from), centre(pour.to)];
  }

  return {
    draw(pen) {
      const { state, size } = stage;
      pourings = pourings.filter(({ startMs }) => stage.timeMs < startMs + POUR_MS);
      drawBackdrop(
        stage,
        pen,
        (picture) => {
          drawReef(picture, size);
          for (const shelf of layoutOf(stage).shelves) drawShelf(picture, shelf);
        },
        `rack ${state.level}`,
      );
      drawBubbles(stage, pen);
      chip(
        pen,
        state.voyage
          ? t('Rack {rack} · Pours left {left}', {
              rack: state.voyage.racks + 1,
              left: state.voyage.poursLeft,
            })
          : t('Pours {pours} · Par {par}', { pours: state.pours, par: state.par }),
        { x: size.width / 2, y: 24 },
        { size: 15 },
      );
      drawRack(stage, pen, lifted, pourings);
    },
    cue(cue) {
      // Input never waits: a pour that touches either tube is cut short.
      pourings = pourings.filter(
        ({ from, to }) => from !== cue.from && from !== cue.to && to !== cue.from,
      );
      pourings.push({ ...cue, startMs: stage.timeMs });
      celebrate(stage, cue);
    },
    press(point) {
      const tube = tubeAt(point);
      choose(tube);
      return {
        release(end) {
          if (lifted === tube && tubeAt(end) >= 0 && tubeAt(end) !== tube) choose(tubeAt(end));
        },
      };
    },
    hover: (point) => tubeAt(point) >= 0,
    targets: () =>
      layoutOf(stage).slots.map((area, tube) => ({
        id: String(tube),
        label: describe(stage.state, tube),
        area,
        choose: () => choose(tube),
      })),
    undone() {
      lifted = undefined;
      pourings = [];
    },
    coach() {
      const { state, fresh } = stage;
      const { tip } = levelOf(state);
      if (state.voyage)
        return fresh ? { words: t('Pours that you save are kept for the next rack') } : undefined;
      if (fresh && state.level === 1)
        return { words: t('Pour each colour into a tube of its own'), path: bestDrag() };
      if (fresh) return tip === undefined ? undefined : { words: tip };
      const stuck =
        !isSorted(state.tubes, height()) && possiblePours(state.tubes, height()).length === 0;
      return stuck ? { words: t('No pours left. Undo, or pause to restart') } : undefined;
    },
    canHint: () => stage.state.unseen.every((measures) => measures === 0),
    hint() {
      const path = bestDrag();
      if (path) stage.demonstrate(path);
      else stage.effects.shout(t('Try undoing'), { size: 32 });
    },
    summary() {
      const { state } = stage;
      if (!isSorted(state.tubes, height())) return { title: t('No pours left') };
      return {
        title: t('All sorted!'),
        stars: starsFor(state),
        facts: [
          [t('Pours', { context: 'how many' }), String(state.pours)],
          [t('Par', { context: 'the target, as in golf' }), String(state.par)],
        ],
      };
    },
    endHoldMs: 1700,
  };
}

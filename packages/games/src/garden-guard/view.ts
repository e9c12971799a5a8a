import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawBackdrop,
  formatScore,
  inset,
  placed,
  pressButton,
  rect,
  sounds,
  type Stage,
  type Target,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { stamp } from '../kits/puppets/view/puppet';
import { type AnimalId, ANIMALS, knownOn } from './animals';
import { CELLS, LANES, RAIDERS } from './days';
import { t } from './messages';
import { guardAt, isRested, type Move, placeOfPlot } from './rules';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { drawField } from './view/field';
import { FLOCK } from './view/flock';
import { gardenOf, paintGarden } from './view/garden';
import { TUNE } from './view/noises';
import { ROGUES } from './view/props';
import { type Card, cardsIn, drawMuster, drawTray, musterOf } from './view/tray';

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  /** An animal from the tray, or the plot of one that is to walk. */
  let held: AnimalId | number | undefined;
  let carried: Vec | undefined;
  let shown = at(knownOn(stage.state.level), stage.state.level);
  const heldKind = (): AnimalId | undefined =>
    typeof held === 'number' ? guardAt(stage.state, held)?.kind : held;

  function take(kind: AnimalId): void {
    stage.sound(sounds.pick);
    held = held === kind ? undefined : kind;
  }

  function choosePlot(plot: number, spot: Vec): void {
    const { state } = stage;
    if (guardAt(state, plot)) return void (held = held === plot ? undefined : plot);
    if (typeof held === 'number') stage.attempt({ from: held, to: plot }, spot, t('Still walking'));
    else if (!held) stage.nudge(spot, t('Pick an animal first'));
    else if (!stage.play({ call: held, to: plot }))
      return stage.nudge(spot, isRested(state, held) ? t('Not enough eggs') : t('Not ready yet'));
    held = undefined;
  }

  const plots = (): Target[] =>
    range(LANES * CELLS).map((plot) => {
      const { lane, along } = placeOfPlot(plot);
      const [area, guard] = [
        gardenOf(stage.size).areaOf({ lane, along }),
        guardAt(stage.state, plot),
      ];
      const label = t('Lane {lane}, row {row}: {name}', {
        lane: lane + 1,
        row: along + 1,
        name: guard ? FLOCK[guard.kind].name : t('Empty'),
      });
      return { id: `plot ${plot}`, label, area, choose: () => choosePlot(plot, centreOf(area)) };
    });
  const cards = (): Card[] =>
    cardsIn(stage.state.team, gardenOf(stage.size).cardAreas(stage.state.team.length), take);
  const muster = (): ReturnType<typeof musterOf> =>
    musterOf(stage, (kind) => {
      shown = kind;
      stage.attempt({ toggle: kind }, undefined, t('The team is full: take one out first'));
      stage.announce(FLOCK[kind].note);
    });

  function buttons(): Button[] {
    const {
      size: { width },
      state: { isFast },
    } = stage;
    const plot = held;
    const speed = {
      id: 'speed',
      label: t('Double speed'),
      words: isFast ? '2×' : '1×',
      area: rect(width - 48, 2, 46, 44),
      color: isFast ? '#f0782e' : '#8a6a4a',
      choose: () => void stage.play({ do: 'speed' }),
    };
    if (typeof plot !== 'number') return [speed];
    const choose = (): void => {
      stage.play({ dismiss: plot });
      held = undefined;
    };
    return [
      speed,
      {
        id: 'home',
        label: t('Send home'),
        textSize: 14,
        area: rect(width - 134, 2, 82, 44),
        color: '#d9483f',
        choose,
      },
    ];
  }

  const targets = (): Target[] =>
    stage.state.hasBegun
      ? [...plots(), ...cards(), ...buttons()]
      : [...muster().cards, muster().begin];

  return {
    endHoldMs: 1300,
    targets,
    cue: (cue) => react(stage, cue),
    draw(pen) {
      const { state, size } = stage;
      const garden = gardenOf(size);
      const kind = heldKind();
      drawBackdrop(
        stage,
        pen,
        (easel, area) => paintGarden(easel, area, garden, state.level),
        `garden-${state.level}`,
      );
      stage.music(TUNE, state.hasBegun ? 0.3 + state.raiders.length / 14 : 0);
      if (!state.hasBegun) return drawMuster(stage, pen, muster(), shown);
      if (kind) {
        for (const [plot, { area }] of plots().entries()) {
          if (plot === held || !guardAt(state, plot))
            box(pen, inset(area, 4), 10, {
              stroke: plot === held ? '#ffd23f' : '#ffffff70',
              width: plot === held ? 5 : 2,
            });
        }
      }
      drawField(stage, pen, garden);
      drawTray(stage, pen, cards(), typeof held === 'number' ? undefined : held, buttons());
      if (kind && carried)
        placed(
          pen,
          { opacity: 0.75 },
          () =>
            carried &&
            stamp(stage, pen, kind, FLOCK[kind].art, { ...carried, scale: garden.unit / 88 }),
        );
    },
    press(point) {
      if (!pressButton(stage, targets(), point) || !heldKind()) return undefined;
      return {
        move: (to) => void (carried = vec.distance(to, point) > 16 ? to : undefined),
        cancel: () => void (carried = undefined),
        release(to) {
          if (carried && heldKind()) targetAt(plots(), to)?.choose();
          carried = undefined;
        },
      };
    },
    hover: (point) => !!targetAt(targets(), point),
    key({ action, key }) {
      const kind = stage.state.hasBegun ? stage.state.team[Number(key) - 1] : undefined;
      if (kind) take(kind);
      if (action === 'back') held = undefined;
      return !!kind || action === 'back' || (key === 'f' && stage.play({ do: 'speed' }));
    },
    coach() {
      const { hasBegun, guards, raiders, level, wave } = stage.state;
      const pathTo = (card: number, plot: number): Vec[] =>
        [cards()[card], plots()[plot]].flatMap((target) => (target ? centreOf(target.area) : []));
      if (!hasBegun) return undefined;
      if (typeof held === 'string') return { words: FLOCK[held].note };
      if (level === 1 && guards.length === 0)
        return { words: t('Post a hen at the back, to lay eggs'), path: pathTo(0, 7) };
      if (level === 1 && wave < 4)
        return {
          words: guards.some(({ kind }) => ANIMALS[kind].attack)
            ? t('Pick a guard, then a place, to walk it there')
            : t('Post a duck in a raider’s lane'),
        };
      const stranger = raiders.find(
        ({ kind, along }) => (RAIDERS[kind].from === level || kind === 'bear') && along > 5.5,
      );
      return stranger && { words: ROGUES[stranger.kind].note };
    },
    summary() {
      const { isOverrun, rakes, wave } = stage.state;
      const kept = rakes.filter(Boolean).length;
      return {
        title: isOverrun ? t('The vegetables are gone') : t('The harvest is safe!'),
        stars: isOverrun ? 0 : Math.max(1, kept - 2),
        facts: [
          [t('Waves'), formatScore(wave)],
          [t('Rakes left'), formatScore(kept)],
        ],
      };
    },
  };
}

import { at, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  type Camera,
  centreOf,
  disc,
  divide,
  drawBackdrop,
  formatScore,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  pulse,
  rect,
  rectAround,
  type Size,
  type Sound,
  sounds,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { cameraFitting } from '../kits/arcade/view/framing';
import { MORNING } from '../kits/puzzles/view/music';
import { nextBeam } from './bot';
import { t } from './messages';
import { faultIn, materialsAt, moveFor, starsOf } from './rules';
import { anchorsOf, isBuildable, type Site, siteOf, TOP, WATER } from './sites';
import type { Beam, Cue, Material, State } from './state';
import { costOf, keyOf, MATERIALS } from './trial';
import { drawBeam, drawPin, drawTrial, MATERIAL_ART } from './view/beams';
import { drawHardship, HARDSHIP_NEWS } from './view/hardships';
import { drawTray, type RiverStage, type Tool, TRAY } from './view/tray';
import { drawBeaver, drawn, drawRiver, drawValley, drawVehicle, UNIT } from './view/valley';

const CRACK: Sound = {
  frequency: 240,
  wave: 'saw',
  release: 0.14,
  slide: -4,
  noise: 5,
  muffle: 3000,
};
const FAULTS = {
  place: t('You cannot build there'),
  length: t('Too long for that'),
  budget: t('Over the budget'),
};

/** The dots' worth of each bank that is always in sight: room for the first vehicle, and for the beaver. */
const NEAR_BANK = 2.2;
const FAR_BANK = 1.4;

export function cameraFor({ width, height }: Size, { span }: Site): Camera {
  const world = rect(
    -NEAR_BANK * UNIT,
    -(TOP + 0.5) * UNIT,
    (NEAR_BANK + span + FAR_BANK) * UNIT,
    (TOP - WATER + 1) * UNIT,
  );
  return cameraFitting(world, rect(0, 34, width, height - 34 - TRAY));
}

export function createView(stage: RiverStage): View<State, Cue> {
  const site = siteOf(stage.state);
  const dots = range((site.span + 1) * 8)
    .map((dot) => xy(dot % (site.span + 1), TOP - Math.floor(dot / (site.span + 1))))
    .filter((dot) => isBuildable(site, dot));
  const onStage = (dot: Vec): Vec => cameraFor(stage.size, site).toStage(drawn(dot));
  let tool: Tool = 'road';
  let draft: { from: Vec; to: Vec } | undefined;

  /** A level run of road is laid in pieces. */
  function piecesOf({ from, to }: { from: Vec; to: Vec }, material: Material): Beam[] {
    const [least, most] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    if (material !== 'road' || from.y !== to.y || least === most) return [{ from, to, material }];
    return range(Math.ceil((most - least) / 2)).map((piece) => ({
      from: xy(least + 2 * piece, to.y),
      to: xy(Math.min(most, least + 2 * piece + 2), to.y),
      material,
    }));
  }

  function lay(): void {
    const ends = draft;
    draft = undefined;
    if (!ends || vec.distance(ends.from, ends.to) === 0) return;
    if (tool === 'none') return stage.attempt(moveFor(stage.state, ends.from, ends.to, tool));
    for (const beam of piecesOf(ends, tool))
      stage.attempt(
        moveFor(stage.state, beam.from, beam.to, tool),
        onStage(beam.to),
        FAULTS[faultIn(stage.state, beam) ?? 'place'],
      );
  }

  function rub(point: Vec): void {
    const gapTo = ({ from, to }: Beam): number =>
      vec.distance(point, vec.nearestOnSegment(point, onStage(from), onStage(to)));
    const beam = minBy(stage.state.beams, gapTo);
    if (beam && gapTo(beam) < 18) stage.play(moveFor(stage.state, beam.from, beam.to, 'none'));
  }

  function buttons(): Button[] {
    const { state, size } = stage;
    const tools: Tool[] = [...materialsAt(state), 'none'];
    const width = Math.min(size.width - 10, 520);
    const slots = divide(
      rect((size.width - width) / 2, size.height - TRAY + 4, width, TRAY - 9),
      tools.length + 1,
      1,
      4,
    );
    const test = (): void =>
      stage.attempt({ test: !state.trial }, undefined, t('Build something first'));
    return [
      ...tools.map((one, index): Button => ({
        id: one,
        label: one === 'none' ? t('Rubber') : MATERIAL_ART[one].name,
        words: '',
        area: at(slots, index),
        color: one === tool ? '#ffd23f' : '#f3ead6',
        muted: state.trial !== null,
        choose: () => void (tool = one),
      })),
      {
        id: 'test',
        label: state.trial ? t('Stop') : t('Test'),
        textSize: 17,
        area: at(slots, tools.length),
        color: state.trial ? '#e8452f' : '#22a855',
        choose: test,
      },
    ];
  }

  function drawPlan(pen: Pen): void {
    const { beams, scars } = stage.state;
    for (const dot of dots) disc(pen, drawn(dot), 2.4, '#17306b60');
    site.traffic.forEach((vehicle, place) =>
      placed(pen, drawn(xy(-1.2 - 3.4 * place, 0.1)), () => drawVehicle(pen, vehicle)),
    );
    for (const beam of beams)
      drawBeam(pen, drawn(beam.from), drawn(beam.to), beam.material, scars[keyOf(beam)]);
    for (const { from, to } of beams) for (const end of [from, to]) drawPin(pen, drawn(end));
    if (!draft || tool === 'none') return;
    disc(pen, drawn(draft.from), MATERIALS[tool].longest * UNIT, {
      fill: '#ffffff20',
      stroke: '#ffffffb0',
      width: 2,
      dash: [6, 6],
    });
    for (const beam of piecesOf(draft, tool))
      placed(pen, { opacity: faultIn(stage.state, beam) ? 0.3 : 0.9 }, () =>
        drawBeam(pen, drawn(beam.from), drawn(beam.to), beam.material),
      );
    disc(pen, drawn(draft.to), 20, { stroke: '#ffffff', width: 3 });
  }

  return {
    draw(pen) {
      const { state, size, timeMs } = stage;
      const camera = cameraFor(size, site);
      stage.music(MORNING);
      drawBackdrop(stage, pen, (picture, area) =>
        drawValley(picture, area, camera, state.level, site),
      );
      camera.look(pen, () => {
        placed(
          pen,
          {
            x: (site.span + 0.8) * UNIT,
            y: -4 - (state.isWon ? 12 * pulse(timeMs, 400) : 0),
            scale: xy(-1, 1),
          },
          () => drawBeaver(pen, state.hat),
        );
        if (state.trial) drawTrial(pen, state.trial);
        else drawPlan(pen);
        for (const anchor of anchorsOf(site)) drawPin(pen, drawn(anchor), true);
        drawRiver(pen, site, timeMs);
      });
      drawHardship(pen, size, site.hardship, timeMs);
      if (site.hardship === 'quake' && state.trial?.ticks && !state.isWon) stage.effects.shake(1.5);
      drawTray(stage, buttons(), pen);
    },
    cue(cue) {
      if (cue.kind === 'snapped' || cue.kind === 'splashed') {
        stage.effects.burst(onStage(cue.at), {
          colors: cue.kind === 'snapped' ? ['#e0a45a', '#5a5670'] : ['#ffffff', '#8fe0ff'],
          form: cue.kind === 'snapped' ? 'shard' : 'dot',
          count: 16,
          reach: 60,
          fall: 60,
        });
        stage.effects.shake(4);
        return stage.sound(cue.kind === 'snapped' ? CRACK : sounds.whoosh);
      }
      if (cue.kind === 'failed') stage.effects.shout(t('Back to the drawing board'), { size: 24 });
      else
        stage.announce(
          t('Spent {spent} of {budget}', { spent: costOf(stage.state.beams), budget: site.budget }),
        );
      stage.sound(
        {
          built: sounds.place,
          removed: sounds.pop,
          begun: sounds.note,
          failed: sounds.sigh,
          solved: sounds.cheer,
        }[cue.kind],
      );
    },
    press(start) {
      if (pressButton(stage, buttons(), start) || stage.state.trial) return undefined;
      if (tool === 'none') return { move: rub, release: rub };
      const dotUnder = (point: Vec): Vec =>
        minBy(dots, (dot) => vec.distance(onStage(dot), point)) ?? ORIGIN;
      const ends = { from: dotUnder(start), to: dotUnder(start) };
      draft = ends;
      return {
        move: (point) => void (ends.to = dotUnder(point)),
        release: lay,
        cancel: () => void (draft = undefined),
      };
    },
    alternate: rub,
    targets() {
      function choose(dot: Vec): void {
        const isSecond = draft !== undefined;
        draft = { from: draft?.from ?? dot, to: dot };
        if (isSecond) lay();
      }
      const places = dots.map((dot): Target => ({
        id: `${dot.x} ${dot.y}`,
        label: t('{along} along, {up} up', { along: dot.x, up: dot.y }),
        area: rectAround(onStage(dot), 20),
        focus: () => void (draft &&= { ...draft, to: dot }),
        choose: () => choose(dot),
      }));
      return [...(stage.state.trial ? [] : places), ...buttons()];
    },
    hint() {
      const beam = nextBeam(stage.state);
      if (!beam) return stage.demonstrate([centreOf(at(buttons(), buttons().length - 1).area)]);
      tool = beam.material;
      stage.demonstrate([onStage(beam.from), onStage(beam.to)]);
    },
    coach() {
      const { state } = stage;
      if (site.hardship) return { words: HARDSHIP_NEWS[site.hardship] };
      if (state.trial || state.level > 1 || state.trials > 0) return undefined;
      const beam = nextBeam(state);
      const button = (id: string): Vec[] =>
        buttons()
          .filter((one) => one.id === id)
          .map(({ area }) => centreOf(area));
      if (!beam) return { words: t('Now send the car over'), path: button('test') };
      if (beam.material !== tool)
        return { words: t('A road alone will snap. Pick wood'), path: button(beam.material) };
      return tool === 'road'
        ? {
            words: t('Drag a road from bank to bank'),
            path: [onStage(beam.from), onStage(xy(site.span, 0))],
          }
        : { words: t('Brace it with triangles'), path: [onStage(beam.from), onStage(beam.to)] };
    },
    summary: () => ({
      title: stage.state.isWon ? t('Safely across!') : t('Out of tests'),
      stars: stage.state.isWon ? starsOf(stage.state) : 0,
      facts: [
        [t('Spent'), formatScore(costOf(stage.state.beams))],
        [t('Tests'), formatScore(stage.state.trials)],
      ],
    }),
  };
}

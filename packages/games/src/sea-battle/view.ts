import { at, createRng, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  type Grid,
  type Pen,
  placed,
  type Rect,
  type Sound,
  sounds,
  sphere,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, boardView, nearSide, squareName } from '../kits/board/view/board-view';
import { JIG } from '../kits/dice/view/music';
import { CELLS, SIZE } from './fleet';
import {
  afloatIn,
  type Cue,
  isBattle,
  match,
  type Position,
  type Sea,
  shotsDue,
  type State,
} from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { bestShot, woundsIn } from './opponent';
import { drawLagoon, drawOcean, drawShip, drawSight, FLAGS, SQUARE } from './view/art';
import { createDock } from './view/dock';
import {
  drawFleet,
  drawRoll,
  drawShots,
  FLIGHT_MS,
  layoutFor,
  SALVO_GAP_MS,
  type SeaStage,
} from './view/seas';

const SIDES = [
  { name: t('Red fleet'), color: FLAGS[0] },
  { name: t('Purple fleet'), color: FLAGS[1] },
];
const SHIPS = [t('Galleon'), t('Frigate'), t('Brig'), t('Schooner'), t('Sloop')];
const CANNON: Sound = {
  frequency: 80,
  volume: 0.9,
  release: 0.25,
  slide: -0.6,
  noise: 3,
  muffle: 500,
};
const SPLASH: Sound = {
  frequency: 500,
  volume: 0.45,
  attack: 0.02,
  release: 0.3,
  noise: 12,
  muffle: 1600,
};
const FIRST_BUTTON = CELLS.length;

export function createView(stage: SeaStage): View<AtTable<State>, Cue> {
  const position = (): Position => stage.state.position;
  const own = (): number => nearSide(stage.state);
  const seaOf = (side: number): Sea => at(position().seas, side);
  const dock = createDock(stage, () => seaOf(own()).fleet.filter((berth) => berth !== null));
  const isArranging = (): boolean => position().viewer !== null && !seaOf(own()).isReady;
  const buttons = (): Button[] => (isArranging() ? dock.buttons(layoutFor(stage.size).side) : []);
  let aimed: number[] = [];

  function gridOf(side: number): Grid {
    const { large, small } = layoutFor(stage.size);
    return (side === own()) === isArranging() ? large : small;
  }

  function draw(pen: Pen, _room: unknown, pointed: number | undefined): void {
    const { width, height, portrait } = stage.size;
    const { large, side: panel } = layoutFor(stage.size);
    const paintStill = (picture: Pen, area: Rect): void => {
      drawOcean(
        picture,
        area,
        portrait ? [xy(width, height)] : [xy(24, 30), xy(width - 10, 20), xy(10, height - 10)],
      );
      for (const side of [0, 1]) drawLagoon(picture, gridOf(side), side);
    };
    drawBackdrop(stage, pen, paintStill, `seas ${isArranging()}`);
    if (isArranging()) for (const cell of dock.held()) box(pen, large.cell(cell), 0, '#ffe14da0');
    position().seas.forEach((sea, side) => {
      drawFleet(
        stage,
        pen,
        gridOf(side),
        side === own() && isArranging() ? dock.fleet() : sea.fleet,
        side,
        sea.sunk,
      );
      drawShots(stage, pen, gridOf(side), sea, side, woundsIn(sea));
    });
    if (isArranging()) return drawButtons(pen, buttons());
    drawRoll(stage, pen, panel, 1 - own(), seaOf(1 - own()).sunk);
    const isOpen =
      pointed !== undefined && pointed < FIRST_BUTTON && !seaOf(1 - own()).shots.includes(pointed);
    for (const cell of [...aimed, ...(position().inFlight ?? []), ...(isOpen ? [pointed] : [])])
      placed(pen, { ...large.centre(cell), scale: large.cellSize / SQUARE }, () =>
        drawSight(pen, '#ffe14d'),
      );
  }

  function choose(spot: number, place: Vec): void {
    if (isArranging())
      return spot < FIRST_BUTTON
        ? dock.moveTo(spot, place)
        : at(buttons(), spot - FIRST_BUTTON).choose();
    if (seaOf(1 - own()).shots.includes(spot)) return stage.nudge(place, t('You have fired there'));
    aimed = aimed.includes(spot) ? aimed.filter((cell) => cell !== spot) : [...aimed, spot];
    if (aimed.length < shotsDue(position())) stage.sound(sounds.tap);
    else stage.attempt({ shots: aimed.splice(0) });
  }

  function advise(): Advice {
    if (isArranging())
      return { reason: t('Ships that touch are often found together'), spots: [FIRST_BUTTON] };
    const sea = seaOf(1 - own());
    const hunting = t('The most ships could lie across this square');
    const reason = woundsIn(sea).length > 0 ? t('A ship is hit: find the rest of it') : hunting;
    return { reason, spots: [bestShot(sea, aimed, 'hard', createRng(stage.state.plies))] };
  }

  function shoot({ side, cell, order, isHit, sank }: Cue & { kind: 'shot' }): void {
    const { effects } = stage;
    const [from, to] = [centreOf(gridOf(side).area), gridOf(1 - side).centre(cell)];
    const [firedMs, reach] = [SALVO_GAP_MS * order, gridOf(1 - side).cellSize * 1.6];
    const delayMs = firedMs + FLIGHT_MS;
    effects.play(
      FLIGHT_MS,
      (pen, share) =>
        sphere(
          pen,
          vec.add(vec.mix(from, to, share), xy(0, -70 * thereAndBack(share))),
          5 + 5 * thereAndBack(share),
          '#3a3d52',
        ),
      firedMs,
    );
    effects.burst(to, {
      colors: isHit ? ['#ff8a2b', '#ffe14d', '#5a3216'] : ['#ffffff', '#bdf3ff'],
      form: isHit ? 'shard' : 'dot',
      reach,
      delayMs,
    });
    effects.ring(to, { radius: reach * 0.7, delayMs });
    stage.sound(CANNON, { delayMs: firedMs });
    stage.sound(isHit ? sounds.crash : SPLASH, { delayMs });
    const place = squareName(cell, SIZE);
    stage.announce(isHit ? t('{place}: hit', { place }) : t('{place}: miss', { place }));
    if (isHit) effects.after(delayMs, () => effects.shake(side === own() ? 3 : 7));
    if (sank !== null)
      effects.after(delayMs, () =>
        effects.shout(t('{ship} sunk!', { ship: at(SHIPS, sank) }), { size: 34 }),
      );
  }

  function labelOf(cell: number): string {
    const [place, { shots, hits }] = [squareName(cell, SIZE), seaOf(1 - own())];
    if (isArranging())
      return dock.held().includes(cell) ? t('{place}: the ship in hand', { place }) : place;
    return hits.includes(cell)
      ? t('{place}: hit', { place })
      : shots.includes(cell)
        ? t('{place}: miss', { place })
        : place;
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    platesOnTop: true,
    tune: JIG,
    draw,
    choose,
    advise,
    inHand: () => aimed.length,
    pickUp: (cell) => isArranging() && dock.pickUp(cell),
    drawToken: (pen, side) =>
      placed(pen, { x: -9, y: 9, angle: -0.8, scale: 0.65 }, () => drawShip(pen, 2, side)),
    noteOf: (side) => t('{count} afloat', { count: afloatIn(seaOf(side)) }),
    spiritsOf: (side) => afloatIn(seaOf(side)) - afloatIn(seaOf(1 - side)),
    spots() {
      const { large } = layoutFor(stage.size);
      const cells = CELLS.map((id) => ({ id, label: labelOf(id), area: large.cell(id) }));
      return [
        ...buttons().map(({ label, area }, index) => ({ id: FIRST_BUTTON + index, label, area })),
        ...cells,
      ];
    },
    aim: () => t('Hide your ships, and then find your rival’s'),
    remark() {
      if (!isBattle(position()) || !stage.state.party.canMove || shotsDue(position()) === 1)
        return undefined;
      return t('Choose {count, plural, one {# more square} other {# more squares}}', {
        count: shotsDue(position()) - aimed.length,
      });
    },
    cue: (cue) => (cue.kind === 'shot' ? shoot(cue) : stage.sound(sounds.note)),
    summary: () => ({
      facts: [
        [t('Shots'), String(seaOf(1 - own()).shots.length)],
        [t('Hits'), String(seaOf(1 - own()).hits.length)],
      ],
    }),
    endHoldMs: 2400,
  });
}

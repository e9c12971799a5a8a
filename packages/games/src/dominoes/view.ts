import { at, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  box,
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  inset,
  type Pen,
  placed,
  sounds,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { boardView, type Spot } from '../kits/board/view/board-view';
import { playerName } from '../kits/board/view/plates';
import { rackLayout, rackPlate } from '../kits/board/view/racks';
import { JIG } from '../kits/dice/view/music';
import { endCount, ENDS, extended, halvesOf, openAt } from './line';
import { match, type Seen } from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { canDraw, type Cue, type Lay, laysOf, pointsFor, type Round } from './round';
import { drawCoffee, drawDomino, drawFloor, drawTabletop } from './view/terrace';
import {
  areaOf,
  drawHand,
  drawLine,
  drawOthers,
  handPlacings,
  landing,
  type TerraceStage,
} from './view/tiles';
import { advisedMove, endingWords, whyStuck } from './view/words';

const SIDES = [
  { name: t('Lima'), color: '#4cc463' },
  { name: t('Coral'), color: '#ff6a4a' },
  { name: t('Sol'), color: '#ffc53f' },
  { name: t('Marina'), color: '#3fa4ff' },
];
/** A tile's spot is the tile. These come after them. */
const [FIRST_END, STUCK] = [100, 102];

export function createView(stage: TerraceStage): View<AtTable<Seen>, Cue> {
  const round = (): Round => stage.state.position;
  const lays = (): Lay[] => (stage.state.party.canMove ? laysOf(round()) : []);
  const plateSpot = (side: number): Vec => rackPlate(stage.size, stage.state, side);
  let held: number | undefined;
  let lastSide = 0;

  /** A tile's lays. Two that leave the same ends and the same count are one. */
  function choicesFor(tile: number | undefined): Lay[] {
    const { line } = round();
    const own = lays().filter((lay) => lay.tile === tile);
    const counts = new Set(own.map((lay) => endCount(extended(line, lay.tile, lay.end))));
    const isIndifferent = own.length > 1 && openAt(line, 0) === openAt(line, 1);
    return isIndifferent && (round().variant !== 'fives' || counts.size === 1) ? own.slice(1) : own;
  }

  function stuckButton(): Button {
    const area = at(rackLayout(stage.size, 1).buttons, 0);
    return {
      id: 'stuck',
      label: canDraw(round()) ? t('Draw a tile') : t('Pass'),
      area,
      color: '#f7b82a',
      ink: '#3a1c0c',
      muted: !stage.state.party.canMove || lays().length > 0,
      choose: () => stage.attempt({ stuck: true }, centreOf(area), t('You have a tile that fits')),
    };
  }

  function drawTerrace(pen: Pen): void {
    const { table, rack } = rackLayout(stage.size, 1);
    const [right, bottom] = [table.x + table.width, table.y + table.height];
    drawBackdrop(stage, pen, (picture, area) => {
      drawFloor(picture, area, [
        { x: -8, y: stage.size.portrait ? 20 : area.height * 0.72, angle: 0.3 },
        { x: area.width + 8, y: 14, angle: 2.7 },
      ]);
      drawTabletop(picture, table);
      placed(picture, xy(right - 34, bottom - 34), () => drawCoffee(picture));
      box(picture, stuckButton().area, 12, '#5a2814');
      box(picture, rack, 14, { fill: '#5a2814e0', stroke: '#f7cf5a', width: 1.5 });
    });
    const { variant, line } = round();
    const note =
      variant === 'fives' && line.length > 0
        ? t('Ends: {count} · to {target}', {
            count: endCount(line),
            target: stage.state.position.target,
          })
        : t('First to {target}', { target: stage.state.position.target });
    text(pen, note, xy(table.x + 18, bottom - 22), {
      size: 15,
      weight: 700,
      align: 'left',
      color: '#d8fbff',
    });
  }

  function draw(pen: Pen, pointed: number | undefined): void {
    drawTerrace(pen);
    const tile = held ?? (lays().some((lay) => lay.tile === pointed) ? pointed : undefined);
    for (const end of ENDS) {
      const lay = lays().find((one) => one.end === end && (tile ?? one.tile) === one.tile);
      if (!lay) continue;
      const area = inset(areaOf(landing(stage, end, tile)), 2);
      box(pen, area, 5, {
        fill: tile === undefined ? '#ffffff18' : '#ffe14d70',
        stroke: '#fff3c0',
        width: 1.5,
        dash: [5, 4],
      });
      const points = tile === undefined ? 0 : pointsFor(round(), lay);
      if (points > 0) text(pen, `+${points}`, centreOf(area), { size: 15, weight: 700 });
    }
    drawLine(stage, pen, lastSide);
    drawOthers(stage, pen);
    drawButtons(pen, [stuckButton()]);
    drawHand(stage, pen, lays(), held);
  }

  function spots(): Spot[] {
    const { line } = round();
    const tiles = handPlacings(stage)
      .filter(({ tile }) => tile >= 0)
      .map((placing) => {
        const [high, low] = halvesOf(placing.tile);
        return {
          id: placing.tile,
          label: t('{high} and {low}', { high, low }),
          area: areaOf(placing),
        };
      });
    const ends = (line.length > 0 ? ENDS : []).map((end) => ({
      id: FIRST_END + end,
      label: t('The end that shows {open}', { open: openAt(line, end) }),
      area: inset(areaOf(landing(stage, end)), -22),
    }));
    return [...tiles, ...ends, { ...stuckButton(), id: STUCK }];
  }

  function whyNot(): string {
    const { line } = round();
    if (line.length === 0) return t('The highest tile opens the game');
    if (lays().length === 0) return whyStuck(round());
    return t('The ends show {first} and {second}', {
      first: openAt(line, 0),
      second: openAt(line, 1),
    });
  }

  function choose(spot: number, point: Vec): void {
    if (spot === STUCK) return stuckButton().choose();
    if (spot < FIRST_END)
      return stage.attempt(choicesFor(spot)[0] ?? { tile: spot, end: 1 }, point, whyNot());
    if (held === undefined) return stage.nudge(point, t('Choose a tile first'));
    stage.attempt({ tile: held, end: spot - FIRST_END }, point, whyNot());
  }

  function cue(said: Cue): void {
    held = undefined;
    if (said.kind === 'dealt') return stage.sound(sounds.whoosh);
    if (said.kind === 'settled') {
      if (said.winner === null) return;
      stage.effects.shout(said.blocked ? t('Blocked!') : t('Domino!'), { color: '#ffd23f' });
      stage.effects.float(plateSpot(said.winner), `+${said.points}`, {
        color: '#ffd23f',
        size: 28,
        delayMs: 700,
      });
      return stage.sound(said.winner === stage.state.party.you ? sounds.cheer : sounds.sigh, {
        delayMs: 300,
      });
    }
    lastSide = said.seat;
    if (said.kind !== 'laid') {
      const words = said.kind === 'drew' ? t('Draws') : t('Passes');
      stage.effects.float(xy(plateSpot(said.seat).x, plateSpot(said.seat).y + 40), words, {
        size: 16,
      });
      return stage.sound(said.kind === 'drew' ? sounds.pick : sounds.thud);
    }
    const [high, low] = halvesOf(said.tile);
    stage.sound(sounds.clack, { delayMs: 220 });
    stage.announce(t('{high} and {low}', { high, low }));
    if (said.points === 0) return;
    stage.effects.float(centreOf(rackLayout(stage.size, 1).table), `+${said.points}`, {
      color: at(SIDES, said.seat).color,
      size: 36,
    });
    stage.sound(sounds.coin, { step: said.points / 5, delayMs: 260 });
  }

  const company = {
    rivals: RIVALS,
    sides: SIDES,
    plateSpot,
    drawToken: (pen: Pen, side: number) =>
      placed(pen, { angle: 1.2, scale: 0.55 }, () => drawDomino(pen, 11 * (side + 1))),
    noteOf: (side: number) =>
      t('{score, plural, one {# point} other {# points}}', { score: at(round().scores, side) }),
    spiritsOf: (side: number) => (round().ending ? (round().ending?.winner === side ? 1 : -1) : 0),
  };
  const nameOf = (side: number): string => playerName(stage.state, company, side);

  return boardView(stage, match, {
    ...company,
    tune: JIG,
    draw: (pen, _room, pointed) => draw(pen, pointed),
    spots,
    choose,
    cue,
    pickUp(spot) {
      if (spot >= FIRST_END) return false;
      held = choicesFor(spot).length > 0 ? spot : undefined;
      if (held !== undefined) stage.sound(sounds.pick);
      return choicesFor(spot).length > 1;
    },
    advise() {
      const { move, reason } = advisedMove(stage.state);
      if ('stuck' in move) return { reason, spots: [STUCK] };
      return {
        reason,
        spots: choicesFor(move.tile).length > 1 ? [move.tile, FIRST_END + move.end] : [move.tile],
      };
    },
    aim: () => t('Match the ends, and be first out of tiles'),
    remark: () => endingWords(round(), nameOf),
    summary: () => ({ facts: round().scores.map((score, side) => [nameOf(side), String(score)]) }),
    endHoldMs: 3000,
  });
}

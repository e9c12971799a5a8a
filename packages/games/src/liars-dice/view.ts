import { at, clamp, createRng, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  type Button,
  centreOf,
  divide,
  drawBackdrop,
  drawButtons,
  type Pen,
  placed,
  rect,
  sounds,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Advice, boardView } from '../kits/board/view/board-view';
import { drawFace, rattle } from '../kits/dice/view/die';
import { JIG } from '../kits/dice/view/music';
import {
  type Bid,
  counts,
  type Cue,
  diceIn,
  facesOf,
  leastCount,
  match,
  type Position,
  type Seen,
} from './match';
import { t } from './messages';
import { RIVALS } from './meta';
import { bestMove, chanceOf } from './opponent';
import { BANDS, drawCup, drawHold, drawRoundTable } from './view/hold';
import {
  cupSpot,
  drawBid,
  drawCups,
  drawStandingBid,
  type HoldStage,
  layoutFor,
  plateSpot,
} from './view/table';

const SIDES = [t('Captain'), t('Mate'), t('Bosun'), t('Cook'), t('Gunner'), t('Lookout')].map(
  (name, side) => ({ name, color: at(BANDS, side) }),
);
/** The spots after the six faces'. */
const [FEWER, MORE, BID, CALL] = [7, 8, 9, 10];

export function createView(stage: HoldStage): View<AtTable<Seen>, Cue> {
  const position = (): Position => stage.state.position;
  let wish: Partial<Bid> = {};
  let shakenMs = -Infinity;

  /** What she has set, held to what may be bid. */
  function draft(): Bid {
    const { cups, side } = position();
    const held = (face: number): number =>
      at(cups, side).filter((die) => counts(position(), die, face)).length;
    const face =
      wish.face ??
      facesOf(position()).reduce((best, other) => (held(other) >= held(best) ? other : best));
    const least = leastCount(position(), face);
    return { face, count: clamp(wish.count ?? least, least, Math.max(least, diceIn(position()))) };
  }

  function buttons(): (Button & { spot: number })[] {
    const { controls } = layoutFor(stage.size);
    const { x, y, width, height } = controls;
    const faces = divide({ ...controls, height: height * 0.44 }, facesOf(position()).length);
    const low = (from: number, span: number): Button['area'] =>
      rect(x + width * from, y + height * 0.5, width * span - 4, height * 0.5);
    const { count, face } = draft();
    const change = (next: Partial<Bid>) => (): void => {
      wish = { ...wish, ...next };
      stage.sound(sounds.tap);
    };
    const bid = (): void =>
      stage.attempt({ count, face }, centreOf(controls), t('There are not so many dice'));
    const call = (): void =>
      stage.attempt({ call: true }, centreOf(controls), t('Nobody has bid yet'));
    return [
      {
        spot: BID,
        label: t('Bid {count} of face {face}', { count, face }),
        words: '',
        area: low(0.14, 0.42),
        color: '#ffd23f',
        choose: bid,
      },
      {
        spot: CALL,
        label: t('Liar!'),
        area: low(0.71, 0.3),
        color: '#e5383b',
        textSize: 21,
        muted: position().bids.length === 0,
        choose: call,
      },
      {
        spot: FEWER,
        label: t('Fewer'),
        words: '−',
        area: low(0, 0.14),
        color: '#7a4a28',
        textSize: 26,
        choose: change({ count: count - 1 }),
      },
      {
        spot: MORE,
        label: t('More'),
        words: '+',
        area: low(0.56, 0.14),
        color: '#7a4a28',
        textSize: 26,
        choose: change({ count: count + 1 }),
      },
      ...facesOf(position()).map((one, index) => ({
        spot: one,
        label: t('Face {face}', { face: one }),
        words: '',
        area: at(faces, index),
        color: one === face ? '#ffd23f' : '#7a4a28',
        choose: change({ face: one }),
      })),
    ].map((button) => ({ ...button, id: String(button.spot) }));
  }

  function draw(pen: Pen): void {
    const { width, height, portrait } = stage.size;
    drawBackdrop(stage, pen, (picture, area) => {
      drawHold(
        picture,
        area,
        portrait
          ? [xy(10, 40), xy(width - 10, 40)]
          : [xy(width - 50, 64), xy(width - 126, 56), xy(width - 70, height - 40)],
      );
      drawRoundTable(picture, layoutFor(stage.size).table);
    });
    drawCups(stage, pen, shakenMs);
    drawStandingBid(stage, pen);
    placed(
      pen,
      { opacity: stage.tweens.value('controls', stage.state.party.canMove ? 1 : 0.3) },
      () => {
        drawButtons(pen, buttons());
        for (const { spot, area } of buttons()) {
          const { x, y } = centreOf(area);
          if (spot < FEWER) placed(pen, { x, y: y - 2, scale: 16 }, () => drawFace(pen, spot));
          if (spot !== BID) continue;
          drawLabel(pen, xy(area.x + 8, y - 2));
          placed(pen, { x: area.x + area.width - 40, y: y - 2 }, () => drawBid(pen, draft()));
        }
      },
    );
  }

  function drawLabel(pen: Pen, left: Vec): void {
    text(pen, t('Bid'), left, {
      size: 19,
      weight: 700,
      color: '#3a1c0c',
      align: 'left',
      maxWidth: 48,
    });
  }

  function advise(): Advice {
    const move = bestMove(position(), 'hard', createRng(stage.state.plies));
    const judged = 'call' in move ? position().bids.at(-1) : move;
    const chance = Math.round(10 * chanceOf(position(), judged ?? draft()));
    if ('call' in move)
      return {
        reason: t('That bid is true {chance} times in ten, and raising is worse', { chance }),
        spots: [CALL],
      };
    const { count, face } = draft();
    const next =
      face === move.face
        ? count === move.count
          ? BID
          : count < move.count
            ? MORE
            : FEWER
        : move.face;
    return {
      reason: t('With your dice, this bid is true {chance} times in ten', { chance }),
      spots: [next],
    };
  }

  return boardView(stage, match, {
    rivals: RIVALS,
    sides: SIDES,
    tune: JIG,
    draw,
    advise,
    inHand: () => 10 * draft().count + draft().face,
    plateSpot: (side) => plateSpot(stage, side),
    drawToken: (pen, side) => placed(pen, { y: 17, scale: 0.75 }, () => drawCup(pen, side)),
    noteOf: (side) =>
      t('{count, plural, =0 {Out} one {# die} other {# dice}}', {
        count: at(position().cups, side).length,
      }),
    spiritsOf(side) {
      const { showdown, out } = position();
      return out.includes(side) || showdown?.loser === side ? -1 : Number(showdown !== null);
    },
    spots: () => buttons().map(({ spot, label, area }) => ({ id: spot, label, area })),
    choose: (chosen) =>
      buttons()
        .find(({ spot }) => spot === chosen)
        ?.choose(),
    aim: () => t('Bid how many of one face are under all the cups'),
    remark() {
      const { showdown, bids } = position();
      if (!showdown) return undefined;
      const { found } = showdown;
      return found >= (bids.at(-1)?.count ?? 0)
        ? t('The table has {found}: the caller loses a die', { found })
        : t('The table has only {found}: the bidder loses a die', { found });
    },
    cue(cue) {
      wish = {};
      if (cue.kind === 'shaken') {
        shakenMs = stage.timeMs;
        return rattle(stage, 5);
      }
      if (cue.kind === 'bid') {
        stage.sound(sounds.place, { step: position().bids.length });
        return stage.announce(t('{count} of face {face}', { count: cue.count, face: cue.face }));
      }
      stage.effects.shout(t('Liar!'), { color: '#ff5d4a', y: cupSpot(stage, cue.seat).y - 30 });
      stage.effects.shake(6);
      stage.sound(sounds.thud);
      stage.effects.float(cupSpot(stage, cue.loser), '−1', {
        color: '#ff8a7a',
        size: 34,
        delayMs: 1900,
      });
      stage.sound(cue.loser === stage.state.party.you ? sounds.sigh : sounds.coin, {
        delayMs: 1900,
      });
      stage.announce(t('Found: {found}', { found: cue.found }));
    },
    summary: () => ({ facts: [[t('Rounds'), String(position().round)]] }),
  });
}

import { clamp } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  drawButtons,
  easeOut,
  fade,
  inset,
  type Pen,
  placed,
  pressButton,
  progress,
  rect,
  rectAround,
  shape,
  sounds,
  targetAt,
  text,
  type View,
  viewThrough,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { PARLOUR } from '../kits/cards/view/parlour';
import { t } from './messages';
import { type Cue, PASSED_CARDS, type Seen } from './state';
import { totalsOf } from './tricks';
import { createHand } from './view/hand';
import { layoutFor } from './view/layout';
import { deckOf, drawScene } from './view/paint';
import { MOONRISE_MS, react } from './view/reactions';
import {
  type Handling,
  type HeartsStage,
  isAwaited,
  isHandOver,
  type Reactions,
  type Shown,
} from './view/scene';
import { buttonOn, drawLastTrick, drawScores, paperFor } from './view/sheets';
import { PALETTE } from './view/table';
import { turnedCue, turnedTable } from './view/turned';
import { lastTrickInWords, summaryOf, totalsInWords } from './view/words';

/** The last trick of a hand is seen to be taken before the scores cover it. */
const SCORES_DELAY_MS = 800;
const TOOLS = [
  {
    id: 'last trick',
    key: 'l',
    label: t('Last trick'),
    caption: t('Last', { context: 'the last trick' }),
    icon: 'M-2-7H7V7H-2zM-5-5L-9-4L-6 7',
  },
  {
    id: 'scores',
    key: 't',
    label: t('Scores'),
    caption: t('Scores'),
    icon: 'M-7-7H7V7H-7zM-7-2.5H7M-1-7V7',
  },
] as const;

/** It rises as someone nears the limit. */
const tensionOf = ({ sheet, house }: Seen): number =>
  clamp(Math.max(...totalsOf(sheet)) / house.limit, 0, 1);

function createNearView(stage: HeartsStage): View<Shown, Cue> {
  const handling: Handling = { chosen: [], isDealing: stage.fresh };
  const reactions: Reactions = new Map();
  const hand = createHand(stage, handling);
  let paperMs = -Infinity;

  const hasPaper = (): boolean => handling.open !== undefined || isHandOver(stage.state);
  const paper = (): ReturnType<typeof paperFor> =>
    paperFor(stage.size, stage.state, handling.open === 'last trick');

  function open(wanted: Handling['open']): void {
    const { state } = stage;
    if (isHandOver(state)) return;
    if (wanted === 'last trick' && state.tricks.length === 0) {
      return stage.nudge(layoutFor(stage.size).centre, lastTrickInWords(state));
    }
    handling.open = wanted;
    paperMs = stage.timeMs;
    stage.sound(sounds.tap);
    if (wanted)
      stage.announce(wanted === 'scores' ? totalsInWords(state) : lastTrickInWords(state));
  }

  function paperButtons(): Button[] {
    const look = { area: buttonOn(paper()), color: PALETTE.wine, first: true };
    if (handling.open)
      return [
        {
          ...look,
          id: 'close',
          label: t('Close', { context: 'shut' }),
          choose: () => open(undefined),
        },
      ];
    if (!isAwaited(stage.state) || stage.timeMs < paperMs) return [];
    return [
      { ...look, id: 'next', label: t('Next hand'), choose: () => stage.attempt({ ready: true }) },
    ];
  }

  function barButtons(): Button[] {
    const { bar, centre } = layoutFor(stage.size);
    const tools = TOOLS.map(({ id, label }, index) => ({
      id,
      label,
      words: '',
      area: rect(bar.x + bar.width - 98 + 51 * index, bar.y, 47, bar.height),
      color: '#43305c',
      choose: () => open(id),
    }));
    if (handling.chosen.length === 0) return tools;
    const isReady = handling.chosen.length === PASSED_CARDS;
    const pass = {
      id: 'pass',
      label: t('Pass', { context: 'give cards away' }),
      area: rectAround(centreOf(bar), 112, bar.height),
      words: isReady
        ? t('Pass', { context: 'give cards away' })
        : t('{count} of {total}', { count: handling.chosen.length, total: PASSED_CARDS }),
      color: isReady ? PALETTE.gold : '#43305c',
      ink: isReady ? PALETTE.ink : PALETTE.paper,
      first: isReady,
      choose() {
        if (!stage.play({ pass: handling.chosen }))
          return stage.nudge(centre, t('Choose three cards'));
        handling.chosen = [];
      },
    };
    return [pass, ...tools];
  }

  function drawBar(pen: Pen): void {
    const buttons = barButtons();
    drawButtons(pen, buttons);
    for (const { id, area } of buttons) {
      const tool = TOOLS.find((one) => one.id === id);
      if (!tool) continue;
      const { x } = centreOf(area);
      placed(pen, { x, y: area.y + 15 }, () =>
        shape(pen, tool.icon, { stroke: PALETTE.gold, width: 1.7 }),
      );
      text(pen, tool.caption, xy(x, area.y + 32), { size: 11, weight: 500 });
    }
  }

  function drawPaper(pen: Pen): void {
    const shown = easeOut(progress(stage.timeMs, paperMs, 220));
    if (shown === 0) return;
    box(pen, inset(wholeOf(stage.size), -10), 0, fade('#0a0618', 0.3 * shown));
    placed(pen, { y: 24 * (1 - shown), opacity: shown }, () => {
      if (handling.open === 'last trick')
        drawLastTrick(stage, pen, paper(), deckOf(layoutFor(stage.size)));
      else drawScores(stage, pen, paper());
      drawButtons(pen, paperButtons());
    });
  }

  const buttons = (): Button[] => (hasPaper() ? paperButtons() : barButtons());

  return {
    draw(pen) {
      // A replay passes cards that this view never chose.
      if (stage.state.step !== 'passing' || !isAwaited(stage.state)) handling.chosen = [];
      drawScene(stage, pen, handling, reactions, () => drawBar(pen));
      handling.isDealing = false;
      stage.music(PARLOUR, tensionOf(stage.state));
      if (hasPaper()) drawPaper(pen);
    },
    cue(cue) {
      react(stage, cue, reactions);
      if (cue.kind === 'dealt') handling.isDealing = true;
      if (cue.kind === 'moon') paperMs = stage.timeMs + MOONRISE_MS;
      if (cue.kind !== 'scored') return;
      handling.open = undefined;
      paperMs = Math.max(paperMs, stage.timeMs + SCORES_DELAY_MS);
    },
    press(point) {
      if (pressButton(stage, buttons(), point)) return undefined;
      if (!hasPaper()) return hand.press(point);
      open(undefined);
      return undefined;
    },
    hover: (point) =>
      (!hasPaper() && hand.hover(point)) || targetAt(buttons(), point) !== undefined,
    key({ key, action, repeat }) {
      const tool = TOOLS.find((one) => one.key === key);
      if (tool && !repeat) open(handling.open === tool.id ? undefined : tool.id);
      else if (action === 'back' && handling.open) open(undefined);
      // A key held down must not play one card after another.
      return tool !== undefined || action === 'back' || (action === 'confirm' && repeat);
    },
    steer: hand.steer,
    targets: () => (hasPaper() ? paperButtons() : [...hand.targets(), ...barButtons()]),
    hint: hand.hint,
    canHint: () => !hasPaper() && isAwaited(stage.state),
    coach() {
      const { state, fresh } = stage;
      if (!fresh || state.level > 1 || handling.chosen.length > 0 || hasPaper()) return undefined;
      const spot = state.step === 'passing' ? hand.adviceOnPassing() : undefined;
      return (
        spot && {
          words: t('Avoid hearts and the queen of spades'),

          path: [spot],
        }
      );
    },
    summary: () => summaryOf(stage.state),
    endHoldMs: 3200,
  };
}

export function createView(stage: HeartsStage): View<Shown, Cue> {
  const view = viewThrough(stage, createNearView, turnedTable);
  return { ...view, cue: (cue) => view.cue?.(turnedCue(cue, stage.state.party.near)) };
}

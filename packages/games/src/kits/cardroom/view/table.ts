/** The view of a card game for several seats. A game gives its `Room` and its `Parts`. */
import {
  type AtTable,
  type Button,
  drawButtons,
  type Pen,
  pressButton,
  type Target,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { range } from '@playloft/engine/rules';
import { SNAP } from '../../cards/view/cards';
import type { Held, Turns } from '../turns';
import { deedButtons, drawPrompt, drawTools, toolButtons } from './bar';
import { createCompany } from './company';
import { createHand } from './hand';
import { createPapers } from './papers';
import type { CardTable, Parts, Room, TableStage } from './parts';
import { drawScene } from './scene';
import { createTutor } from './tutor';

/** Long enough to see that there was no choice. */
const FORCED_MS = 550;
const END_HOLD_MS = 3200;

export function createCardTable<Seen extends Turns & Held, Move, Cue extends { kind: string }>(
  stage: TableStage<Seen, Move>,
  room: Room<Seen, Move>,
  createParts: (table: CardTable<Move>) => Parts<Move, Cue>,
): View<AtTable<Seen>, Cue> {
  const company = createCompany(stage, room);
  const parts = createParts(company);
  const { tools = [] } = parts;
  const hand = createHand(stage, company, parts);
  const papers = createPapers(stage, parts, room.color);
  const tutor = createTutor(stage, company, parts, targets);
  let isDealing = stage.fresh;
  let lastCueMs = 0;

  const toolbar = (): ReturnType<typeof toolButtons> =>
    toolButtons(company.layout(), tools, room.color, papers.open);
  const clothButtons = (): Button[] => (company.isMyTurn() && parts.buttons?.()) || [];

  function deeds(): Button[] {
    const offered = (company.isMyTurn() && parts.deeds?.()) || [];
    return deedButtons(company.layout(), offered, tools.length, room.color);
  }

  /** All that can be chosen but the cards in her hand. */
  function controls(): Target[] {
    if (papers.isShown()) return papers.buttons();
    return [...(parts.spots?.() ?? []), ...clothButtons(), ...deeds(), ...toolbar()];
  }

  function targets(): Target[] {
    return papers.isShown() ? controls() : [...controls(), ...hand.targets()];
  }

  function drawBar(pen: Pen): void {
    const buttons = deeds();
    const prompt = buttons.length === 0 && company.isMyTurn() && parts.prompt();
    drawButtons(pen, buttons);
    drawTools(pen, toolbar());
    if (prompt) drawPrompt(pen, company.layout(), tools.length, prompt);
  }

  return {
    targets,
    draw(pen) {
      if (!company.isMyTurn()) company.forget();
      drawScene(stage, pen, {
        room,
        company,
        parts,
        isDealing,
        hand: hand.laid(),
        drawBar: () => drawBar(pen),
      });
      isDealing = false;
      drawButtons(pen, clothButtons());
      tutor.draw(pen);
      papers.draw(pen);
      stage.music(room.tune, parts.tension());
    },
    cue(cue) {
      lastCueMs = stage.timeMs;
      company.forget();
      tutor.moveOn();
      if (cue.kind === 'dealt') {
        isDealing = true;
        for (const card of range(6)) stage.sound(SNAP, { delayMs: 70 * card, volume: 0.6 });
      }
      parts.react(cue);
    },
    press(point) {
      if (pressButton(stage, controls(), point)) return undefined;
      if (!papers.isShown()) return hand.press(point);
      papers.open();
      return undefined;
    },
    hover: (point) =>
      (!papers.isShown() && hand.hover(point)) || targetAt(controls(), point) !== undefined,
    key({ key, action, repeat }) {
      const tool = tools.find((one) => one.key === key);
      if (tool && !repeat) papers.toggle(tool);
      else if (action === 'back') papers.open();
      // A key held down must not play one card after another.
      return tool !== undefined || action === 'back' || (action === 'confirm' && repeat);
    },
    steer() {
      hand.steer();
      if (stage.timeMs < lastCueMs + FORCED_MS || !company.isMyTurn()) return;
      const move = parts.forced?.();
      if (move !== undefined) stage.play(move);
    },
    hint: tutor.hint,
    canHint: () => company.isMyTurn() && !papers.isShown(),
    coach: () => (papers.isShown() ? undefined : tutor.coach()),
    summary: () => parts.summary(),
    endHoldMs: END_HOLD_MS,
  };
}

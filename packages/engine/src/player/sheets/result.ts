/** The result screen: what was scored, and a receipt for what it earned. */
import { CloudOff, Coins, Info, LayoutGrid, Play, RotateCcw, Swords, Trophy } from 'lucide';
import { t } from '../../messages';
import type { Meta, Phase, Status } from '../../rules';
import type { Summary } from '../../stage';
import { setupLabel } from '../bar';
import { formatScore } from '../../stage';
import { button, type Child, div, element, fill, icon } from '../dom';
import type { Host, Receipt } from '../host';
import { factRow } from './facts';
import { shareButton } from './share';
import type { Sheet } from './sheets';
import { starRow } from './stars';

const GUARD_MS = 500;

export interface ReceiptSlip {
  node: HTMLElement;
  show(this: void, receipt: Receipt): void;
}

function note(words: string, drawing = Info): HTMLElement {
  return element('p', { className: 'player-note' }, icon(drawing), words);
}

function describe(receipt: Receipt): Child[] {
  if (receipt.kind === 'refused') return [note(receipt.message)];
  if (receipt.kind === 'queued') {
    return [
      note(t('Saved on this device. It will count as soon as the server answers.'), CloudOff),
    ];
  }
  const { coins, rank } = receipt;
  return [
    coins > 0 &&
      div(
        'player-prize',
        icon(Coins),
        t('{coins, plural, one {+# coin} other {+# coins}}', { coins }),
      ),
    rank !== null && div('player-prize', icon(Trophy), t('Rank #{rank}', { rank })),
    receipt.note !== undefined && note(receipt.note),
  ];
}

/** Starts with `words`, and changes as the run's fate becomes known. */
export function createSlip(
  words: string | undefined,
  invitation?: Host['invitation'],
): ReceiptSlip {
  const node = element(
    'div',
    { className: 'player-receipt', role: 'status' },
    words !== undefined && note(words),
    invitation && button(invitation.label, Coins, () => invitation.accept()),
  );
  return { node, show: (receipt) => fill(node, ...describe(receipt)) };
}

export interface Result extends Status, Summary {
  /** The best score before this run. */
  best: number;
  isNewBest: boolean;
  /** One person played it to its end. */
  canChallenge: boolean;
  slip: ReceiptSlip;
  /** Filled with the choices that the run has opened. */
  unlocked: HTMLElement;
  /** For a puzzle of the day that was solved. */
  boast: string | undefined;
}

export interface ResultActions {
  again(this: void): void;
  next: { label: string; take(this: void): void } | undefined;
  chooseSetup: (() => void) | undefined;
  challenge: (() => void) | undefined;
  more: Child[];
}

function titleOf(phase: Phase): string {
  if (phase === 'won') return t('You win!');
  return phase === 'drawn' ? t('A draw', { context: 'nobody won' }) : t('Game over');
}

export function resultSheet(meta: Meta, result: Result, actions: ResultActions): Sheet {
  const { phase, score, best, isNewBest, stars, facts = [], slip } = result;
  const { again, next, chooseSetup, challenge, more } = actions;
  const scored = div(
    'player-scroll player-result',
    stars !== undefined && starRow(stars),
    element('strong', { className: 'player-total' }, formatScore(score)),
    isNewBest
      ? div('player-record', t('New best!'))
      : best > 0 && div('player-best', t('Best {score}', { score: best })),
    facts.length > 0 && factRow(facts),
    result.unlocked,
    slip.node,
  );
  const buttons = div(
    'player-choices',
    next && button(next.label, Play, next.take, 'primary'),
    result.boast !== undefined && shareButton(result.boast),
    button(t('Play again'), RotateCcw, again, next ? 'plain' : 'primary'),
    chooseSetup && button(setupLabel(meta), LayoutGrid, chooseSetup),
    ...more,
    result.canChallenge && challenge && button(t('Challenge a friend'), Swords, challenge),
  );
  const title = result.title ?? titleOf(phase);
  return { title, content: [scored, buttons], guardMs: GUARD_MS, canStepAside: true };
}

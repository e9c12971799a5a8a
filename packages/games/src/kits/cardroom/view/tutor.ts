/** Hints with their reasons, and the lessons of a first game. */
import type { Vec } from '@playloft/engine/rules';
import { chip, type Coaching, type Pen, type Target, xy } from '@playloft/engine/stage';
import type { CardTable, Parts, TableStage } from './parts';
import { TONES } from './sitters';

/** Each lesson is given for this many decisions, and then she is left to play. */
const REPEATS = 2;
/** Above the rivals, where it hides no card and no score. */
const HINT_Y = 30;

export interface Tutor {
  hint(this: void): void;
  coach(): Coaching | undefined;
  /** Something has happened on the table. */
  moveOn(): void;
  draw(pen: Pen): void;
}

export function createTutor<Move>(
  stage: TableStage,
  table: CardTable<Move>,
  parts: Pick<Parts<Move, never>, 'explain' | 'lesson'>,
  targets: () => Target[],
): Tutor {
  const timesTaught = new Map<string, number>();
  const teaching = new Set<string>();
  let reason: string | undefined;

  function pathTo(id: string | undefined): Vec[] | undefined {
    const area = targets().find((target) => target.id === id)?.area;
    // Of a card in a fan, only the left side shows.
    return area && [xy(area.x + area.width * 0.35, area.y + area.height * 0.5)];
  }

  return {
    hint() {
      const advice = table.isMyTurn() ? parts.explain(table.expert()) : undefined;
      if (!advice) return;
      const path = pathTo(advice.id);
      if (path) stage.demonstrate(path);
      reason = advice.reason;
      stage.announce(targets().find(({ id }) => id === advice.id)?.label ?? '');
      stage.announce(reason);
    },
    coach() {
      const isGuided = stage.newcomer ?? (stage.fresh && stage.state.level === 1);
      const words = isGuided && table.isMyTurn() ? parts.lesson() : undefined;
      if (!words || (timesTaught.get(words) ?? 0) >= REPEATS) return undefined;
      teaching.add(words);
      return { words, path: pathTo(parts.explain(table.expert())?.id) };
    },
    moveOn() {
      for (const words of teaching) timesTaught.set(words, (timesTaught.get(words) ?? 0) + 1);
      teaching.clear();
      reason = undefined;
    },
    draw(pen) {
      if (!reason) return;
      const { cloth } = table.layout();
      const style = {
        size: 14,
        color: TONES.paper,
        background: TONES.ink,
        maxWidth: Math.min(cloth.width, 460),
      };
      chip(pen, reason, xy(cloth.x + cloth.width / 2, HINT_Y), style);
    },
  };
}

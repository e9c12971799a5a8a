/** Lets a computer think on another thread. The run comes out the same as if it had not. */
import type { Question, Rules, Run, Thought } from '../rules';

/** With no answer, the rules work the move out themselves. */
export type Ask = (question: Question) => Promise<Thought | undefined>;

export interface Forethought {
  /** False while the next tick must wait for an answer. */
  isReady(): boolean;
  /** The answer, in the tick that needs it. */
  take(): Thought | undefined;
}

interface Asked {
  moves: number;
  isDue: boolean;
  reply?: { thought?: Thought };
}

export function createForethought(rules: Rules, run: Run, ask: Ask | undefined): Forethought {
  let asked: Asked | undefined;
  return {
    isReady() {
      const question = ask && rules.question?.(run.state);
      // An undo changes the question.
      if (!question || asked?.moves !== run.log.length) asked = undefined;
      if (!question) return true;
      const { seen, strength, isDue } = question;
      if (!asked) {
        const own: Asked = { moves: run.log.length, isDue };
        void ask({ seen, strength, cursor: run.cursor })
          .catch(() => undefined)
          .then((thought) => (own.reply = { thought }));
        asked = own;
      }
      asked.isDue = isDue;
      return !isDue || asked.reply !== undefined;
    },
    take() {
      if (!asked?.isDue) return undefined;
      const thought = asked.reply?.thought;
      asked = undefined;
      return thought;
    },
  };
}

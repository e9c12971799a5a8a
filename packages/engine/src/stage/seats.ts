/** A table game's view draws what one seat sees, and so cannot give a hidden card away. */
import { type MatchRules, seatAtDevice, type Seated, type Sitter } from '../rules';
import type { Stage, View } from './view';

/** What the view of a table game has in place of the state. */
export type AtTable<Seen> = Seen & { sitters: Sitter[] };

/** Makes a game's `createView` from a view of `Seen`. */
export function tableView<State, Move, Seen, Cue>(
  match: Pick<MatchRules<State, Move, Seen>, 'toMove' | 'seenBy'>,
  createView: (stage: Stage<AtTable<Seen>, Move>) => View<AtTable<Seen>, Cue>,
): (stage: Stage<Seated<State>, Move>) => View<Seated<State>, Cue> {
  const seenIn = (state: Seated<State>): AtTable<Seen> => ({
    ...match.seenBy(state, seatAtDevice(match, state)),
    sitters: state.sitters,
  });

  return (stage) => {
    // Inherited, not copied, since the stage's size and time change under it.
    const seatStage: Stage<AtTable<Seen>, Move> = Object.create(stage, {
      state: { get: () => seenIn(stage.state) },
    });
    const view = createView(seatStage);
    return {
      ...view,
      draw: (pen, frame) =>
        view.draw(pen, { ...frame, previous: seenIn(frame.previous), ghost: undefined }),
    };
  };
}

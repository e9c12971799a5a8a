import { at, range, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  drawBackdrop,
  drawButtons,
  formatScore,
  placed,
  pressButton,
  type Sound,
  sounds,
  type Stage,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { INK } from '../kits/arcade/view/toon';
import { EVENING } from '../kits/puzzles/view/music';
import { GROUP_SIZE } from './boards';
import { t } from './messages';
import {
  bubblesLeft,
  type Cue,
  groupsLeft,
  groupsOf,
  type Move,
  starsOf,
  type State,
  towelsOf,
} from './rules';
import { layoutFor } from './view/layout';
import { drawBubble, drawRaccoon, type Mood } from './view/raccoon';
import { drawSheets, drawTowels } from './view/washing';
import { drawYard, DYES } from './view/yard';

const SLOSH: Sound = {
  frequency: 210,
  volume: 0.4,
  attack: 0.06,
  release: 0.35,
  noise: 5,
  muffle: 1400,
};
const MOOD_MS = 1300;
/** The first hint names a group, the second gives two of its words, and this one all four. */
const FULL_HINT = 3;
/** It shares no factor with one more than any count of towels, so stepping by it visits each once. */
const SHUFFLE_STRIDE = 7;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let order = range(stage.state.words.length);
  let picked: number[] = [];
  let feeling: { mood: Mood; untilMs: number } = { mood: 'calm', untilMs: 0 };
  let hints = 0;

  function loose(): number[] {
    const { state } = stage;
    const left = bubblesLeft(state) > 0 ? groupsLeft(state) : [];
    return order.filter((towel) => left.some((group) => towelsOf(state, group).includes(towel)));
  }

  function bubbleAt(bubble: number): Vec {
    const { x, y } = layoutFor(stage.size).bubbles;
    const bob = stage.calm ? 0 : 4 * Math.sin(stage.timeMs / 600 + bubble * 2);
    return xy(x + (bubble - 1.5) * 40, y + bob);
  }

  function pick(towel: number, spot: Vec): void {
    if (picked.includes(towel)) picked = picked.filter((other) => other !== towel);
    else if (picked.length < GROUP_SIZE) picked.push(towel);
    else return stage.nudge(spot, t('Only four fit in the tub'));
    stage.sound(sounds.clack, { step: picked.length });
  }

  function shuffle(): void {
    const towels = loose();
    order = towels.map((_, place) =>
      at(towels, (((place + 1) * SHUFFLE_STRIDE) % (towels.length + 1)) - 1),
    );
    stage.sound(sounds.whoosh);
  }

  function clear(): void {
    picked = [];
  }

  function buttons(): Button[] {
    const areas = layoutFor(stage.size).buttons;
    const plain = { color: '#fffdf6', ink: INK };
    const isShort = picked.length < GROUP_SIZE;
    const reason = isShort ? t('Pick four towels') : t('You have tried those');
    const wash = (): void => stage.attempt({ towels: [...picked] }, centreOf(at(areas, 3)), reason);
    const noteFault =
      picked.length === 0 ? t('Pick some towels first') : t('All four badges are in use');
    const note = (): void =>
      stage.attempt({ mark: [...picked] }, centreOf(at(areas, 2)), noteFault);
    return [
      { id: 'shuffle', label: t('Shuffle'), area: at(areas, 0), ...plain, choose: shuffle },
      { id: 'clear', label: t('Clear'), area: at(areas, 1), ...plain, choose: clear },
      {
        id: 'note',
        label: t('Note', { context: 'to make a note' }),
        area: at(areas, 2),
        ...plain,
        choose: note,
      },
      {
        id: 'wash',
        label: t('Wash'),
        area: at(areas, 3),
        color: isShort ? '#8d86b8' : '#5b3fd6',
        choose: wash,
      },
    ];
  }

  function targets(): Target[] {
    const places = layoutFor(stage.size).places.slice(-loose().length);
    const towels = loose().map((towel, place): Target => {
      const word = at(stage.state.words, towel);
      const area = at(places, place);
      const number = 1 + stage.state.marks.findIndex((marked) => marked.includes(towel));
      const label = listed(
        word,
        picked.includes(towel) && t('picked'),
        number > 0 && t('badge {number}', { number }),
      );
      return { id: `towel ${towel}`, label, area, choose: () => pick(towel, centreOf(area)) };
    });
    return [...towels, ...buttons()];
  }

  function plainestLeft(): number {
    return groupsLeft(stage.state)[0] ?? 0;
  }

  /** Towards washing the plainest group: put back a stray towel, pick a missing one, or wash. */
  function nextTap(): Vec[] | undefined {
    const wanted = towelsOf(stage.state, plainestLeft());
    const next =
      picked.find((towel) => !wanted.includes(towel)) ??
      wanted.find((towel) => !picked.includes(towel));
    const target = targets().find(
      ({ id }) => id === (next === undefined ? 'wash' : `towel ${next}`),
    );
    return target && [centreOf(target.area)];
  }

  function hintWords(): string {
    const { name, words } = at(groupsOf(stage.state), plainestLeft());
    if (hints === 1) return t('One group is “{name}”', { name });
    const told = words.slice(0, 2 * (hints - 1)).map((word) => word.toUpperCase());
    return t('{name}: {words}', { name, words: listed(...told) });
  }

  return {
    endHoldMs: 2600,
    draw(pen) {
      const { lines, raccoon } = layoutFor(stage.size);
      const mood = stage.timeMs < feeling.untilMs ? feeling.mood : 'calm';
      const scrub = stage.calm ? 0 : Math.sin(stage.timeMs / (mood === 'glad' ? 90 : 380));
      stage.music(EVENING);
      drawBackdrop(stage, pen, (still, area) => drawYard(still, area, lines));
      drawSheets(stage, pen);
      drawTowels(stage, pen, loose(), picked);
      placed(pen, raccoon, () => drawRaccoon(pen, stage.state.look, mood, scrub));
      for (const bubble of range(bubblesLeft(stage.state))) drawBubble(pen, bubbleAt(bubble), 17);
      drawButtons(pen, buttons());
    },
    cue(cue) {
      if (cue.kind === 'solved') return stage.effects.confetti();
      if (cue.kind === 'marked') {
        clear();
        return stage.sound(sounds.place);
      }
      feeling = { mood: cue.kind === 'sorted' ? 'glad' : 'sorry', untilMs: stage.timeMs + MOOD_MS };
      if (cue.kind === 'wrong') {
        stage.sound(sounds.pop);
        stage.effects.burst(bubbleAt(bubblesLeft(stage.state)), { colors: ['#ffffff', '#9fdcff'] });
        stage.effects.shake(3);
        stage.effects.shout(cue.isOneAway ? t('One away!') : t('Not a group'), { size: 34 });
        return;
      }
      const middle = centreOf(at(layoutFor(stage.size).lines, cue.turn - 1));
      clear();
      hints = 0;
      stage.sound(SLOSH);
      stage.sound(sounds.note, { step: 2 * cue.turn, delayMs: 300 });
      stage.effects.burst(middle, {
        colors: ['#ffffff', at(DYES, cue.group)],
        form: 'puff',
        count: 20,
        reach: 170,
      });
      stage.effects.float(middle, `+${cue.points}`);
      stage.announce(at(groupsOf(stage.state), cue.group).name);
    },
    press(point) {
      pressButton(stage, targets(), point);
      return undefined;
    },
    hover: (point) => targetAt(targets(), point) !== undefined,
    key({ action }) {
      if (action === 'back') clear();
      return action === 'back';
    },
    targets,
    coach() {
      if (hints > 0) return { words: hintWords(), path: hints < FULL_HINT ? undefined : nextTap() };
      if (!stage.fresh) return undefined;
      if (stage.state.board > 0) return { words: t('Pick four that belong together') };
      return { words: t('Pick the four fruits, then wash them'), path: nextTap() };
    },
    canHint: () => hints < FULL_HINT && loose().length > 0,
    hint() {
      hints += 1;
    },
    undone() {
      [order, picked, hints] = [range(stage.state.words.length), [], 0];
    },

    summary: () => ({
      title: bubblesLeft(stage.state) > 0 ? t('All sorted!') : t('Out of bubbles'),
      stars: starsOf(stage.state),
      facts: [
        [t('Groups'), formatScore(stage.state.sorted.length)],
        [t('Bubbles left'), formatScore(bubblesLeft(stage.state))],
      ],
    }),
  };
}

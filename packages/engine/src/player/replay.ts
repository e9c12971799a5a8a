/** Watching a recorded run, with a scrubber and a choice of speeds. */
import { Pause, Play } from 'lucide';
import { t } from '../messages';
import { at, type Recording, type RunSetup } from '../rules';
import { formatScore, type Game } from '../stage';
import { createScene, type Scene, TICK_MS } from '../stage/scene';
import { div, element, iconButton, relabel, setText } from './dom';
import type { Mounted } from './host';
import { unpreparedNote } from './preparing';
import { createScreen } from './screen';
import { applyTheme } from './theme';
import { createTimeline, type Timeline } from './timeline';
import { fullScreenButton, soundButton } from './toggles';

const SPEEDS = [1, 2, 4, 0.5];

export interface Replay extends RunSetup, Recording {
  rulesVersion: number;
}

function mountExcuse(parent: HTMLElement, words: string): Mounted {
  const root = div('player player-excuse', element('p', { role: 'status' }, words));
  parent.replaceChildren(root);
  return { destroy: () => root.remove() };
}

function mountViewer(parent: HTMLElement, game: Game, replay: Replay, timeline: Timeline): Mounted {
  let step = 0;
  let speedIndex = 0;
  let playing = true;
  /** Undefined after a seek, so that a fast scrub rebuilds the run once a frame at most. */
  let scene: Scene | undefined;

  function currentScene(): Scene {
    const options = { setup: replay, watching: true };
    return (scene ??= createScene(game, screen.device, {
      ...options,
      past: timeline.upTo(Math.floor(step)),
    }));
  }

  function playDueMoves(shown: Scene): void {
    const { run } = shown;
    for (let next = run.log.length; next < replay.log.length; next += 1) {
      const [tick, move] = at(replay.log, next);
      const thinking = run.status().phase === 'waiting' && step < at(timeline.moveSteps, next);
      if (tick > run.ticks || thinking) return;
      shown.play(move);
    }
  }

  const screen = createScreen(parent, t('Replay of {game}', { game: game.meta.name }), {
    scene: currentScene,
    isPaused: () => !playing,
    advance(shown, elapsedMs) {
      const watchedMs = elapsedMs * at(SPEEDS, speedIndex);
      step = Math.min(timeline.steps, step + watchedMs / TICK_MS);
      shown.advance(watchedMs, () => playDueMoves(shown));
      playDueMoves(shown);
      showToggle();
    },
    refresh({ run }) {
      setText(score, formatScore(run.status().score));
      scrubber.valueAsNumber = Math.floor(step);
      screen.root.dataset['phase'] = run.status().phase;
    },
  });

  const score = element('strong', { className: 'player-score' }, '0');
  const range = { type: 'range', min: '0', max: String(timeline.steps), value: '0' };
  const scrubber = element('input', {
    ...range,
    className: 'player-scrubber',
    ariaLabel: t('Position', { context: 'how far a replay has played' }),
  });
  scrubber.oninput = () => {
    step = scrubber.valueAsNumber;
    scene = undefined;
  };
  const toggle = iconButton(t('Pause'), Pause, () => {
    playing = !isMoving();
    if (step >= timeline.steps) [step, scene] = [0, undefined];
    showToggle();
  });
  let offersPause = true;
  /** At the end the picture goes on, so that its last effects settle, but the run stands still. */
  function isMoving(): boolean {
    return playing && step < timeline.steps;
  }
  function showToggle(): void {
    if (offersPause === isMoving()) return;
    offersPause = !offersPause;
    relabel(
      toggle,
      offersPause ? t('Pause') : t('Play', { context: 'start a replay' }),
      offersPause ? Pause : Play,
    );
  }
  const speed = element(
    'button',
    { type: 'button', className: 'player-icon', title: t('Speed') },
    '1×',
  );
  speed.onclick = () => {
    speedIndex = (speedIndex + 1) % SPEEDS.length;
    speed.textContent = `${at(SPEEDS, speedIndex)}×`;
  };

  const caption = div('player-captions', t('Replay', { context: 'a recording being watched' }));
  const tools = div('player-tools', soundButton(screen), fullScreenButton(screen));
  screen.root.prepend(
    div('player-bar', div('player-tools'), div('player-tally', score, caption), tools),
  );
  screen.root.append(div('player-transport', toggle, scrubber, speed));
  screen.root.classList.add('player-watching');
  applyTheme(screen.root, game.meta.color);
  return { destroy: screen.destroy };
}

function mountPrepared(parent: HTMLElement, game: Game, replay: Replay): Mounted {
  if (replay.rulesVersion !== game.rules.version) {
    return mountExcuse(
      parent,
      t('This run was played by other rules than the game has now, so it cannot be shown.'),
    );
  }
  const timeline = createTimeline(game.rules, replay);
  if (!timeline) return mountExcuse(parent, t('This recording is damaged, so it cannot be shown.'));
  return mountViewer(parent, game, replay, timeline);
}

export function mountReplay(parent: HTMLElement, game: Game, replay: Replay): Mounted {
  const { prepare } = game.rules;
  if (!prepare) return mountPrepared(parent, game, replay);
  let isLeft = false;
  const mounting = prepare().then(
    () => (isLeft ? undefined : mountPrepared(parent, game, replay)),
    () => (isLeft ? undefined : mountExcuse(parent, unpreparedNote())),
  );
  return {
    destroy() {
      isLeft = true;
      void mounting.then((mounted) => mounted?.destroy());
    },
  };
}

/** Runs a game for the console, and notes all that it does. Its saves and scores reach no account. */
import type { ProblemKind } from '@playloft/sdk/protocol';
import { useState } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { Host } from '../../../shared/player/hosted/hosting';
import { createSaves } from '../../../shared/player/hosted/saves';
import { answerSdk, type Controls, createControls } from '../../../shared/player/hosted/sdk';

interface SdkCall {
  number: number;
  call: string;
  /** What it returned or threw. */
  outcome: string;
  isRefused: boolean;
}

export interface Notes {
  start: Parameters<NonNullable<Host['onStart']>>[0] | undefined;
  problems: { kind: ProblemKind; text: string }[];
  /** The latest first. */
  calls: SdkCall[];
}

const MAX_NOTES = 100;
const MAX_SHOWN_LENGTH = 120;

function shown(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? '');
  } catch {
    text = typeof value;
  }
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}

/** A save travels as JSON, and is shown as the value that the game gave. */
function asGiven(json: unknown): unknown {
  try {
    return JSON.parse(json as string);
  } catch {
    return json;
  }
}

function noting<Methods extends object>(methods: Methods, notes: StoreApi<Notes>): Methods {
  function note(call: string, outcome: string, isRefused: boolean): void {
    notes.setState(({ calls }) => {
      const latest = { number: (calls[0]?.number ?? 0) + 1, call, outcome, isRefused };
      return { calls: [latest, ...calls].slice(0, MAX_NOTES) };
    });
  }
  const noted = Object.entries(methods).map(([name, method]) => [
    name,
    async (...args: unknown[]) => {
      const given = name === 'save' ? [args[0], asGiven(args[1])] : args.slice(0, 1);
      const call = `${name}(${given.map(shown).join(', ')})`;
      try {
        const result: unknown = await method(...args);
        note(call, shown(name === 'load' ? asGiven(result) : result), false);
        return result;
      } catch (error) {
        note(call, (error as Error).message, true);
        throw error;
      }
    },
  ]);
  return Object.fromEntries(noted);
}

function createTrial(gameId: number): {
  host: Host;
  controls: StoreApi<Controls>;
  notes: StoreApi<Notes>;
} {
  const notes = createStore<Notes>(() => ({ start: undefined, problems: [], calls: [] }));
  const controls = createControls();
  let best = -Infinity;
  const host: Host = {
    sdk(signal) {
      const answer = answerSdk({
        controls,
        nickname: async () => null,
        saves: createSaves(gameId, { owner: 'console' }, signal),
        submitScore: async (score) => ({ best: (best = Math.max(best, score)), rank: null }),
      });
      return (line) => noting(answer(line), notes);
    },
    onStart: (start) => notes.setState({ start }),
    onProblem(kind, text) {
      const { problems } = notes.getState();
      if (problems.length >= MAX_NOTES || problems.some((known) => known.text === text)) return;
      notes.setState({ problems: [...problems, { kind, text }] });
    },
  };
  return { host, controls, notes };
}

export function useTrial(gameId: number): Notes & { host: Host; controls: StoreApi<Controls> } {
  const [{ host, controls, notes }] = useState(() => createTrial(gameId));
  return { host, controls, ...useStore(notes) };
}

/** When a sitting is saved and sent, and what the player is told about it. */
import { t } from '../messages';
import type { WorldFormat } from '../rules';
import type { Keeper } from './keeper';
import { pack } from './pack';
import type { Sitting } from './sitting';

const SAVE_AFTER_MOVE_MS = 500;
const SAVE_EVERY_MS = 5000;
const SEND_EVERY_MS = 15_000;
/** A large world is packed less often, so that packing takes at most this share of the time. */
const PACKING_SHARE = 0.02;

export interface Autosave {
  /** Saves, and sends, if it is time to. */
  check(): void;
  /** On the device alone. */
  save(): Promise<unknown>;
  /** On the device, and then in the account. */
  flush(): Promise<void>;
  /** Where the world stands, in words. Undefined until there is something to save. */
  status(): string | undefined;
}

export interface Troubles {
  /** Another tab has the world now. */
  overtaken(): void;
  /** The account has gone on without this device. */
  diverged(): void;
  unsaved(words: string): void;
}

export function createAutosave(
  format: WorldFormat,
  { sitting, keeper, isNew }: { sitting: Sitting; keeper: Keeper; isNew: boolean },
  troubles: Troubles,
): Autosave {
  let saved = { moves: 0, atMs: -Infinity };
  let sentAtMs = -Infinity;
  let restMs = 0;
  let isSending = false;
  let isStopped = false;
  let failure: string | undefined;

  // A world that she has only looked at is not kept, so it never rivals one that she has played.
  const isUntouched = (): boolean => isNew && sitting.moves() === 0;

  function fail(reason: string): void {
    if (failure !== reason) troubles.unsaved(t('Not saved: {reason}.', { reason }));
    failure = reason;
  }

  /** False when there is nothing new that could be sent. */
  async function save(): Promise<boolean> {
    if (isStopped || isUntouched()) return false;
    const hasMoves = sitting.moves() > saved.moves;
    const before = saved;
    saved = { moves: sitting.moves(), atMs: performance.now() };
    try {
      const copy = pack(format, sitting.world());
      restMs = (performance.now() - saved.atMs) / PACKING_SHARE;
      const written = await keeper.save(copy, hasMoves);
      if (written === 'kept') failure = undefined;
      else if (written === 'refused') fail(t('this browser’s storage is full or blocked'));
      else if (!isStopped) troubles.overtaken();
      isStopped ||= written === 'overtaken';
      return !isStopped;
    } catch (error) {
      saved.moves = before.moves;
      fail(error instanceof Error ? error.message : String(error));
      return false;
    }
  }

  async function flush(): Promise<void> {
    sentAtMs = performance.now();
    if (!(await save()) || isSending) return;
    isSending = true;
    const sent = await keeper.send();
    isSending = false;
    if (sent === 'diverged') troubles.diverged();
  }

  return {
    save,
    flush,
    check() {
      const now = performance.now();
      const gapMs = sitting.moves() > saved.moves ? SAVE_AFTER_MOVE_MS : SAVE_EVERY_MS;
      if (isStopped || isUntouched() || now < saved.atMs + Math.max(gapMs, restMs)) return;
      void (now < sentAtMs + SEND_EVERY_MS ? save() : flush());
    },
    status() {
      if (isUntouched()) return undefined;
      if (keeper.isInAccount() && sitting.moves() === saved.moves)
        return t('Saved in your account');
      return failure ? t('Not saved: {reason}', { reason: failure }) : t('Saved on this device');
    },
  };
}

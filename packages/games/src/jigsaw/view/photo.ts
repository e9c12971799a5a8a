/** The player's own picture, which never leaves the device. */
import { box, wholeOf } from '@playloft/engine/stage';
import { t } from '../messages';
import { SIDE } from '../state';

const KEY = 'playloft:jigsaw:photo';
const MOST_BYTES = 40_000_000;

export interface Photo {
  image(): HTMLImageElement | undefined;
  choose(this: void): void;
  /** What was wrong with the last file that she chose. */
  fault(): string | undefined;
  forgetFault(): void;
}

async function squared(file: File): Promise<string> {
  const bitmap = await createImageBitmap(file);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d');
  const side = Math.min(bitmap.width, bitmap.height);
  if (pen) box(pen, wholeOf(canvas), 0, '#ffffff');
  pen?.drawImage(
    bitmap,
    (bitmap.width - side) / 2,
    (bitmap.height - side) / 2,
    side,
    side,
    0,
    0,
    SIDE,
    SIDE,
  );
  return canvas.toDataURL('image/jpeg', 0.82);
}

export function createPhoto(onFault: (reason: string) => void): Photo {
  let fault: string | undefined;
  const faults = { fault: () => fault, forgetFault: () => (fault = undefined) };
  if (typeof document === 'undefined') return { ...faults, image: () => undefined, choose() {} };
  const image = new Image();
  try {
    image.src = localStorage.getItem(KEY) ?? '';
  } catch {
    // Storage is blocked, so she chooses a photo at each visit.
  }

  function complain(reason: string): void {
    fault = reason;
    onFault(reason);
  }

  async function take(file: File): Promise<void> {
    fault = undefined;
    if (file.size > MOST_BYTES) return complain(t('That photo is over 40 MB'));
    const data = await squared(file).catch(() => undefined);
    if (!data) return complain(t('That file is not a picture that this browser can open'));
    image.src = data;
    try {
      localStorage.setItem(KEY, data);
    } catch {
      complain(t('There is no room to keep the photo for next time'));
    }
  }

  return {
    ...faults,
    image: () => (image.complete && image.naturalWidth > 0 ? image : undefined),
    choose() {
      const picker = Object.assign(document.createElement('input'), {
        type: 'file',
        accept: 'image/*',
      });
      picker.addEventListener('change', () => {
        const file = picker.files?.[0];
        if (file) void take(file);
      });
      picker.click();
    },
  };
}

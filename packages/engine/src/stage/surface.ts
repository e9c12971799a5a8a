/** The canvas, scaled so that views work in the same units on every screen. */
import { t } from '../messages';
import type { Vec } from '../rules';
import type { Pen } from './draw/shapes';
import type { Rect, Size } from './geometry';
import type { Stage, StageSize } from './view';

const LEAST_PORTRAIT: Size = { width: 360, height: 520 };
const LEAST_LANDSCAPE: Size = { width: 720, height: 400 };
const MAX_PIXEL_RATIO = 3;
/** Phones refuse larger canvases. */
const MAX_PICTURE_PIXELS = 4096;
const MAX_PICTURES = 256;
const FONT = '600 16px "Fredoka Variable", "Baloo Scripts"';

/** The stage that fills an element of this size. */
export function fitStage({ width, height }: Size, touch = false): StageSize {
  const portrait = height > width;
  const least = portrait ? LEAST_PORTRAIT : LEAST_LANDSCAPE;
  const unit = Math.min(width / least.width, height / least.height);
  return { width: width / unit, height: height / unit, portrait, touch, unit };
}

export interface Surface {
  size(): StageSize;
  /** Follows the element's size and the screen's pixel ratio. True when either changed. */
  refit(): boolean;
  /** The pen, set to stage units. */
  pen(): Pen;
  pointOf(event: MouseEvent): Vec;
  cached: Stage<unknown, unknown>['cached'];
  forgetPictures(): void;
}

function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas');
  return pen;
}

function paintPicture(area: Rect, zoom: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const picture = document.createElement('canvas');
  const fitted = Math.min(zoom, MAX_PICTURE_PIXELS / Math.max(area.width, area.height));
  picture.width = Math.max(1, Math.round(area.width * fitted));
  picture.height = Math.max(1, Math.round(area.height * fitted));
  const pen = penOf(picture);
  pen.scale(picture.width / area.width, picture.height / area.height);
  pen.translate(-area.x, -area.y);
  paint(pen);
  return picture;
}

/** Whether each pixel of a picture lands on just one of the target's. */
function fitsPixels(picture: Size, area: Rect, { a, b, d, e, f }: DOMMatrix): boolean {
  const [x, y] = [e + area.x * a, f + area.y * d];
  const errors = [
    b,
    x - Math.round(x),
    y - Math.round(y),
    area.width * a - picture.width,
    area.height * d - picture.height,
  ];
  return errors.every((error) => Math.abs(error) < 0.01);
}

export function createSurface(canvas: HTMLCanvasElement, isTouch: () => boolean): Surface {
  const pen = penOf(canvas);
  const pictures = new Map<string, { picture: HTMLCanvasElement; zoom: number }>();
  let size = fitStage(LEAST_PORTRAIT);
  let fittedTo = '';

  // Words painted before the font arrived would otherwise stay in the fallback font.
  const sample = t('Pause');
  if (!document.fonts.check(FONT, sample)) {
    void document.fonts.load(FONT, sample).then(
      () => pictures.clear(),
      () => {},
    );
  }

  return {
    size: () => size,
    refit() {
      const { clientWidth: width, clientHeight: height } = canvas;
      const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
      const wanted = [width, height, ratio, isTouch()].join();
      if (wanted === fittedTo || width === 0 || height === 0) return false;
      fittedTo = wanted;
      size = fitStage({ width, height }, isTouch());
      canvas.width = Math.round(width * ratio);
      canvas.height = Math.round(height * ratio);
      pictures.clear();
      return true;
    },
    pen() {
      const zoom = Math.max(canvas.width / size.width, canvas.height / size.height);
      pen.setTransform(zoom, 0, 0, zoom, 0, 0);
      return pen;
    },
    pointOf(event) {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return {
        x: ((event.clientX - x) / width) * size.width,
        y: ((event.clientY - y) / height) * size.height,
      };
    },
    cached(target, name, area, paint) {
      const transform = target.getTransform();
      const zoom = Math.hypot(transform.a, transform.b);
      let kept = pictures.get(name);
      // A sprite that grows is painted again only when it would look soft, and then with room.
      if (!kept || zoom > kept.zoom * 1.15) {
        const sharpness = kept ? zoom * 1.5 : zoom;
        kept = { picture: paintPicture(area, sharpness, paint), zoom: sharpness };
        if (pictures.size >= MAX_PICTURES) pictures.clear();
        pictures.set(name, kept);
      }
      target.imageSmoothingEnabled = !fitsPixels(kept.picture, area, transform);
      target.drawImage(kept.picture, area.x, area.y, area.width, area.height);
      target.imageSmoothingEnabled = true;
    },
    forgetPictures: () => pictures.clear(),
  };
}

/** A canvas that keeps the sheet between frames, since hundreds of shaded shapes are slow to paint. */
import { type Pen, rect, type Rect } from '@playloft/engine/stage';

/** All of it is painted again when `look` changes, and otherwise only the `stale` part, if any. */
export type Layer = (
  pen: Pen,
  window: Rect,
  look: string,
  stale: Rect | undefined,
  paint: (pen: Pen, area: Rect) => void,
) => void;

export function createLayer(): Layer {
  // The conformance suite has no page.
  const layer =
    typeof document === 'undefined' ? null : document.createElement('canvas').getContext('2d');
  let shown = '';
  // Words painted before the font arrived would otherwise stay in the fallback font.
  if (layer) void document.fonts.ready.then(() => (shown = ''));
  return (pen, window, look, stale, paint) => {
    if (!layer) return paint(pen, window);
    const side = Math.round(window.width * pen.getTransform().a);
    const scale = side / window.width;
    if (layer.canvas.width !== side) Object.assign(layer.canvas, { width: side, height: side });
    const area = `${look} ${side}` === shown ? stale : window;
    shown = `${look} ${side}`;
    if (area) {
      // A clip that cut through pixels would leave a seam.
      const [left, top] = [
        Math.floor((area.x - window.x) * scale),
        Math.floor((area.y - window.y) * scale),
      ];
      const pixels = rect(
        left,
        top,
        Math.ceil(area.width * scale) + 1,
        Math.ceil(area.height * scale) + 1,
      );
      layer.save();
      layer.beginPath();
      layer.rect(pixels.x, pixels.y, pixels.width, pixels.height);
      layer.clip();
      layer.setTransform(scale, 0, 0, scale, -window.x * scale, -window.y * scale);
      paint(layer, area);
      layer.restore();
    }
    pen.drawImage(layer.canvas, window.x, window.y, window.width, window.height);
  };
}

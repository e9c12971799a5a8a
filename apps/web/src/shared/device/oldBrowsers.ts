/** What Safari 15, Chrome 100 and Firefox 102 lack. Newer browsers never fetch this. */
import 'core-js/es/array/at';
import 'core-js/es/array/find-last';
import 'core-js/es/array/find-last-index';
import 'core-js/es/array/to-reversed';
import 'core-js/es/array/to-sorted';
import 'core-js/es/array/to-spliced';
import 'core-js/es/array/with';
import 'core-js/es/object/has-own';
import 'core-js/es/string/at';
import 'core-js/es/typed-array/at';

/* oxlint-disable typescript/unbound-method -- `??=` only asks whether a method is there. */
AbortSignal.timeout ??= (durationMs) => {
  const stopper = new AbortController();
  setTimeout(() => stopper.abort(new DOMException('Timed out', 'TimeoutError')), durationMs);
  return stopper.signal;
};

/** Takes one radius or four, which is all that the games give it. */
CanvasRenderingContext2D.prototype.roundRect ??= function (
  this: CanvasPath,
  x,
  y,
  width,
  height,
  radii = 0,
) {
  const most = Math.min(Math.abs(width), Math.abs(height)) / 2;
  const [first = 0, second = first, third = first, fourth = second] = [radii]
    .flat()
    .map((radius) => Math.min(Number(radius), most));
  const [right, bottom] = [x + width, y + height];
  this.moveTo(x + width / 2, y);
  this.arcTo(right, y, right, bottom, second);
  this.arcTo(right, bottom, x, bottom, third);
  this.arcTo(x, bottom, x, y, fourth);
  this.arcTo(x, y, right, y, first);
  this.closePath();
};

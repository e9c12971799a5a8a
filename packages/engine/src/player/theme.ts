/** Dresses the bar and the sheets in the game's own colour. */
const MOST_SATURATION = 0.6;

/** Only hue and saturation are taken. Each part has its own lightness, so white always reads. */
export function applyTheme({ style }: HTMLElement, color: string): void {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (start) => Number.parseInt(color.slice(start, start + 2), 16) / 255,
  );
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const saturation = (most - least) / (1 - Math.abs(most + least - 1)) || 0;
  style.setProperty('--game-color', color);
  style.setProperty('--hue', String(Math.round((turn * 180) / Math.PI)));
  style.setProperty('--saturation', `${Math.round(Math.min(saturation, MOST_SATURATION) * 100)}%`);
}

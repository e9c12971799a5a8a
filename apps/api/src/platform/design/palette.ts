/**
 * Makes the site's colour tokens from an operator's four colours. Each is made lighter or darker,
 * and no more than it must be, until the text on it or beside it meets WCAG's AA contrast.
 */
import type { ColorField } from '@playloft/contracts';
import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';

extend([a11y]);

export type Colors = Record<ColorField, string>;
export type Shade = 'light' | 'dark';
type Direction = 'lighten' | 'darken';

type Tokens<Names extends string> = Record<Names, string>;
type BrandTokens = Tokens<'bar' | 'bar-raised' | 'on-bar' | 'on-bar-soft' | 'bar-accent'> &
  Tokens<'button' | 'button-edge' | 'on-button' | 'chosen' | 'on-chosen'> &
  Tokens<'night' | 'night-raised' | 'moonlight' | 'grape-deep'>;
/** What a page's text may lie on. */
type Grounds = Tokens<'paper' | 'card' | `${'grape' | 'sun' | 'mint' | 'coral'}-wash`>;
export type Palette = BrandTokens &
  Grounds &
  Tokens<'ink' | 'ink-soft' | 'link' | 'good' | 'bad'> &
  Tokens<'grape' | 'line' | 'line-strong' | 'edge-soft'>;

const WHITE = '#ffffff';
const BLACK = '#000000';
const ALMOST_BLACK = '#14121f';
const GOLD = '#ffd23f';
/** A little over AA's 4.5, since a button brightens under the pointer. */
const FOR_TEXT = 4.8;
const FOR_OUTLINES = 3.1;

function contrast(one: string, other: string): number {
  return colord(one).contrast(other);
}

function shifted(color: string, direction: Direction, amount: number): string {
  return colord(color)[direction](amount).toHex();
}

function apartFrom(color: string, others: string[], ratio: number, direction: Direction): string {
  for (let percent = 0; percent < 100; percent += 1) {
    const candidate = shifted(color, direction, percent / 100);
    if (others.every((other) => contrast(candidate, other) >= ratio)) return candidate;
  }
  return direction === 'lighten' ? WHITE : BLACK;
}

/** The colour's hue, at a lightness and at most a saturation in percent. */
function tint(color: string, lightness: number, mostSaturation = 100): string {
  const { h, s } = colord(color).toHsl();
  return colord({ h, s: Math.min(s, mostSaturation), l: lightness }).toHex();
}

/** What text and dark areas take their hue from. A pale header has too little. */
function anchorOf({ header_color, link_color }: Colors): string {
  return colord(header_color).isDark() ? header_color : link_color;
}

/** A filled area and its text. `away` leads from the text's colour. */
function filled(color: string): { fill: string; text: string; away: Direction } {
  const takesWhite = contrast(color, WHITE) >= contrast(color, ALMOST_BLACK) - 1;
  const [text, away] = takesWhite ? [WHITE, 'darken' as const] : [ALMOST_BLACK, 'lighten' as const];
  return { fill: apartFrom(color, [text], FOR_TEXT, away), text, away };
}

/** The header, the buttons and the dark areas, which are the same by day and by night. */
function brandTokens(colors: Colors): BrandTokens {
  const { header_color, button_color, link_color } = colors;
  const anchor = anchorOf(colors);
  const [bar, button] = [filled(header_color), filled(button_color)];
  const night = apartFrom(anchor, [WHITE], 14, 'darken');
  const towardText = shifted(bar.fill, bar.away === 'darken' ? 'lighten' : 'darken', 0.1);
  const barRaised =
    contrast(towardText, bar.text) >= 7
      ? towardText
      : apartFrom(shifted(bar.fill, bar.away, 0.08), [bar.text], 7, bar.away);
  const showsGold = [bar.fill, barRaised].every((ground) => contrast(GOLD, ground) >= FOR_TEXT);
  return {
    bar: bar.fill,
    'bar-raised': barRaised,
    'on-bar': bar.text,
    'on-bar-soft': bar.text,
    'bar-accent': showsGold ? GOLD : bar.text,
    button: button.fill,
    'button-edge': tint(button.fill, 0.74 * colord(button.fill).toHsl().l),
    'on-button': button.text,
    chosen: button.fill,
    'on-chosen': button.text,
    night,
    'night-raised': apartFrom(shifted(night, 'lighten', 0.1), [WHITE], 10, 'darken'),
    moonlight: apartFrom(tint(anchor, 86, 60), [BLACK], 14.5, 'lighten'),
    'grape-deep': apartFrom(link_color, [WHITE], 7.5, 'darken'),
  };
}

function lightGrounds({ page_color, link_color, button_color }: Colors): Grounds {
  const light = (color: string): string => apartFrom(color, [BLACK], 17, 'lighten');
  return {
    paper: light(page_color),
    card: WHITE,
    'grape-wash': light(tint(link_color, 94, 80)),
    'sun-wash': light(tint(button_color, 90, 90)),
    'mint-wash': '#d7f8f0',
    'coral-wash': '#ffe4e8',
  };
}

function darkGrounds(colors: Colors): Grounds {
  const { page_color, link_color, button_color } = colors;
  const dark = (color: string, ratio = 11.5): string => apartFrom(color, [WHITE], ratio, 'darken');
  // A pale page has no dark shade that is still its colour.
  const paper = dark(
    colord(page_color).isDark() ? page_color : tint(anchorOf(colors), 8, 40),
    16.5,
  );
  return {
    paper,
    card: dark(shifted(paper, 'lighten', 0.07), 13),
    'grape-wash': dark(tint(link_color, 23, 35)),
    'sun-wash': dark(tint(button_color, 20, 45)),
    'mint-wash': '#123830',
    'coral-wash': '#481a26',
  };
}

/** By the names in the web app's `tokens.css`. */
export function paletteOf(colors: Colors, shade: Shade): Palette {
  const isDark = shade === 'dark';
  const grounds = isDark ? darkGrounds(colors) : lightGrounds(colors);
  const forward = isDark ? 'lighten' : 'darken';
  const onGrounds = (color: string, ratio = FOR_TEXT): string =>
    apartFrom(color, Object.values(grounds), ratio, forward);
  const [anchor, { link_color }] = [anchorOf(colors), colors];
  return {
    ...brandTokens(colors),
    ...grounds,
    ink: onGrounds(tint(anchor, isDark ? 95 : 15, 45), 10),
    'ink-soft': onGrounds(tint(anchor, isDark ? 74 : 42, 20)),
    link: onGrounds(link_color),
    good: onGrounds('#08705e'),
    bad: onGrounds('#c21f43'),
    grape: onGrounds(link_color, FOR_OUTLINES),
    line: shifted(grounds.paper, forward, isDark ? 0.13 : 0.09),
    'line-strong': onGrounds(tint(anchor, 58, 20), FOR_OUTLINES),
    'edge-soft': shifted(grounds['grape-wash'], 'darken', 0.09),
  };
}

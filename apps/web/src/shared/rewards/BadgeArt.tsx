/** A badge's drawing: its tier's metal, its game's emblem, and a plate that says what it counts. */
import { type Badge, emblemPath } from '@playloft/contracts';
import {
  CalendarCheck,
  Flag,
  Gamepad2,
  type LucideIcon,
  Mountain,
  ScrollText,
  ShieldCheck,
  Star,
  Trophy,
  Zap,
} from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { MEDALS } from './medals';

const ICONS: Record<Badge['emblem'], LucideIcon> = {
  win: Trophy,
  score: Star,
  level: Mountain,
  flawless: ShieldCheck,
  feat: Zap,
  runs: Flag,
  games: Gamepad2,
  days: CalendarCheck,
  quests: ScrollText,
};

/** Picked by a badge's id, so that two of one game and tier differ. */
const RIBBONS = ['#2fd4b5', '#ff5d73', '#4db8ff', '#9b6bff', '#ff9d3c', '#5fd04f', '#ff7eb6'];

const SPARKLE = 'M0-9Q1-1 9 0 1 1 0 9-1 1-9 0-1-1 0-9z';
const MIRRORED = 'matrix(-1 0 0 1 120 0)';

function shortly(goal: number): string {
  return goal < 1000 ? String(goal) : `${Number((goal / 1000).toFixed(1))}k`;
}

function Plate({ emblem, goal, tier }: Badge): ReactNode {
  const Icon = ICONS[emblem];
  const [light, base, , edge] = MEDALS[tier].metal;
  const figure = goal > 1 ? shortly(goal) : '';
  const width = figure ? 33 + 10.5 * figure.length : 30;
  const left = 60 - width / 2;
  return (
    <>
      <rect
        x={left}
        y={82}
        width={width}
        height={30}
        rx={15}
        fill={edge}
        stroke={base}
        strokeWidth={3}
      />
      <Icon x={left + 6} y={88} size={18} color={light} />
      <text x={left + 25} y={103} fontSize={18} fontWeight={600} fill="#fff">
        {figure}
      </text>
    </>
  );
}

export function BadgeArt({ badge, sizePx }: { badge: Badge; sizePx: number }): ReactNode {
  const id = useId();
  const { navigate, emblem, tier } = badge;
  const { metal, trim, body, window } = MEDALS[tier];
  const [light, base, shade, edge] = metal;
  const ribbon =
    RIBBONS[
      badge.id.split('').reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % RIBBONS.length
    ];
  const half = (
    <>
      <path d={trim.path} fill={trim.fill ?? ribbon} />
      <path d={trim.veins} fill="none" strokeOpacity={0.45} />
    </>
  );
  return (
    <svg
      viewBox="0 0 120 120"
      width={sizePx}
      height={sizePx}
      aria-hidden
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <linearGradient id={`${id}metal`} x2="0.8" y2="1">
        <stop stopColor={light} />
        <stop offset="0.4" stopColor={base} />
        <stop offset="1" stopColor={shade} />
      </linearGradient>
      <clipPath id={`${id}window`}>
        <path d={window} />
      </clipPath>
      <g stroke={edge} strokeWidth={2}>
        {half}
        <g transform={MIRRORED}>{half}</g>
        <path d={body} fill={edge} transform="translate(0 3)" />
        <path d={body} fill={`url(#${id}metal)`} strokeWidth={2.5} />
      </g>
      <g clipPath={`url(#${id}window)`}>
        <path d={window} fill={shade} />
        <image
          href={navigate ? emblemPath(navigate) : `/looks/emblem-${emblem}.svg`}
          x={20}
          y={14}
          width={80}
          height={80}
        />
        <path d="M20 62Q50 26 100 30V10H20z" fill="#fff" opacity={0.16} />
      </g>
      <path d={window} fill="none" stroke={edge} strokeWidth={2.5} />
      <Plate {...badge} />
      {(tier === 'gold' || tier === 'diamond') && (
        <path d={SPARKLE} fill="#fff" transform="translate(33 23)" />
      )}
      {tier === 'diamond' && (
        <path d={SPARKLE} fill="#fff" transform="translate(96 72) scale(.7)" />
      )}
    </svg>
  );
}

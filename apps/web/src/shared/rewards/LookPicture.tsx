/** A look on the thing that wears it, in a box 120 units square. */
import { AVATARS, type Look, lookPath, type LookSlot } from '@playloft/contracts';
import { type ReactNode, useId } from 'react';

interface SceneProps {
  href: string;
  /** For the ids inside it. */
  id: string;
  avatar: string;
}

const SHADOW = 'rgb(27 22 64 / 25%)';
const CAR = 'M-38-22H28C42-22 50-15 50 0S42 22 28 22H-38C-47 22-50 15-50 0S-47-22-38-22z';

/** One square of a drawing that has several side by side. */
function Cell({
  href,
  of,
  nth,
  x,
  y,
  size,
}: {
  href: string;
  of: number;
  nth: number;
  x: number;
  y: number;
  size: number;
}): ReactNode {
  return (
    <svg x={x - size / 2} y={y - size / 2} width={size} height={size} viewBox={`${nth} 0 1 1`}>
      <image href={href} width={of} height={1} />
    </svg>
  );
}

function Tiled({ href, id, size }: SceneProps & { size: number }): ReactNode {
  return (
    <pattern id={id} width={size} height={size} patternUnits="userSpaceOnUse">
      <image href={href} width={size} height={size} />
    </pattern>
  );
}

const SCENES: Record<LookSlot, (props: SceneProps) => ReactNode> = {
  frame: ({ href, id, avatar }) => (
    <>
      <clipPath id={id}>
        <circle cx={60} cy={62} r={35} />
      </clipPath>
      <image
        href={`/avatars/${avatar}.svg`}
        x={25}
        y={27}
        width={70}
        height={70}
        clipPath={`url(#${id})`}
      />
      <image href={href} x={4} y={6} width={112} height={112} />
    </>
  ),
  cardBack: ({ href }) =>
    ['translate(50 60) rotate(-14)', 'translate(66 61) rotate(7)'].map((transform) => (
      <g key={transform} transform={transform}>
        <rect x={-33} y={-46} width={70} height={98} rx={7} fill={SHADOW} />
        <rect x={-35} y={-49} width={70} height={98} rx={7} fill="#fffdf6" />
        <image href={href} x={-31} y={-45} width={62} height={90} preserveAspectRatio="none" />
      </g>
    )),
  cloth: (props) => (
    <>
      <Tiled {...props} size={80} />
      <rect x={8} y={12} width={104} height={102} rx={20} fill={SHADOW} />
      <rect
        x={10}
        y={10}
        width={100}
        height={100}
        rx={18}
        fill={`url(#${props.id})`}
        stroke="#9a5a2b"
        strokeWidth={7}
      />
      <rect
        x={13.5}
        y={13.5}
        width={93}
        height={93}
        rx={15}
        fill="none"
        stroke="#5e3214"
        strokeWidth={1.5}
      />
    </>
  ),
  cue: ({ href }) => (
    <>
      <image
        href={href}
        x={-68}
        y={-15}
        width={300}
        height={30}
        transform="translate(66 46) rotate(-32)"
      />
      <image
        href={href}
        x={-275}
        y={-15}
        width={300}
        height={30}
        transform="translate(58 92) rotate(-32)"
      />
      <circle cx={94} cy={72} r={10} fill={SHADOW} />
      <circle cx={92} cy={70} r={10} fill="#fffdf6" />
    </>
  ),
  board: (props) => (
    <g transform="translate(60 60) rotate(-7) translate(-44 -44)">
      <Tiled {...props} size={58.67} />
      <rect x={-3} y={-1} width={98} height={98} rx={8} fill={SHADOW} />
      <rect x={-5} y={-5} width={98} height={98} rx={8} fill="#5e3214" />
      <rect width={88} height={88} fill={`url(#${props.id})`} />
    </g>
  ),
  pieces: ({ href }) =>
    [
      ['#e8384f', 42, 44],
      ['#ffd23f', 79, 77],
    ].map(([fill, x, y], nth) => (
      <g key={nth} transform={`translate(${x} ${y})`}>
        <circle cx={2} cy={4} r={32} fill={SHADOW} />
        <circle r={32} fill={String(fill)} stroke="#1b1640" strokeOpacity={0.35} strokeWidth={2} />
        <Cell href={href} of={2} nth={nth} x={0} y={0} size={56} />
      </g>
    )),
  paint: ({ href, id }) => (
    <g transform="translate(60 60) rotate(-35) scale(1.08)" stroke="#1b1640" strokeWidth={1.5}>
      <clipPath id={id}>
        <path d={CAR} />
      </clipPath>
      <path d={CAR} fill={SHADOW} stroke="none" transform="translate(-1 6)" />
      <path d="M-38-23h16M20-23h16M-38 23h16M20 23h16" strokeWidth={6} strokeLinecap="round" />
      <image href={href} x={-50} y={-22.7} width={100} height={45.4} clipPath={`url(#${id})`} />
      <path d={CAR} fill="none" />
      <path
        d="M7-14 16-17Q25 0 16 17L7 14Q10 0 7-14zM-22-13-30-15Q-35 0-30 15L-22 13z"
        fill="#35548a"
      />
      <path
        d="M42-16q4 3 5 7M42 16q4-3 5-7"
        fill="none"
        stroke="#fff7c2"
        strokeWidth={3}
        strokeLinecap="round"
      />
    </g>
  ),
  trail: ({ href }) => (
    <>
      {[
        [12, 106, 14],
        [30, 102, 19],
        [20, 82, 22],
        [48, 88, 28],
        [38, 60, 32],
        [68, 66, 36],
      ].map(([x = 0, y = 0, size = 0], index) => (
        <Cell key={index} href={href} of={3} nth={index % 3} x={x} y={y} size={size} />
      ))}
      <circle cx={86} cy={34} r={20} fill="#fff" stroke="#1b1640" strokeWidth={2} />
      <path
        d="M86 26l8 6-3 9H81l-3-9zM86 26V15M94 32l11-4M91 41l7 9M81 41l-7 9M78 32l-11-4"
        fill="#1b1640"
        stroke="#1b1640"
        strokeWidth={1.5}
      />
    </>
  ),
  emote: ({ href }) => (
    <>
      <path
        d="M30 10h60q20 0 20 20v52q0 20-20 20H52l-20 13 2-13h-4q-20 0-20-20V30q0-20 20-20z"
        fill="#fff"
      />
      <image href={href} x={16} y={12} width={88} height={88} />
    </>
  ),
};

const BACKDROPS: Record<LookSlot, [centre: string, edge: string]> = {
  frame: ['#f3edff', '#c9b8ff'],
  cardBack: ['#3fd6b0', '#0c8f78'],
  cloth: ['#fff3cf', '#ffd98a'],
  cue: ['#2bb3c9', '#0b6a85'],
  board: ['#ffe6d2', '#ffb98a'],
  pieces: ['#7fcdff', '#2f8fe6'],
  paint: ['#e6eaf5', '#a7b1cf'],
  trail: ['#5a43d6', '#221a5e'],
  emote: ['#ffc2d0', '#ff7f9c'],
};

export function LookPicture({
  look,
  avatar,
}: {
  look: Pick<Look, 'id' | 'slot'>;
  avatar?: string | null;
}): ReactNode {
  const Scene = SCENES[look.slot];
  const background = `radial-gradient(circle at 40% 30%, ${BACKDROPS[look.slot].join()})`;
  return (
    <svg viewBox="0 0 120 120" aria-hidden style={{ display: 'block', width: '100%', background }}>
      <Scene
        href={lookPath(look.id)}
        id={useId()}
        avatar={AVATARS.find((name) => name === avatar) ?? AVATARS[0]}
      />
    </svg>
  );
}

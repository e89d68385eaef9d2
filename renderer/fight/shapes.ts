import { range } from '../../core/shared/lists.ts';

function polar(radius: number, turn: number): string {
  const angle = 2 * Math.PI * turn;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

interface Frame {
  /** On a grid from −170 to 170. Every frame stands on the line y = 150. */
  readonly outline: string;
  /** The height of the shape's center, about which its inner rims shrink. */
  readonly middle: number;
  readonly rim: number;
  readonly figureSize: number;
  readonly studs: readonly (readonly [x: number, y: number])[];
}

export const FRAMES = {
  square: {
    outline: 'M-132-114H132V150H-132Z',
    middle: 18,
    rim: 0.87,
    figureSize: 205,
    studs: [
      [-117, -99],
      [117, -99],
      [-117, 135],
      [117, 135],
    ],
  },
  circle: {
    outline: 'M0-134A142 142 0 1 1 0 150A142 142 0 1 1 0-134Z',
    middle: 8,
    rim: 0.87,
    figureSize: 190,
    studs: [
      [0, -125],
      [133, 8],
      [0, 141],
      [-133, 8],
    ],
  },
  diamond: {
    outline: 'M0-164L157-7L0 150L-157-7Z',
    middle: -7,
    rim: 0.85,
    figureSize: 185,
    studs: [
      [0, -146],
      [139, -7],
      [0, 132],
      [-139, -7],
    ],
  },
  triangle: {
    outline: 'M0-160L162 150H-162Z',
    middle: 52,
    rim: 0.84,
    figureSize: 175,
    studs: [
      [0, -132],
      [138, 136],
      [-138, 136],
    ],
  },
  drop: {
    outline: 'M0-164C38-112 124-52 124 28A124 122 0 0 1-124 28C-124-52-38-112 0-164Z',
    middle: 22,
    rim: 0.89,
    figureSize: 185,
    studs: [],
  },
} as const satisfies Record<string, Frame>;

export type FrameShape = keyof typeof FRAMES;

const RAY_COUNT = 18;
export const RAYS = range(RAY_COUNT)
  .map((ray) => `M0 0L${polar(260, ray / RAY_COUNT)}L${polar(260, (ray + 0.5) / RAY_COUNT)}Z`)
  .join('');

const BURST_RADII = [
  46, 17, 34, 16, 52, 18, 30, 15, 44, 17, 36, 16, 50, 18, 32, 15, 42, 17, 35, 16,
];
export const BURST = `M${BURST_RADII.map((radius, corner) => polar(radius, corner / BURST_RADII.length)).join('L')}Z`;

/** What a blow leaves in the air, flying right on a grid of 200 × 120: its edge, then its core. */
export const TRAILS = {
  slash: [
    'M18 44Q80 8 166 22Q84 20 18 44ZM28 100Q92 58 172 64Q96 70 28 100Z',
    'M2 78Q84 22 194 40Q92 44 2 78Z',
  ],
  cross: [
    'M40 8Q132 26 190 104Q118 46 40 8ZM34 112Q112 30 194 14Q122 52 34 112Z',
    'M2 66Q96 44 196 58Q98 60 2 66Z',
  ],
  bolt: [
    'M2 66L66 22L70 48L132 16L134 44L198 52L114 84L112 56L54 94L52 60Z',
    'M28 55L61 35L63 58L125 31L127 51L172 54L120 72L119 44L60 79L58 50Z',
  ],
  flame: [
    'M2 70Q42 66 62 48Q44 46 30 34Q80 42 104 26Q92 20 84 8Q180 14 192 54Q190 100 70 106Q92 96 96 88Q60 94 24 90Q50 84 58 74Z',
    'M70 64Q112 58 124 36Q176 34 182 56Q174 86 106 84Q120 76 118 70Z',
  ],
  wave: [
    'M2 92Q50 96 84 52Q122 2 172 24Q198 40 184 66Q176 42 152 48Q132 62 160 96Q90 116 2 92Z',
    'M40 90Q76 78 98 48Q130 14 168 32Q130 30 112 60Q92 92 40 90Z',
  ],
  vine: [
    'M2 70Q46 18 96 54Q140 82 196 44Q146 102 90 68Q48 40 2 70ZM58 44Q54 12 88 6Q88 38 58 44ZM124 78Q150 84 148 114Q120 106 124 78Z',
    'M130 62Q130 30 164 24Q162 56 130 62ZM44 58Q64 74 50 98Q30 80 44 58Z',
  ],
  rocks: [
    'M132 34L166 22L194 46L186 82L150 92L126 66ZM78 24L100 16L114 34L98 52L76 44ZM58 74L80 66L94 84L78 102L58 94ZM2 58L116 54L116 62Z',
    'M140 38L165 29L182 45L154 54ZM12 34L68 30L68 36ZM6 86L50 81L50 87Z',
  ],
} as const;

export type Trail = keyof typeof TRAILS;

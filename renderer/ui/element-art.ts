import bigWave from 'game-icon:big-wave';
import flame from 'game-icon:flame';
import metalBar from 'game-icon:metal-bar';
import peaks from 'game-icon:peaks';
import sprout from 'game-icon:sprout';
import type { Element } from '../../core/battle/elements.ts';

interface ElementArt {
  /** The element's outline, as path data on a grid of 512. */
  readonly shape: string;
  /** The picture inside the outline, on a grid of its own. */
  readonly sign: string;
  /** The transform that sets the sign inside the outline. */
  readonly signPlace: string;
}

export const ELEMENT_ART: Readonly<Record<Element, ElementArt>> = {
  Wood: {
    shape: 'M256 12L484 256 256 500 28 256z',
    sign: sprout,
    signPlace: 'translate(138 132) scale(.46)',
  },
  Fire: { shape: 'M256 28L500 460H12z', sign: flame, signPlace: 'translate(141 200) scale(.45)' },
  Earth: { shape: 'M62 62h388v388H62z', sign: peaks, signPlace: 'translate(113 108) scale(.56)' },
  Metal: {
    shape: 'M256 36a220 220 0 1 0 0 440 220 220 0 0 0 0-440z',
    sign: metalBar,
    signPlace: 'translate(113 113) scale(.56)',
  },
  Water: {
    shape: 'M256 8C330 100 440 200 440 320a184 184 0 0 1-368 0C72 200 182 100 256 8z',
    sign: bigWave,
    signPlace: 'translate(136 196) scale(.47)',
  },
};

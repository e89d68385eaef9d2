<script lang="ts">
  import archer from 'game-icon:archer';
  import crossedSwords from 'game-icon:crossed-swords';
  import devilMask from 'game-icon:devil-mask';
  import hoodedAssassin from 'game-icon:hooded-assassin';
  import orcHead from 'game-icon:orc-head';
  import samuraiHelmet from 'game-icon:samurai-helmet';
  import wizardFace from 'game-icon:wizard-face';
  import Figure from '../ui/Figure.svelte';
  import { crag, type Peak } from '../ui/scenery/landforms.ts';
  import { grove } from '../ui/scenery/plants.ts';
  import type { Mode } from './modes.ts';

  interface Props {
    mode: Mode;
  }

  function mountains(...peaks: Peak[]): string {
    return peaks.map((peak) => crag(peak, 215, 1.4).body).join('');
  }

  /** On a canvas of 300 by 220. */
  // prettier-ignore
  const PICTURES = {
    arena: {
      sky: ['#cf6a28', '#3a140d'], land: '#6a2a14', orb: { cx: 150, cy: 104, r: 80, fill: '#e59543' },
      skyline: mountains([22, 90, 130], [150, 170, 56], [272, 90, 146]),
      cast: [
        { path: orcHead, color: 'var(--earth)', x: 76, y: 30, size: 148 },
        { path: archer, color: 'var(--metal)', x: 16, y: 116, size: 92 },
        { path: hoodedAssassin, color: 'var(--water)', x: 192, y: 116, size: 92, flipped: true },
      ],
    },
    duel: {
      sky: ['#8a62a6', '#1d1238'], land: '#33205a', orb: { cx: 150, cy: 52, r: 33, fill: '#d9c9ec' },
      skyline: mountains([20, 100, 134], [150, 190, 54], [280, 100, 126]),
      cast: [
        { path: crossedSwords, color: 'var(--gold)', x: 125, y: 27, size: 50 },
        { path: wizardFace, color: '#93a8ff', x: 14, y: 70, size: 136 },
        { path: devilMask, color: 'var(--fire)', x: 152, y: 70, size: 134 },
      ],
    },
    survival: {
      sky: ['#4f9468', '#0f2a20'], land: '#0f261c', orb: { cx: 150, cy: 108, r: 80, fill: '#a9c48c' },
      skyline: grove([0, 212, 70, 6], 5, 160) + grove([232, 212, 68, 6], 6, 156),
      cast: [{ path: samuraiHelmet, color: '#e6b45c', x: 64, y: 34, size: 172 }],
    },
  };

  const { mode }: Props = $props();
  const { sky, land, orb, skyline, cast } = $derived(PICTURES[mode]);
</script>

<span class="art" style:background="radial-gradient(at 50% 70%, {sky[0]}, {sky[1]} 85%)">
  <svg viewBox="0 0 300 220" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <circle {...orb} />
    <path d={skyline} fill={land} />
    <path d="M-99 204l120-4 40 3 50-5 70 4 50-3 170 4v30H-99z" fill="#170e0b" />
    {#each cast as { x, y, size, ...figure } (x)}
      <svg {x} {y} width={size} height={size}><Figure {...figure} /></svg>
    {/each}
  </svg>
</span>

<style>
  .art {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  .art > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>

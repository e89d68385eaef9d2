<script lang="ts">
  import { paint, snowfield } from './brushwork.ts';
  import { MAP_SIZE, roadBetween, ROADS, type Geography } from './geography.ts';

  interface Props {
    geography: Geography;
    /** How far the snow has closed in, on a Winter map. */
    chill: number | undefined;
  }

  const RIVER =
    'M784 118c-4 34 58 40 54 80s-92 52-122 104c-24 42-4 76-34 118s-60 66-82 102h112c14-44 44-70 52-116 8-44 6-70 34-104s74-56 70-106c-4-48-78-44-84-78z';
  const RIPPLES =
    'M788 134c12 20 66 28 64 66s-70 62-96 104-12 82-34 122-46 62-60 96M846 214c-16 32-84 52-110 92s-10 78-34 118-50 62-66 96M858 216c-12 34-58 56-82 92s-16 78-32 118-42 62-56 96';
  const PINE = 'M0-38l7 13h-3.5l7.5 11h-4.5l8.5 12h-30l8.5-12h-4.5l7.5-11h-3.5z';
  const PAGODA =
    'M-1-56h2v8q3 6 11 6l-5 3v5q4 5 12 4l-7 5v6q6 6 15 4l-9 6v9h-11v-7h-5v7h-11v-9l-9-6q9 2 15-4v-6l-7-5q8 1 12-4v-5l-5-3q8 0 11-6z';
  const CLOUD = 'M0 0h62M30 6h6M20 12h54';

  const PINE_CAP = 'M0-38l7 13-4-1-3 3-3-3-4 1zM-11-14l4-6 7 3 7-3 4 6-6-1-5 3-5-3z';

  const { geography, chill }: Props = $props();
  const id = $props.id();
  const { width, height } = MAP_SIZE;
  const wintry = $derived(chill !== undefined);
  const brushwork = $derived(paint(geography));
  const roads = $derived(ROADS.map(([from, to]) => roadBetween(geography, from, to)).join(''));
</script>

<svg viewBox="0 0 {width} {height}" preserveAspectRatio="none" aria-hidden="true">
  <defs>
    <radialGradient id="{id}-paper" r="0.75">
      <stop stop-color="#ead3a2" />
      <stop offset="0.6" stop-color="#d8bf8a" />
      <stop offset="1" stop-color="#b8975f" />
    </radialGradient>
    <radialGradient id="{id}-meadow">
      <stop stop-color="#7f9c5c" stop-opacity="0.55" />
      <stop offset="1" stop-color="#7f9c5c" stop-opacity="0" />
    </radialGradient>
    <linearGradient id="{id}-rock" x2="0" y2="1">
      <stop stop-color={wintry ? '#ffffff' : '#3f6b60'} />
      <stop offset="0.4" stop-color={wintry ? '#8ea3b3' : '#83926f'} />
      <stop offset="0.78" stop-color={wintry ? '#d5d6cf' : '#cbb481'} />
      <stop offset="1" stop-color="#d2b984" stop-opacity="0" />
    </linearGradient>
    <linearGradient id="{id}-haze" x2="0" y2="1">
      <stop stop-color="#6f8577" stop-opacity="0.65" />
      <stop offset="1" stop-color="#6f8577" stop-opacity="0" />
    </linearGradient>
    <linearGradient id="{id}-ink" x2="0" y2="1">
      <stop offset="0.6" stop-color="#33261a" />
      <stop offset="1" stop-color="#33261a" stop-opacity="0.1" />
    </linearGradient>
    <g id="{id}-pine">
      <ellipse cx="3" cy="3" rx="13" ry="3" fill="#33261a" opacity="0.22" />
      <path d="M-1.5-3h3v7h-3z" fill="#4a3018" />
      <path d={PINE} stroke="#1d2c1e" stroke-linejoin="round" />
      {#if wintry}<path d={PINE_CAP} fill="#f4f9ff" />{/if}
    </g>
  </defs>
  <rect {width} {height} fill="url(#{id}-paper)" />
  {#if chill !== undefined}
    <!-- Three layers, so that the snow thins towards the middle. -->
    {#each [0.12, 0.04, -0.06] as lead (lead)}
      <path
        d={snowfield(geography, Math.min(1, chill + lead))}
        fill="#eef5fc"
        fill-rule="evenodd"
        stroke="#a9c2da"
        opacity="0.55"
      />
    {/each}
  {/if}
  <g transform={geography.mirrored ? `matrix(-1 0 0 1 ${width} 0)` : undefined}>
    {#if !wintry}
      <ellipse cx="140" cy="400" rx="280" ry="190" fill="url(#{id}-meadow)" />
      <ellipse cx="780" cy="360" rx="210" ry="190" fill="url(#{id}-meadow)" />
    {/if}
    <path d={brushwork.grass} fill="none" stroke="#8a7446" stroke-linecap="round" opacity="0.6" />
    {#each brushwork.farMountains as { outline } (outline)}<path
        d={outline}
        fill="url(#{id}-haze)"
      />{/each}
    {#each brushwork.mountains as { outline, folds } (outline)}
      <path d={outline} fill="url(#{id}-rock)" stroke="url(#{id}-ink)" stroke-width="1.8" />
      <path d={folds} fill="none" stroke="#33261a" stroke-width="0.9" opacity="0.5" />
    {/each}
    <g
      style:fill="color-mix(in srgb, #c5e2f2 {100 * (chill ?? 0)}%, #52859a)"
      stroke="#2c3a3a"
      stroke-width="1.5"
    >
      <g transform="translate({brushwork.riverShift})">
        <path
          d={RIVER}
          fill="none"
          stroke={wintry ? '#ffffff' : '#9db08a'}
          stroke-width="12"
          opacity="0.6"
        />
        <path d={RIVER} />
        <path
          d={RIPPLES}
          fill="none"
          stroke="#dcecea"
          stroke-width="1"
          stroke-dasharray="24 19 9 27"
          opacity="0.8"
        />
      </g>
      {#if brushwork.lake}<path d={brushwork.lake} />{/if}
    </g>
    <g fill="none" stroke-linecap="round">
      <g stroke="#f3e8ca" stroke-width="7" opacity="0.9">
        <path d={CLOUD} transform="translate(286 80)" />
        <path d={CLOUD} transform="translate(700 84)" />
      </g>
      <path
        d="M510 273q4 0 6 4 2-5 7-5M533 261q4 0 5 4 2-4 6-4"
        stroke="#33261a"
        stroke-width="1.4"
      />
    </g>
    <g fill="#54391f" transform="translate({brushwork.temple.x} {brushwork.temple.y})">
      <path d={PAGODA} />
      <path d={PAGODA} transform="translate(34 10) scale(0.65)" />
    </g>
    {#each brushwork.pines as pine (pine)}
      <use
        href="#{id}-pine"
        fill={pine.color}
        transform="translate({pine.x} {pine.y}) scale({pine.scale})"
      />
    {/each}
  </g>
  <g fill="none" stroke-linecap="round">
    <path d={roads} stroke="#f0dfb2" stroke-width="12" opacity="0.75" />
    <path d={roads} stroke="#6b4e26" stroke-width="2.6" stroke-dasharray="0.5 8" />
  </g>
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    /* Its own layer, so that what moves over it never paints it again. */
    will-change: transform;
  }
</style>

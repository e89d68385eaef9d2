<script lang="ts">
  import padlock from 'game-icon:padlock';
  import { LEVELS, type Level } from '../../../../core/games/survival/winter/levels.ts';
  import type { WinterShape } from '../../../../core/games/survival/winter/run.ts';
  import type { Standing } from '../../../../electron/ipc/channels/runs.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { LEVEL_FIGURES } from '../art.ts';
  import { formatBand, levelTitle } from '../words.ts';

  interface Props {
    level: Level;
    standing: Standing<WinterShape>;
    onchoose: (level: Level) => void;
  }

  const { level, standing, onchoose }: Props = $props();
  const id = $props.id();

  function choose(chosen: Level | undefined): void {
    if (chosen === undefined || chosen > standing.progress) return;
    playSound('pick');
    onchoose(chosen);
  }

  useKeys(() => [
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      label: t('winter.level.key'),
      run: ({ key }) => choose(LEVELS[LEVELS.indexOf(level) + (key === 'ArrowLeft' ? -1 : 1)]),
    },
  ]);
</script>

<div class="levels" role="radiogroup" aria-label={t('winter.levels')}>
  {#each LEVELS as one (one)}
    {const closed = $derived(one > standing.progress)}
    {const best = $derived(standing.bests.find(({ category }) => category === String(one)))}
    <label class={['notched', { chosen: one === level, closed }]}>
      <input
        type="radio"
        name="level"
        aria-label={levelTitle(one)}
        aria-describedby="{id}-{one}"
        checked={one === level}
        disabled={closed}
        onchange={() => choose(one)}
      />
      <span class="name">
        <Figure
          path={closed ? padlock : LEVEL_FIGURES[one]}
          color="var(--frost)"
          size="1.5rem"
          spent={closed}
        />
        <b class="display truncate" title={t(`winter.level.${one}`)}>{t(`winter.level.${one}`)}</b>
      </span>
      <span class="facts soft" id="{id}-{one}">
        <span title={t('winter.level.about', { band: formatBand(one) })}>{formatBand(one)}</span>
        <span class={{ gold: best }}>
          {#if closed}
            {t('winter.level.closed', { level: one - 1 })}
          {:else if best}
            {t('survival.camp.best', { days: best.listed.summary.days })}
          {:else}
            {t('winter.level', { level: one })}
          {/if}
        </span>
      </span>
    </label>
  {/each}
</div>

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--s2);
  }
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: var(--s2) var(--s1);
    text-align: center;
  }
  .chosen {
    border-color: var(--gold-hi);
    background: linear-gradient(#24466b, #14233a);
    color: var(--gold-hi);
  }
  .closed b {
    color: var(--text-soft);
  }
  label:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 2px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
  }
  input:enabled {
    cursor: pointer;
  }
  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s1);
  }
  b {
    font-size: 1.125rem;
    line-height: 1.3;
  }
  .facts {
    display: grid;
    line-height: 1.25;
  }
</style>

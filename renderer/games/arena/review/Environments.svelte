<script lang="ts">
  import { weighLuck } from '../../../../core/games/arena/coach/luck.ts';
  import { ELEMENTS } from '../../../../core/battle/elements.ts';
  import type { MatchSetup } from '../../../../core/battle/match.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import { numberKeys, useKeys } from '../../../ui/keys.svelte.ts';
  import EnvironmentTile from '../../../battle/lineup/EnvironmentTile.svelte';
  import { t } from '../../../ui/text.ts';
  import { luckVerdict, RESULTS } from './wording.ts';

  interface Props {
    setup: MatchSetup;
    side: Side;
    onplay: (setup: MatchSetup) => void;
  }

  const { setup, side, onplay }: Props = $props();
  const luck = $derived(weighLuck(setup, side));

  useKeys(() => [
    numberKeys(ELEMENTS, t('coach.luck.keys'), (environment) => onplay({ ...setup, environment })),
  ]);
</script>

<section>
  <ul aria-label={t('coach.luck.results')}>
    {#each ELEMENTS as environment, index (environment)}
      {const mark = $derived(RESULTS[itemAt(luck.results, index)])}
      {const drawn = $derived(environment === setup.environment)}
      <li>
        <button
          type="button"
          title={t('coach.luck.play', { element: t(`common.element.${environment}`) })}
          onclick={() => {
            onplay({ ...setup, environment });
          }}
        >
          <EnvironmentTile {environment} {mark} chosen={drawn} />
          {#if drawn}<span class="flag">{t('coach.luck.played')}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  <p>{luckVerdict(luck)}</p>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    padding-top: 0.375rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--s2);
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 5rem;
    border-radius: var(--r-card);
  }
  .flag {
    position: absolute;
    inset: auto 50% calc(100% - 0.5rem) auto;
    padding: 0 var(--s2);
    border-radius: var(--r-chip);
    background: var(--gold-fill);
    color: var(--ink);
    font-weight: 700;
    line-height: 1.15;
    translate: 50%;
    white-space: nowrap;
  }
  @container app (max-height: 45rem) {
    section {
      gap: 0.375rem;
    }
    button {
      height: 4rem;
    }
  }
</style>

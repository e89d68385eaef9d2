<script lang="ts">
  import { pairEnd } from '../../../core/battle/race.ts';
  import type { Element } from '../../../core/battle/elements.ts';
  import { SLOTS } from '../../../core/battle/hero.ts';
  import type { Match } from '../../../core/battle/match.ts';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/text.ts';
  import EnvironmentTile from './EnvironmentTile.svelte';
  import { MATCH_MARKS, PAIR_MARKS } from './marks.ts';

  /** The same teams in each environment, as side A sees them. One environment is chosen. */
  interface Props {
    matches: readonly Match[];
    value: Element;
  }

  let { matches, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="row" role="radiogroup" aria-label={t('battle.environment')}>
  {#each matches as match, index (index)}
    {const environment = $derived(match.setup.environment)}
    {const mark = $derived(MATCH_MARKS[match.winner])}
    <label>
      <input
        class="covering"
        type="radio"
        name={id}
        aria-label={t('battle.result-in', {
          element: t(`common.element.${environment}`),
          result: t(mark.label),
        })}
        aria-describedby="{id}-{index}"
        checked={environment === value}
        onchange={() => (value = environment)}
      />
      <EnvironmentTile {environment} {mark} chosen={environment === value}>
        <span class="pairs" id="{id}-{index}">
          {#each SLOTS as slot (slot)}
            {const pair = $derived(PAIR_MARKS[pairEnd(match, slot)])}
            <span class={pair.tone}>
              <Icon path={pair.sign} size="1em" label={t(pair.label)} />
            </span>
          {/each}
        </span>
      </EnvironmentTile>
    </label>
  {/each}
</div>

<style>
  .row {
    display: grid;
    flex: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--s3);
  }
  label {
    position: relative;
    border-radius: var(--r-card);
  }
  .pairs {
    display: flex;
    justify-content: center;
    gap: var(--s2);
  }
  label:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 0.1875rem;
  }
</style>

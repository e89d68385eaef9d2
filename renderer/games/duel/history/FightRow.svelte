<script lang="ts">
  import { SIDES } from '../../../../core/shared/sides.ts';
  import Button from '../../../ui/Button.svelte';
  import { t } from '../../../ui/text.ts';
  import CreatureIcon from '../CreatureIcon.svelte';
  import { titleOf } from '../words.ts';
  import type { FightLine } from './lines.ts';

  interface Props {
    fight: FightLine;
    onreplay: () => void;
  }

  const { fight, onreplay }: Props = $props();
  const { number, fighters, winner, left, full, onreview } = $derived(fight);
</script>

<div class="fight">
  <b class="display gold">{number}</b>
  {#each SIDES as side (side)}
    {const title = $derived(titleOf(fighters[side]))}
    <CreatureIcon
      kind={fighters[side].kind}
      size="2.5rem"
      spent={winner !== null && side !== winner}
    />
    <p>
      <b class="truncate" {title}>{title}</b>
      {#if winner === null}
        <span class="soft">{t('duel.history.unfinished')}</span>
      {:else if side === winner}
        <span class="good">{t('duel.history.won', { left, full })}</span>
      {:else}
        <span class="bad">{t('duel.condition.destroyed')}</span>
      {/if}
    </p>
  {/each}
  <div class="buttons">
    <Button size="small" label={t('duel.history.watch.label', { number })} onclick={onreplay}>
      {t('duel.history.watch')}
    </Button>
    {#if onreview}
      <Button size="small" label={t('duel.history.review.label', { number })} onclick={onreview}>
        {t('duel.history.review')}
      </Button>
    {/if}
  </div>
</div>

<style>
  .fight {
    display: grid;
    grid-template-columns: 2rem repeat(2, auto minmax(0, 1fr)) auto;
    align-items: center;
    gap: var(--s2);
    padding: var(--s2);
    border-bottom: var(--faint-line);
  }

  .display {
    font-size: var(--fs-name);
  }

  .buttons {
    gap: var(--s1);
  }

  p,
  .buttons {
    display: grid;
  }
</style>

<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import CreatureIcon from '../CreatureIcon.svelte';
  import { titleOf } from '../words.ts';

  interface Props {
    /** One for each fight. */
    graves: readonly Entrant[];
  }

  const { graves }: Props = $props();
</script>

<Panel heading={t('duel.stay.fallen')} padding="var(--s3) var(--s4)">
  {#snippet aside()}<b class="gold">{graves.length}</b>{/snippet}
  <div class="graves">
    <VList
      data={graves.toReversed()}
      role="group"
      aria-label={t('duel.stay.fallen.list')}
      tabindex={0}
    >
      {#snippet children(fallen, index)}
        <p>
          <CreatureIcon kind={fallen.kind} size="1.875rem" spent />
          <b class="display truncate" title={titleOf(fallen)}>{titleOf(fallen)}</b>
          <span class="soft">{t('duel.stay.fallen.fight', { number: graves.length - index })}</span>
        </p>
      {/snippet}
    </VList>
  </div>
</Panel>

<style>
  .graves {
    flex: 1;
    contain: size;
  }

  p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--s2);
    padding: 0.125rem var(--s1);
    border-bottom: var(--faint-line);
  }

  b.display {
    font-size: var(--fs-lead);
  }
</style>

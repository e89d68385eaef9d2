<script lang="ts">
  import type { CampaignProgress } from '../../../../core/games/campaign/progress.ts';
  import { TABLES } from '../../../../core/games/campaign/tables.ts';
  import { isGift } from '../../../../core/games/campaign/unlocks.ts';
  import { t } from '../../../ui/text.ts';
  import { giftLook, levelLook } from '../codex/entries.ts';
  import { lookOf } from '../looks.ts';
  import Token from '../parts/Token.svelte';

  /** What a run has opened: the player's progress without it, and with it. */
  interface Props {
    before: CampaignProgress;
    after: CampaignProgress;
  }

  const { before, after }: Props = $props();
  const looks = $derived([
    ...(after.level > before.level ? [levelLook(after.level)] : []),
    ...after.opened
      .filter((id) => !before.opened.includes(id))
      .map((id) => (isGift(id) ? giftLook(id) : lookOf(TABLES, `relic:${id}`))),
  ]);
</script>

{#if looks.length > 0}
  <section class="notched" aria-label={t('campaign-story.opened')}>
    <h2 class="caps good">{t('campaign-story.opened')}</h2>
    {#each looks as look (look.name)}<Token {look} named />{/each}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s1) var(--s4);
    padding: var(--s2) var(--s4);
    border-color: var(--gold-hi);
  }
</style>

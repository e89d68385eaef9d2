<script lang="ts">
  import type { CampaignShape } from '../../../../core/games/campaign/run.ts';
  import { hardshipsAt } from '../../../../core/games/campaign/state.ts';
  import { ABANDON } from '../../../../core/runs/game.ts';
  import type { LiveRun } from '../../../runs/live-run.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import CopyButton from '../../../ui/CopyButton.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { scrollable } from '../../../ui/focus.ts';
  import Heading from '../../../ui/Heading.svelte';
  import { t } from '../../../ui/text.ts';
  import { lookOf } from '../looks.ts';
  import AbandonDialog from './AbandonDialog.svelte';

  /** All that bears on the run, written out, and the way to give it up. */
  interface Props {
    live: LiveRun<CampaignShape>;
    onclose: () => void;
  }

  const { live, onclose }: Props = $props();
  const { tables, relics, level, seed } = $derived(live.state);
  let asking = $state(false);
</script>

{#snippet terms(sources: readonly string[], none: string)}
  <ul>
    {#each sources as source (source)}
      {const { name, rule, icon, color } = $derived(lookOf(tables, source))}
      <li>
        <Figure path={icon} {color} size="2rem" />
        <p><b class="gold">{name}</b> {rule}</p>
      </li>
    {:else}
      <li class="soft">{none}</li>
    {/each}
  </ul>
{/snippet}

{#if asking}
  <AbandonDialog run={live.run} onconfirm={() => void live.act(ABANDON)} oncancel={onclose} />
{:else}
  <Dialog
    title={t('campaign.journal')}
    description={t('campaign.journal.text', { level })}
    width="44rem"
    {onclose}
  >
    <div class="pages" {...scrollable} aria-label={t('campaign.journal')}>
      <Heading text={t('campaign.relics')} level={3} />
      {@render terms(
        relics.map((id) => `relic:${id}`),
        t('campaign.relics.none'),
      )}
      <Heading text={t('campaign.hardships')} level={3} />
      {@render terms(
        hardshipsAt(level).map((id) => `hardship:${id}`),
        t('campaign.hardships.none'),
      )}
    </div>
    {#snippet actions()}
      <Button variant="ghost" onclick={() => (asking = true)}>{t('campaign.abandon')}</Button>
      <CopyButton text={seed} label={t('runs.seed.copy')} />
      <Button variant="primary" autofocus onclick={onclose}>{t('campaign.journal.back')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .pages,
  ul {
    display: grid;
    gap: var(--s2);
  }

  .pages {
    max-height: 22rem;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  p {
    flex: 1;
  }
</style>

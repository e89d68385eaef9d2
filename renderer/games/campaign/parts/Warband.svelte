<script lang="ts">
  import { sheetOf } from '../../../../core/games/campaign/sheets.ts';
  import type { CampaignState } from '../../../../core/games/campaign/state.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { t } from '../../../ui/text.ts';
  import SheetPlate from './SheetPlate.svelte';

  /** The warband along the foot of a screen. */
  interface Props {
    state: CampaignState;
    /** What a choice would lead to: each hero shows the health that it would have. */
    after?: CampaignState | undefined;
  }

  const { state, after }: Props = $props();
</script>

<ul aria-label={t('campaign.warband')} style:--places={state.tables.warband}>
  {#each state.warband as member (member.id)}
    {const { health } = $derived(after?.warband.find(({ id }) => id === member.id) ?? member)}
    <li class="notched">
      <SheetPlate
        tables={state.tables}
        sheet={sheetOf(state, member)}
        after={{ least: health, most: health }}
      />
    </li>
  {/each}
  {#each range(state.tables.warband - state.warband.length) as place (place)}
    <li class="vacant soft">{t('campaign.warband.vacant')}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--places), minmax(0, 1fr));
    gap: var(--s2);
  }

  li {
    display: grid;
    align-content: center;
    gap: var(--s1);
    padding: var(--s2) var(--s2) var(--s1);
  }

  .vacant {
    border: 1px dashed var(--gold-line);
    border-radius: var(--r-card);
    background: #0e0807d9;
    text-align: center;
  }
</style>

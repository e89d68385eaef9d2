<script lang="ts">
  import hourglass from 'game-icon:sands-of-time';
  import { limitOf } from '../../../../core/games/campaign/sheets.ts';
  import type { CampaignState, Encounter } from '../../../../core/games/campaign/state.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';

  /** Where and for how long a battle is fought, as far as that is known. */
  interface Props {
    state: CampaignState;
    encounter: Encounter;
  }

  const { state, encounter }: Props = $props();
</script>

<span class="conditions">
  {#if encounter.environment}
    <span data-element={encounter.environment}>
      <span aria-hidden="true">
        <ElementBadge element={encounter.environment} name="hidden" size="1.25rem" />
      </span>
      <b class="toned">
        {t('campaign.environment', { element: t(`common.element.${encounter.environment}`) })}
      </b>
    </span>
  {:else}
    <b class="gold">{t('campaign.environment.hidden')}</b>
  {/if}
  <span class="soft">
    <Icon path={hourglass} size="1em" />{t('campaign.limit', { ticks: limitOf(state, encounter) })}
  </span>
  {#if encounter.orderHidden}<b class="gold">{t('campaign.order.hidden')}</b>{/if}
</span>

<style>
  .conditions,
  span {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  .conditions {
    flex-wrap: wrap;
    gap: 0 var(--s3);
    font-weight: 450;
    text-align: left;
  }
</style>

<script lang="ts">
  import { isClosed, daysToSpare } from '../../../../core/games/survival/state.ts';
  import { LAIR_IDS } from '../../../../core/games/survival/tables.ts';
  import { isOutOfTime } from '../../../../core/games/survival/winter/deadline.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { t } from '../../../ui/text.ts';
  import { lairArt } from '../art.ts';
  import type { LiveRun } from '../live-run.svelte.ts';
  import { placeName, prizeName, monsterName, traitText } from '../words.ts';

  /**
   * What is still to do, until the player looks at a place. It has nothing that spends a day, so
   * the press that led back to the map can be repeated at no cost.
   */
  interface Props {
    live: LiveRun;
  }

  const { live }: Props = $props();
  const { state } = $derived(live);
  const { lairs, lastDay } = $derived(worldOf(state));
  const late = $derived(isOutOfTime(state));

  async function wait(): Promise<void> {
    while (live.state.outcome === null && (await live.act('safe-house')));
  }
</script>

<section class="outlook notched">
  <div class="words">
    <h2 class={{ bad: late }}>{t(late ? 'winter.out-of-time' : 'survival.map.where')}</h2>
    {#if late}
      <p class="soft">{t('winter.out-of-time.text')}</p>
      <Button size="small" title={t('winter.wait')} onclick={() => void wait()}>
        {t('winter.wait')}
      </Button>
    {:else if lastDay}
      {const days = $derived(daysToSpare(state))}
      <p class={days === 0 ? 'bad' : 'soft'}>{t('winter.spare', { days })}</p>
    {:else}
      <p class="soft">{t('survival.map.where.text')}</p>
    {/if}
  </div>
  <ul>
    {#each LAIR_IDS as id (id)}
      {const lair = $derived(lairs[id])}
      {const { figure, color, deep } = $derived(lairArt(state, id))}
      {const closed = $derived(isClosed(state, id))}
      {#if lair.prize}
        <li>
          <span class="picture rays" style:--tone={color} style:--tone-deep={deep}>
            <Figure path={figure} spent={closed} />
          </span>
          <b class="display">{monsterName(lair, lair.largestGroup)}</b>
          <span class="soft line">
            {#if closed}
              <span class="good">
                {t('survival.moment.prize', { prize: prizeName(lair.prize) })}
              </span>
            {:else if lair.trait}
              {traitText(lair.trait)}
            {:else}
              {t('survival.map.guard', { place: placeName(id), prize: prizeName(lair.prize) })}
            {/if}
          </span>
        </li>
      {/if}
    {/each}
  </ul>
</section>

<style>
  .outlook {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2.7fr);
    gap: var(--s3);
    padding: var(--s3) var(--s4);
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--s1);
    line-height: 1.3;
  }
  h2 {
    font-size: var(--fs-head);
  }
  ul {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
  }
  li {
    display: grid;
    grid-template: minmax(0, 1fr) auto minmax(2lh, auto) / minmax(0, 1fr);
    justify-items: center;
    padding-inline: var(--s2);
    border-left: var(--faint-line);
    line-height: 1.2;
    text-align: center;
  }
  .picture {
    height: 100%;
    aspect-ratio: 1;
    margin-top: -2px;
    padding: var(--s1);
    border: var(--hairline);
  }
  b {
    font-size: 1.125rem;
    line-height: 1.35;
  }
</style>

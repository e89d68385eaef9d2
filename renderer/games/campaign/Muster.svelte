<script lang="ts">
  import { teammateFactors } from '../../../core/battle/factors.ts';
  import { bySlot, TEAM_SIZE } from '../../../core/battle/hero.ts';
  import { newMember } from '../../../core/games/campaign/changes.ts';
  import { BOSS_OF, type HeroId } from '../../../core/games/campaign/content/heroes.ts';
  import type { CampaignShape } from '../../../core/games/campaign/run.ts';
  import { sheetOf } from '../../../core/games/campaign/sheets.ts';
  import { itemAt } from '../../../core/shared/lists.ts';
  import type { LiveRun } from '../../runs/live-run.svelte.ts';
  import ElementBadge from '../../ui/ElementBadge.svelte';
  import { formatEffect, formatReason } from '../../ui/hero/stat-text.ts';
  import { numberKeys, useKeys } from '../../ui/keys.svelte.ts';
  import MainButton from '../../ui/MainButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { t } from '../../ui/text.ts';
  import { lookOf } from './looks.ts';
  import RunFrame from './parts/RunFrame.svelte';
  import SheetCard from './parts/SheetCard.svelte';
  import Token from './parts/Token.svelte';

  interface Props {
    live: LiveRun<CampaignShape>;
    candidates: readonly HeroId[];
  }

  const { live, candidates }: Props = $props();
  const { tables, houses } = $derived(live.state);
  let chosen = $state.raw<readonly HeroId[]>([]);
  const team = $derived(chosen.map((id) => tables.heroes[id]));
  const missing = $derived(TEAM_SIZE - chosen.length);
  const bonds = $derived(
    team.flatMap((hero) => teammateFactors(hero, team).map((factor) => ({ hero, factor }))),
  );

  function toggle(id: HeroId): void {
    const leaves = chosen.includes(id);
    playSound(leaves ? 'unpick' : missing > 0 ? 'pick' : 'error');
    if (leaves) chosen = chosen.filter((one) => one !== id);
    else if (missing > 0) chosen = [...chosen, id];
  }

  function setOut(): void {
    playSound(missing > 0 ? 'error' : 'lock');
    if (missing === 0)
      void live.act({ type: 'muster', heroes: bySlot((slot) => itemAt(chosen, slot)) });
  }

  useKeys(() => [numberKeys(candidates, t('campaign.muster.key'), toggle)]);
</script>

<RunFrame {live} title={t('campaign.muster')} lessons={['muster']}>
  <div class="cards" role="group" aria-label={t('campaign.muster.candidates')}>
    {#each candidates as id, index (id)}
      <SheetCard
        {tables}
        sheet={sheetOf(live.state, newMember(tables, id, 1))}
        number={index + 1}
        chosen={chosen.includes(id)}
        onclick={() => toggle(id)}
      />
    {/each}
  </div>
  <div class="foot">
    <Panel heading={t('campaign.muster.road')} padding="var(--s2) var(--s4)">
      <ol>
        {#each houses as house (house)}
          <li>
            <ElementBadge element={house} name="hidden" size="1.25rem" />
            <span>{t(`campaign-terms.land.${house}`)}</span>
            <Token look={lookOf(tables, `boss:${BOSS_OF[house]}`)} size="1.5rem" />
          </li>
        {/each}
      </ol>
    </Panel>
    <Panel heading={t('campaign.muster.bonds')} padding="var(--s2) var(--s4)">
      <ul aria-live="polite">
        {#each bonds as { hero, factor }, index (index)}
          <li class={factor.relation === 'teammate-feeds' ? 'good' : 'bad'}>
            {t('campaign.muster.bond', {
              hero: hero.name,
              reason: formatReason(factor),
              effect: formatEffect(factor),
            })}
          </li>
        {:else}
          <li class="soft">
            {t(missing > 0 ? 'campaign.muster.bonds.later' : 'campaign.muster.bonds.none')}
          </li>
        {/each}
      </ul>
    </Panel>
    <MainButton
      label={missing > 0 ? t('campaign.muster.more', { count: missing }) : t('campaign.muster.go')}
      size="medium"
      ready={missing === 0}
      onclick={setOut}
    />
  </div>
</RunFrame>

<style>
  .cards {
    display: grid;
    flex: 0 1 28rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--s4);
    min-height: 0;
    margin-block: auto;
    padding-block: var(--s1);
  }

  .foot {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 17rem;
    gap: var(--s3);
  }

  .foot > :global(.main-button) {
    align-self: end;
  }

  ol li {
    display: grid;
    grid-template-columns: auto minmax(9rem, 1fr) auto;
    align-items: center;
    gap: var(--s2);
  }
</style>

<script lang="ts">
  import blindfold from 'game-icon:blindfold';
  import cancel from 'game-icon:cancel';
  import cardPick from 'game-icon:card-pick';
  import coinflip from 'game-icon:coinflip';
  import { DRAFT_STEPS, MIN_DRAFT_HEROES } from '../../../../core/games/arena/draft.ts';
  import { TEAM_SIZE } from '../../../../core/battle/hero.ts';
  import Figure from '../../../ui/Figure.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Frontispiece from '../../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../../rulebook/RuleCards.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';

  const POOL = [
    { hero: { name: 'Troll', element: 'Earth' }, spent: true },
    { hero: { name: 'Lanaya', element: 'Water' }, spent: false },
    { hero: { name: 'Sniper', element: 'Fire' }, spent: false },
    { hero: { name: 'Ursa', element: 'Earth' }, spent: false },
    { hero: { name: 'Luna', element: 'Metal' }, spent: true },
  ] as const;

  const rules = $derived([
    {
      figure: coinflip,
      title: t('arena-rules.draft.coin'),
      text: t('arena-rules.draft.coin.text', { count: MIN_DRAFT_HEROES }),
    },
    {
      figure: cancel,
      title: t('arena-rules.draft.bans'),
      text: t('arena-rules.draft.bans.text'),
    },
    {
      figure: cardPick,
      title: t('arena-rules.draft.picks'),
      text: t('arena-rules.draft.picks.text'),
    },
    {
      figure: blindfold,
      title: t('arena-rules.draft.orders'),
      text: t('arena-rules.draft.orders.text', { size: TEAM_SIZE }),
    },
  ]);
</script>

<Frontispiece scene="Metal" title={t('arena-rules.draft')} text={t('arena-rules.draft.text')}>
  {#each POOL as entry (entry.hero.name)}<HeroPortrait {...entry} size="5.5rem" />{/each}
</Frontispiece>
<Panel heading={t('arena-rules.draft.steps')} level={3}>
  <ol>
    {#each DRAFT_STEPS as { action, byFirst }, index (index)}
      <li style:--tone={byFirst ? 'var(--gold)' : 'var(--water)'}>
        <span class="tile rays">
          <Figure path={action === 'ban' ? cancel : cardPick} size="3.5rem" />
        </span>
        <span class="display">
          <Sentence key={`arena-rules.draft.step.${action}`} params={{ byFirst }}>
            {#snippet side(text)}<span class="toned">{text}</span>{/snippet}
          </Sentence>
        </span>
      </li>
    {/each}
  </ol>
</Panel>
<RuleCards {rules} columns={2} />

<style>
  ol {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--s3);
  }

  li {
    display: grid;
    gap: var(--s1);
    font-size: var(--fs-name);
    text-align: center;
  }

  .tile {
    display: grid;
    place-items: center;
    height: 5.5rem;
    border: 1px solid var(--tone);
    border-radius: var(--r-card);
  }
</style>

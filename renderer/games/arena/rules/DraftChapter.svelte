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

  const POOL = [
    { hero: { name: 'Troll', element: 'Earth' }, spent: true },
    { hero: { name: 'Lanaya', element: 'Water' }, spent: false },
    { hero: { name: 'Sniper', element: 'Fire' }, spent: false },
    { hero: { name: 'Ursa', element: 'Earth' }, spent: false },
    { hero: { name: 'Luna', element: 'Metal' }, spent: true },
  ] as const;

  const RULES = [
    {
      figure: coinflip,
      title: 'Toss for side A',
      text: `A coin decides who goes first. A Draft needs at least ${MIN_DRAFT_HEROES} heroes.`,
    },
    {
      figure: cancel,
      title: 'Ban one each',
      text: 'A bans a hero, then B bans another. Both bans bind both sides.',
    },
    {
      figure: cardPick,
      title: 'Pick in the open',
      text: 'The sides pick in the order above, and see every pick. No hero can be on both sides.',
    },
    {
      figure: blindfold,
      title: 'Order in secret',
      text: `Each side puts its ${TEAM_SIZE} in order, unseen. Then the environment is drawn, and the match is fought as any other.`,
    },
  ];
</script>

<Frontispiece
  scene="Metal"
  title="Ban, pick, then bluff"
  text="In a Draft the two sides share one pool of heroes, so each pick is also one that your opponent cannot have."
>
  {#each POOL as entry (entry.hero.name)}<HeroPortrait {...entry} size="5.5rem" />{/each}
</Frontispiece>
<Panel heading="The order of a Draft" level={3}>
  <ol>
    {#each DRAFT_STEPS as { action, byFirst }, index (index)}
      <li style:--tone={byFirst ? 'var(--gold)' : 'var(--water)'}>
        <span class="tile rays">
          <Figure path={action === 'ban' ? cancel : cardPick} size="3.5rem" />
        </span>
        <span class="display"><span class="toned">{byFirst ? 'A' : 'B'}</span> {action}s</span>
      </li>
    {/each}
  </ol>
</Panel>
<RuleCards rules={RULES} columns={2} />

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

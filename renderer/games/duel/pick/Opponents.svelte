<script lang="ts">
  import { duelOdds } from '../../../../core/games/duel/analysis/odds.ts';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { ATTACK_TEXTS, KIND_NAMES, KINDS } from '../../../../core/games/duel/rules.ts';
  import { formatChance } from '../../../../core/shared/numbers.ts';
  import { announce } from '../../../ui/announce.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import CreatureCard from './CreatureCard.svelte';
  import type { Draft } from './draft.svelte.ts';

  /** Each kind that can come next, with the wounded winner's chance against it. */
  interface Props {
    fight: Fight;
    draft: Draft;
  }

  const { fight, draft }: Props = $props();
  const { champion, settings } = $derived(fight);
  const choices = $derived(
    KINDS.map((kind, index) => ({
      kind,
      number: index + 1,
      chance: duelOdds(champion.kind, kind, settings, champion.hitPoints),
    })),
  );

  useKeys(() =>
    choices.map(({ kind, number, chance }) => ({
      keys: [String(number)],
      label: `${KIND_NAMES[kind]} as the next opponent`,
      run() {
        draft.choose(kind);
        announce(`${KIND_NAMES[kind]}: ${formatChance(chance)} to beat it`);
      },
    })),
  );
</script>

<div class="opponents" role="radiogroup" aria-label="Next opponent">
  {#each choices as { kind, number, chance } (kind)}
    <CreatureCard
      group="opponent"
      {kind}
      {number}
      name={KIND_NAMES[kind]}
      chosen={kind === draft.kind}
      onchoose={() => {
        draft.choose(kind);
      }}
    >
      <span class="odds">
        <b class={['display', chance.value >= 0.5 ? 'good' : 'bad']}>{formatChance(chance)}</b>
        <span>to beat it</span>
      </span>
      <span class="attack soft">{ATTACK_TEXTS[kind]}</span>
    </CreatureCard>
  {/each}
</div>

<style>
  .opponents {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(5, minmax(0, 1fr));
    gap: var(--s4);
  }

  .odds {
    display: grid;
    padding-block: var(--s1) var(--s2);
    line-height: 1.1;
    text-align: center;
  }

  b {
    font-size: 1.875rem;
  }

  .attack {
    height: 4.25rem;
    margin-inline: var(--s2);
    border-top: var(--faint-line);
    align-content: center;
    line-height: 1.25;
    text-align: center;
  }

  @container app (max-height: 45rem) {
    .opponents {
      gap: var(--s3);
    }

    .attack {
      display: none;
    }
  }
</style>

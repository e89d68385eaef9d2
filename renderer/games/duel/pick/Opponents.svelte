<script lang="ts">
  import { duelOdds } from '../../../../core/games/duel/analysis/odds.ts';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { KINDS } from '../../../../core/games/duel/rules.ts';
  import { announce } from '../../../ui/announce.ts';
  import { formatChance } from '../../../ui/format.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import { attackText, kindName } from '../words.ts';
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
      label: t('duel.stay.kind.key', { kind: kindName(kind) }),
      run() {
        draft.choose(kind);
        announce(
          t('duel.stay.kind.chosen', { kind: kindName(kind), chance: formatChance(chance) }),
        );
      },
    })),
  );
</script>

<div class="opponents" role="radiogroup" aria-label={t('duel.stay.opponents')}>
  {#each choices as { kind, number, chance } (kind)}
    <CreatureCard
      group="opponent"
      {kind}
      {number}
      name={kindName(kind)}
      chosen={kind === draft.kind}
      onchoose={() => {
        draft.choose(kind);
      }}
    >
      <span class="odds">
        <Sentence key="duel.stay.to-beat" params={{ chance: formatChance(chance) }}>
          {#snippet b(text)}<b class={['display', chance.value >= 0.5 ? 'good' : 'bad']}>
              {text}
            </b>{/snippet}
        </Sentence>
      </span>
      <span class="attack soft">{attackText(kind)}</span>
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

<script lang="ts">
  import { KINDS, type Kind } from '../../../../core/games/duel/rules.ts';
  import type { Chance } from '../../../../core/shared/numbers.ts';
  import { announce } from '../../../ui/announce.ts';
  import { formatChance } from '../../../ui/format.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import { kindName } from '../words.ts';
  import CreatureCard from './CreatureCard.svelte';
  import type { Draft } from './draft.svelte.ts';

  /** Each kind that can come next, with the wounded winner's chance against it. */
  interface Props {
    draft: Draft;
    /** Undefined while it is being worked out. */
    chanceAgainst: (kind: Kind) => Chance | undefined;
    describe: (kind: Kind) => string;
  }

  const { draft, chanceAgainst, describe }: Props = $props();
  const choices = $derived(
    KINDS.map((kind, index) => {
      const chance = chanceAgainst(kind);
      const tone = chance && (chance.value >= 0.5 ? 'good' : 'bad');
      return { kind, number: index + 1, chance: chance ? formatChance(chance) : '…', tone };
    }),
  );

  useKeys(() =>
    choices.map(({ kind, number, chance }) => ({
      keys: [String(number)],
      label: t('duel.stay.kind.key', { kind: kindName(kind) }),
      run() {
        draft.choose(kind);
        announce(t('duel.stay.kind.chosen', { kind: kindName(kind), chance }));
      },
    })),
  );
</script>

<div class="opponents" role="radiogroup" aria-label={t('duel.stay.opponents')}>
  {#each choices as { kind, number, chance, tone } (kind)}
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
        <Sentence key="duel.stay.to-beat" params={{ chance }}>
          {#snippet b(text)}<b class={['display', tone]}>
              {text}
            </b>{/snippet}
        </Sentence>
      </span>
      <span class="attack soft">{describe(kind)}</span>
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

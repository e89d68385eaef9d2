<script lang="ts">
  import { KINDS, type Kind } from '../../../../core/games/duel/rules.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import { announce } from '../../../ui/announce.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import Toggle from '../../../ui/Toggle.svelte';
  import { kindName } from '../words.ts';
  import CreatureCard from './CreatureCard.svelte';
  import type { Draft } from './draft.svelte.ts';
  import NameField from './NameField.svelte';

  /** Where one of the first two creatures is picked. */
  interface Props {
    side: Side;
    /** In place of "first creature" or "second creature". */
    heading?: string;
    draft: Draft;
    /** The number on its first card. */
    firstKey: number;
    describe: (kind: Kind) => string;
    onenter: () => void;
  }

  const { side, heading, draft, firstKey, describe, onenter }: Props = $props();
  const SPECIES = KINDS.filter((kind) => kind !== 'wizard+wand');
  const hasWand = $derived(draft.kind === 'wizard+wand');
  const species = $derived<Kind>(hasWand ? 'wizard' : draft.kind);

  useKeys(() =>
    SPECIES.map((kind, index) => ({
      keys: [String(firstKey + index)],
      label: t('duel.pick.kind.key', { side, kind: kindName(kind) }),
      run() {
        draft.choose(kind);
        announce(t('duel.pick.kind.chosen', { side, kind: kindName(kind) }));
      },
    })),
  );
</script>

<Panel
  heading={heading ?? t('duel.pick.whose', { whose: side })}
  padding="var(--s3) var(--s4) var(--s4)"
>
  <div class="cards" role="radiogroup" aria-label={t('duel.pick.kind.group', { side })}>
    {#each SPECIES as kind, index (kind)}
      <CreatureCard
        group={side}
        kind={kind === species ? draft.kind : kind}
        name={kindName(kind)}
        number={firstKey + index}
        chosen={kind === species}
        onchoose={() => {
          draft.choose(kind);
        }}
      />
    {/each}
  </div>
  <div class="attack">
    <p>{describe(draft.kind)}</p>
    {#if species === 'wizard'}
      <Toggle
        label={t('duel.pick.wand')}
        checked={hasWand}
        onchange={(wand) => {
          draft.choose(wand ? 'wizard+wand' : 'wizard');
        }}
      />
    {/if}
  </div>
  <NameField whose={side} {draft} {onenter} />
</Panel>

<style>
  .cards {
    display: grid;
    grid-template: clamp(5.75rem, 17cqh, 10rem) / repeat(4, minmax(0, 1fr));
    gap: var(--s3);
    margin-block: var(--s1);
  }

  .attack {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--s2);
    min-height: 2.5rem;
  }

  @container app (max-width: 72rem) {
    .cards {
      gap: var(--s2);
      margin-inline: calc(var(--s1) * -1);
    }

    .attack {
      min-height: 3.75rem;
    }
  }
</style>

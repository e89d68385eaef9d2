<script lang="ts">
  import { ATTACK_TEXTS, KIND_NAMES, KINDS, type Kind } from '../../../../core/games/duel/rules.ts';
  import { announce } from '../../../ui/announce.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import CreatureCard from './CreatureCard.svelte';
  import type { Draft } from './draft.svelte.ts';
  import NameField from './NameField.svelte';

  /** Where one of the first two creatures is picked. */
  interface Props {
    whose: string;
    draft: Draft;
    /** The number on its first card. */
    firstKey: number;
    onenter: () => void;
  }

  const { whose, draft, firstKey, onenter }: Props = $props();
  const SPECIES = KINDS.filter((kind) => kind !== 'wizard+wand');
  const hasWand = $derived(draft.kind === 'wizard+wand');
  const species = $derived<Kind>(hasWand ? 'wizard' : draft.kind);

  useKeys(() =>
    SPECIES.map((kind, index) => ({
      keys: [String(firstKey + index)],
      label: `${KIND_NAMES[kind]} as the ${whose}`,
      run() {
        draft.choose(kind);
        announce(`${whose}: ${KIND_NAMES[kind]}`);
      },
    })),
  );
</script>

<Panel heading={whose} padding="var(--s3) var(--s4) var(--s4)">
  <div class="cards" role="radiogroup" aria-label="Kind of the {whose}">
    {#each SPECIES as kind, index (kind)}
      <CreatureCard
        group={whose}
        kind={kind === species ? draft.kind : kind}
        name={KIND_NAMES[kind]}
        number={firstKey + index}
        chosen={kind === species}
        onchoose={() => {
          draft.choose(kind);
        }}
      />
    {/each}
  </div>
  <div class="attack">
    <p>{ATTACK_TEXTS[draft.kind]}</p>
    {#if species === 'wizard'}
      <Toggle
        label="Wand"
        checked={hasWand}
        onchange={(wand) => {
          draft.choose(wand ? 'wizard+wand' : 'wizard');
        }}
      />
    {/if}
  </div>
  <NameField {whose} {draft} {onenter} />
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

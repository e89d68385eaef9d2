<script lang="ts">
  import gladius from 'game-icon:gladius';
  import hearts from 'game-icon:hearts';
  import coins from 'game-icon:two-coins';
  import type { Snippet } from 'svelte';
  import {
    CHARACTER_IDS,
    CHARACTERS,
    type CharacterId,
  } from '../../../../core/games/survival/tables.ts';
  import Kbd from '../../../ui/Kbd.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { t } from '../../../ui/text.ts';
  import Portrait from '../Portrait.svelte';
  import StatTrio from '../sheet/StatTrio.svelte';
  import { characterName } from '../words.ts';

  interface Props {
    character: CharacterId;
    chosen: boolean;
    record: Snippet<[CharacterId]> | undefined;
    onchoose: () => void;
  }

  const { character, chosen, record, onchoose }: Props = $props();
  const name = $derived(characterName(character));
  const { damage, health, money } = $derived(CHARACTERS[character]);
  const id = $props.id();
</script>

<label class={['card', { chosen }]}>
  <input
    class="covering"
    type="radio"
    name="character"
    aria-label={name}
    aria-describedby={id}
    checked={chosen}
    onchange={onchoose}
  />
  <Portrait {character} />
  <span class="key" aria-hidden="true">
    <Kbd key={String(CHARACTER_IDS.indexOf(character) + 1)} />
  </span>
  <span class="name">
    <Plaque variant={chosen ? 'gold' : 'lacquer'} size="1.75rem">{name}</Plaque>
  </span>
  <span class="facts" {id}>
    <span class="soft motto">{t(`survival.motto.${character}`)}</span>
    <StatTrio
      stats={[
        { label: t('survival.stat.damage'), icon: gladius, value: damage },
        { label: t('survival.stat.health'), icon: hearts, value: health },
        { label: t('survival.stat.coins'), icon: coins, value: money },
      ]}
    />
    {#if record}<span class="record">{@render record(character)}</span>{/if}
  </span>
</label>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    overflow: clip;
    border: var(--hairline);
    border-radius: var(--r-card);
    background: linear-gradient(var(--ground) 60%, var(--lacquer));
    box-shadow: var(--shadow-card);
    transition: translate var(--t-hover) var(--ease-out);
  }

  .card:hover,
  .chosen {
    translate: 0 -0.25rem;
  }

  .chosen {
    box-shadow: var(--shadow-chosen);
  }

  .card:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 4px;
  }

  .key {
    position: absolute;
    top: var(--s2);
    left: var(--s2);
  }

  .name {
    margin: -1.2rem var(--s4) 0;
  }

  .facts {
    display: grid;
    gap: var(--s3);
    padding: var(--s3);
    text-align: center;
  }

  .record {
    display: flex;
    justify-content: space-between;
    padding: var(--s2) var(--s1) 0;
    border-top: var(--faint-line);
  }
</style>

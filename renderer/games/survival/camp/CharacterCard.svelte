<script lang="ts">
  import gladius from 'game-icon:gladius';
  import hearts from 'game-icon:hearts';
  import coins from 'game-icon:two-coins';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import {
    CHARACTER_IDS,
    CHARACTERS,
    type CharacterId,
  } from '../../../../core/games/survival/tables.ts';
  import Kbd from '../../../ui/Kbd.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import Portrait from '../Portrait.svelte';
  import StatTrio from '../sheet/StatTrio.svelte';
  import { formatPar } from '../words.ts';

  interface Props {
    character: CharacterId;
    chosen: boolean;
    par: number | undefined;
    /** The player's fewest days with this character. */
    best: number | undefined;
    onchoose: () => void;
  }

  const MOTTOES: Record<CharacterId, string> = {
    samurai: 'A light blade. Every day must count.',
    archer: 'Frail, but sets out with a full purse.',
    paladin: 'Strong and sturdy, and nearly broke.',
  };

  const { character, chosen, par, best, onchoose }: Props = $props();
  const { name, damage, health, money } = $derived(CHARACTERS[character]);
  const id = $props.id();
</script>

<label class={['card', { chosen }]}>
  <input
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
    <span class="soft motto">{MOTTOES[character]}</span>
    <StatTrio
      stats={[
        { label: 'Damage', icon: gladius, value: damage },
        { label: 'Health', icon: hearts, value: health },
        { label: 'Coins', icon: coins, value: money },
      ]}
    />
    <span class="record">
      <b class="gold">Par {par === undefined ? '…' : formatPar(par)}</b>
      <span class="soft">
        {best === undefined ? 'No best yet' : `Best ${formatCount(best, 'day')}`}
      </span>
    </span>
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

  input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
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

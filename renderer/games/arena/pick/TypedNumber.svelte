<script lang="ts">
  import type { Hero } from '../../../../core/battle/hero.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { announce } from '../../../ui/announce.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import { useKeys, type KeyBinding } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    /** The digits that wait for Enter. */
    typed: string;
    heroes: readonly Hero[];
    onchoose: (hero: Hero) => void;
  }

  let { typed = $bindable(), heroes, onchoose }: Props = $props();
  const MOST_DIGITS = 6;
  const hero = $derived(heroes[Number(typed) - 1]);
  const refusal = $derived(t('arena.typed.unknown', { last: heroes.length }));

  const digits: KeyBinding = $derived({
    keys: range(10).map(String),
    shown: '0–9',
    label: t('arena.typed.keys'),
    run: ({ key }) => (typed = (typed + key).slice(0, MOST_DIGITS)),
  });
  const whileTyping: KeyBinding[] = $derived([
    {
      keys: ['Enter'],
      label: t('arena.typed.choose'),
      run: commit,
      overButtons: true,
      leadsOn: true,
    },
    { keys: ['Backspace'], label: t('arena.typed.erase'), run: () => (typed = typed.slice(0, -1)) },
    { keys: ['Escape'], label: t('arena.typed.drop'), run: () => (typed = '') },
  ]);
  useKeys(() => (typed === '' ? [digits] : [digits, ...whileTyping]));

  function commit(): void {
    if (hero) {
      onchoose(hero);
    } else {
      playSound('error');
      announce(refusal);
    }
    typed = '';
  }
</script>

{#if typed !== ''}
  <div class="typed notched" role="tooltip" aria-label={t('arena.typed.label')}>
    <b class="display">{typed}</b>
    {#if hero}
      <HeroPortrait {hero} />
      <span class="name display truncate">{hero.name}</span>
      <Kbd key="Enter" />
    {:else}
      <span class="bad">{refusal}</span>
    {/if}
  </div>
{/if}

<style>
  .typed {
    position: absolute;
    inset: auto 0 var(--s4);
    z-index: 3;
    display: flex;
    align-items: center;
    gap: var(--s3);
    width: fit-content;
    max-width: 90%;
    height: 4.25rem;
    margin-inline: auto;
    padding-inline: var(--s5);
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-card);
  }
  b {
    color: var(--gold-hi);
    font-size: var(--fs-big);
  }
  .name {
    font-size: var(--fs-head);
  }
</style>

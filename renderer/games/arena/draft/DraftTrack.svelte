<script lang="ts">
  import ban from 'game-icon:cancel';
  import swords from 'game-icon:crossed-swords';
  import { draftTurns } from '../../../../core/games/arena/draft.ts';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import type { Draft } from '../../../../core/games/arena/record.ts';
  import type { Sides } from '../../../../core/shared/sides.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Tray from '../../../battle/lineup/Tray.svelte';
  import { t } from '../../../ui/text.ts';
  import { shortName } from '../names.ts';

  interface Props {
    players: Sides<string>;
    heroes: readonly Hero[];
    draft: Draft;
  }

  const { players, heroes, draft }: Props = $props();
</script>

<Tray
  heading={t('arena.draft.heading')}
  remark={t('arena.draft.coin', { player: shortName(players[draft.first]) })}
>
  <ol aria-label={t('arena.draft.steps')}>
    {#each draftTurns(draft) as { side, action }, step (step)}
      {const hero = $derived(heroes.find(({ name }) => name === draft.steps[step]))}
      <li class="notched {side}" aria-current={step === draft.steps.length ? 'step' : undefined}>
        <span class="player truncate">{players[side]}</span>
        <b class={['caps', { bad: action === 'ban' }]}>{t(`arena.draft.${action}.step`)}</b>
        {#if hero}
          <span class="taken">
            <HeroPortrait {hero} size="var(--portrait)" spent={action === 'ban'} />
          </span>
        {:else}
          <span class="open"><Icon path={action === 'ban' ? ban : swords} size="50%" /></span>
        {/if}
        <span class="name display two-lines" title={hero?.name}>{hero?.name}</span>
      </li>
    {/each}
  </ol>
</Tray>

<style>
  ol {
    --portrait: 3.5rem;
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 0.375rem;
  }
  li {
    display: grid;
    grid-template: auto auto auto 2.125rem / minmax(0, 1fr);
    padding: var(--s1) 0.25rem;
    text-align: center;
  }
  .b {
    background: linear-gradient(#1b1d2b, #100f16);
  }
  [aria-current] {
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-chosen);
  }
  .caps.bad {
    color: var(--bad);
  }
  .taken,
  .open {
    display: grid;
    place-items: center;
    width: var(--portrait);
    height: var(--portrait);
    margin: var(--s1) auto;
  }
  .taken {
    animation: stamp var(--t-screen) var(--ease-pop);
  }
  .open {
    border: 1px dashed var(--gold-line);
    color: var(--gold-line);
  }
  [aria-current] .open {
    color: var(--gold-hi);
  }
  .name {
    align-self: center;
    font-size: var(--fs-lead);
    line-height: 1.0625rem;
  }
  @keyframes stamp {
    from {
      transform: scale(1.5);
    }
  }
  @container app (max-height: 45rem) {
    ol {
      --portrait: 3rem;
    }
  }
</style>

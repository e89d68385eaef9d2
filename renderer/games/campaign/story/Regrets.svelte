<script lang="ts">
  import type { Battle } from '../../../../core/games/campaign/state.ts';
  import type { Regret } from '../../../../core/games/campaign/story.ts';
  import Button from '../../../ui/Button.svelte';
  import { formatShare } from '../../../ui/format.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import { t } from '../../../ui/text.ts';
  import { placeOf } from './telling.ts';

  /** The battles in which another line-up would have done better: first those that it would have turned. */
  interface Props {
    regrets: readonly Regret[];
    onwatch: (regret: Regret, better: boolean) => void;
  }

  const { regrets, onwatch }: Props = $props();
  const ordered = $derived(
    regrets.toSorted(
      (one, other) => Number(other.gain === 'result') - Number(one.gain === 'result'),
    ),
  );
</script>

{#snippet lineup(regret: Regret, { match, result }: Battle, better: boolean)}
  {const heroes = $derived(match.setup.teams.a)}
  {const names = $derived(heroes.map(({ name }) => name))}
  <div class={['lineup', { better }]}>
    <span class="heroes" aria-hidden="true">
      {#each heroes as hero (hero.name)}<HeroPortrait {hero} size="2.25rem" />{/each}
    </span>
    <p>
      <b class={{ good: better }}>
        {t(better ? 'campaign-story.regret.better' : 'campaign-story.regret.yours', {
          result,
          standing: match.survivors.a,
        })}
      </b>
      <span class="soft">{t('campaign-story.names', { names })}</span>
    </p>
    <Button
      size="small"
      variant={better ? 'secondary' : 'ghost'}
      onclick={() => onwatch(regret, better)}
    >
      {t(better ? 'campaign-story.regret.play' : 'campaign-story.regret.watch')}
    </Button>
  </div>
{/snippet}

<ul>
  {#each ordered as regret (regret.step)}
    {const { encounter } = $derived(regret.battle)}
    <li>
      <h3>{placeOf(regret)}</h3>
      {@render lineup(regret, regret.battle, false)}
      {@render lineup(regret, regret.better, true)}
      {#if !encounter.environment || encounter.orderHidden}
        <p class="soft">
          {t('campaign-story.regret.hidden', {
            chance: formatShare(regret.chance),
            better: formatShare(regret.betterChance),
          })}
        </p>
      {/if}
    </li>
  {:else}
    <li class="soft">{t('campaign-story.regrets.none')}</li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: grid;
    gap: var(--s1);
  }

  ul {
    gap: var(--s3);
  }

  h3 {
    color: var(--gold-hi);
    font-size: var(--fs-name);
  }

  .lineup,
  .heroes {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  .lineup {
    gap: var(--s3);
    padding: var(--s1) var(--s2);
    border: var(--faint-line);
    border-radius: var(--r-chip);
  }

  .better {
    border-color: #9be0a055;
    background: #12261a;
  }

  p {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
</style>

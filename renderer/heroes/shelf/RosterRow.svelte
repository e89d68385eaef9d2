<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { NamedRoster } from '../../../core/roster/shelf.ts';
  import Figure from '../../ui/Figure.svelte';
  import { figureAmong } from '../../ui/hero/hero-figures.svelte.ts';
  import HeroPortrait from '../../ui/hero/HeroPortrait.svelte';
  import { say, t } from '../../ui/text.ts';
  import { iconOfRoster, nameOfRoster } from '../shelf.svelte.ts';

  interface Props {
    roster: NamedRoster;
    chosen: boolean;
    onchoose: () => void;
    children?: Snippet;
  }

  const FACES = 5;

  const { roster, chosen, onchoose, children }: Props = $props();
  const textId = $props.id();
  const name = $derived(nameOfRoster(roster));
  const text = $derived(
    roster.failure
      ? say(roster.failure)
      : t('shelf.size', { count: roster.heroes.length, problems: roster.problems }),
  );
</script>

<li class={['notched', { chosen }]}>
  <button
    type="button"
    aria-label={name}
    aria-describedby={textId}
    aria-current={chosen}
    data-autofocus={chosen || undefined}
    onclick={onchoose}
  >
    <Figure path={iconOfRoster(roster)} size="2.5rem" />
    <span class="words">
      <span class="name display truncate" title={name}>{name}</span>
      <span id={textId} class={['truncate', roster.failure ? 'bad' : 'soft']} title={text}>
        {text}
      </span>
    </span>
    <span class="faces" aria-hidden="true">
      {#each roster.heroes.slice(0, FACES) as hero (hero.name)}
        <HeroPortrait {hero} figure={figureAmong(roster.figures, hero)} size="2.25rem" />
      {/each}
    </span>
  </button>
  {@render children?.()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: var(--s2);
  }

  li:hover,
  .chosen {
    border-color: var(--gold-hi);
  }

  .chosen {
    background: linear-gradient(#4a2d1f, var(--lacquer-hi));
    color: var(--gold-hi);
  }

  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
    padding: var(--s2) var(--s3);
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    outline-offset: -0.25rem;
    cursor: pointer;
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .name {
    font-size: var(--fs-name);
  }

  .faces {
    display: flex;
    flex: none;
    gap: var(--s1);
  }
</style>

<script lang="ts">
  import type { Alternative } from '../../../../core/games/arena/coach/smallest-change.ts';
  import type { Element } from '../../../../core/battle/elements.ts';
  import type { Team } from '../../../../core/battle/hero.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import Approximate from './Approximate.svelte';
  import Lineup from './Lineup.svelte';
  import ResultStrip from './ResultStrip.svelte';
  import { tally } from './wording.ts';

  interface Props {
    title: string;
    /** Names the button that plays it. */
    action: string;
    text: string;
    /** Why something better may have been missed. */
    doubt: string | undefined;
    /** The team that was played, and where. */
    from: Team;
    environment: Element;
    alternative: Alternative | undefined;
    key: string;
    onplay: (team: Team) => void;
    /** Shown in place of an alternative. */
    figure: string;
  }

  const { title, action, text, doubt, from, environment, alternative, key, onplay, figure }: Props =
    $props();

  useKeys(() => (alternative ? [{ keys: [key], label: action, run: play }] : []));

  function play(): void {
    if (alternative) onplay(alternative.team);
  }
</script>

<section aria-label={title}>
  <Heading text={title} level={3} />
  {#if alternative}
    <p class="text two-lines" title={text}>{text}</p>
    <Lineup label={t('coach.team')} team={alternative.team} {from} />
    <ResultStrip results={alternative.results} drawn={environment} />
    <div class="foot">
      {#if doubt}
        <Approximate reason={doubt} />
      {:else}
        <p class="soft two-lines" title={tally(alternative)}>{tally(alternative)}</p>
      {/if}
      <Button variant="primary" size="small" hint={key} label={action} onclick={play}>
        {t('coach.play')}
      </Button>
    </div>
  {:else}
    <div class="instead">
      <Figure path={figure} size="4rem" />
      <p class="soft">{text}</p>
      {#if doubt}<Approximate reason={doubt} />{/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--s1);
    min-height: 0;
    padding: var(--s2) var(--s3);
    border: var(--faint-line);
    border-radius: var(--r-card);
    background: #0e080780;
  }
  .text {
    flex: none;
    height: 2lh;
  }
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
    padding-top: var(--s1);
    line-height: 1.15;
  }
  .instead {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--s2);
    text-align: center;
    text-wrap: balance;
  }
  /* The portraits show the same, and need the room. */
  @container app (max-height: 45rem) {
    .text {
      display: none;
    }
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Alternative } from '../../../../core/games/arena/coach/smallest-change.ts';
  import type { Element } from '../../../../core/battle/elements.ts';
  import type { Team } from '../../../../core/battle/hero.ts';
  import Button from '../../../ui/Button.svelte';
  import { formatSigned } from '../../../ui/format.ts';
  import Heading from '../../../ui/Heading.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import Approximate from './Approximate.svelte';
  import Lineup from './Lineup.svelte';
  import ResultStrip from './ResultStrip.svelte';
  import Term from './Term.svelte';
  import { tally, withScoreMeaning } from './wording.ts';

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
    children: Snippet;
  }

  const {
    title,
    action,
    text,
    doubt,
    from,
    environment,
    alternative,
    key,
    onplay,
    children,
  }: Props = $props();

  useKeys(() => (alternative ? [{ keys: [key], label: action, run: play }] : []));

  function play(): void {
    if (alternative) onplay(alternative.team);
  }
</script>

<section aria-label={title}>
  <Heading text={title} level={3}>
    {#snippet aside()}{#if doubt}<Approximate reason={doubt} />{/if}{/snippet}
  </Heading>
  {#if alternative}
    <p class="text two-lines" title={text}>{text}</p>
    <Lineup label={t('coach.team')} team={alternative.team} {from} />
    <ResultStrip results={alternative.results} drawn={environment} />
    <div class="foot">
      <p>
        <Term tip={withScoreMeaning(t('coach.alternative.score', { tally: tally(alternative) }))}>
          {t('coach.score')}
        </Term>
        <b class="display">{formatSigned(alternative.score)}</b>
      </p>
      <Button variant="primary" size="small" hint={key} label={action} onclick={play}>
        {t('coach.play')}
      </Button>
    </div>
  {:else}
    <div class="instead">
      {@render children()}
      <p class="soft">{text}</p>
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
    padding-top: var(--s1);
    white-space: nowrap;
  }
  .display {
    color: var(--gold-hi);
    font-size: var(--fs-name);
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
</style>

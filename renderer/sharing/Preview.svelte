<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import type { Hero } from '../../core/battle/hero.ts';
  import { itemAt } from '../../core/shared/lists.ts';
  import { bySide } from '../../core/shared/sides.ts';
  import { formatDay } from '../../core/shared/time.ts';
  import type { Shared } from '../../core/sharing/shared.ts';
  import { followChosenFigures } from '../heroes/chosen-figures.svelte.ts';
  import { allGames, entryOf } from '../shell/game-entry.ts';
  import Figure from '../ui/Figure.svelte';
  import { formatDate } from '../ui/format.ts';
  import { figureAmong } from '../ui/hero/hero-figures.svelte.ts';
  import HeroPortrait from '../ui/hero/HeroPortrait.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/text.ts';

  /** What a code holds, without how it ends. */
  interface Props {
    shared: Shared;
  }

  interface Card {
    readonly title: string;
    readonly lines: readonly string[];
    readonly icon?: string;
    /** Two are opponents. */
    readonly groups?: readonly (readonly Hero[])[];
  }

  const MOST_SHOWN = 9;

  const { shared }: Props = $props();
  const { title, lines, icon, groups = [] } = $derived(cardOf(shared));

  void followChosenFigures();

  function cardOf(one: Shared): Card {
    switch (one.kind) {
      case 'match': {
        const { a, b } = one.setup.teams;
        const { playerName = String } = allGames().find(({ views }) => views?.match) ?? {};
        const heading = t(
          'sharing.match.title',
          bySide((side) => playerName(one.players[side])),
        );
        return { title: heading, lines: [t('sharing.uncounted')], groups: [a, b] };
      }
      case 'puzzle': {
        const { enemy, pool, solutions } = one.puzzle;
        const proof = { solutions: solutions.length, heroes: pool.length };
        return {
          title: t('sharing.puzzle.title', { author: one.author }),
          lines: [t('sharing.puzzle.text', proof)],
          groups: [enemy, pool],
        };
      }
      case 'roster':
        return {
          title: one.name,
          lines: [t('sharing.roster.text', { count: one.heroes.length })],
          groups: [one.heroes.slice(0, MOST_SHOWN)],
        };
      case 'run': {
        const { name, history } = entryOf(one.game.id);
        const { player, actions, played } = one.listed.run;
        const day = formatDate(formatDay(played), { dateStyle: 'long' });
        return {
          title: t('sharing.run.title', { game: name(), player }),
          lines: [t('sharing.run.text', { moves: actions.length, day }), t('sharing.uncounted')],
          icon: itemAt(history, 0).icon,
        };
      }
      case 'seed': {
        const { name, history, seeded } = entryOf(one.game.id);
        return {
          title: t('sharing.seed.title', { game: name(), seed: one.setup.seed }),
          lines: [...(seeded ? [seeded.describeSetup(one.setup)] : []), t('sharing.seed.text')],
          icon: itemAt(history, 0).icon,
        };
      }
    }
  }

  /** A roster brings its own figures, whatever heroes of the same names look like here. */
  function figureOf(hero: Hero): string | undefined {
    return shared.kind === 'roster' ? figureAmong(shared.figures, hero) : undefined;
  }
</script>

<section class="notched" aria-label={t(`sharing.kind.${shared.kind}`)}>
  <p class="caps">{t(`sharing.kind.${shared.kind}`)}</p>
  <h3 class="display truncate" {title}>{title}</h3>
  <div class="cast">
    {#if icon}<Figure path={icon} size="3.25rem" />{/if}
    {#each groups as heroes, index (index)}
      {#if index > 0}<Icon path={swords} size="1.75rem" color="var(--gold)" />{/if}
      {#each heroes as hero (hero.name)}
        <span role="img" aria-label={hero.name} title={hero.name}>
          <HeroPortrait {hero} figure={figureOf(hero)} size="3.25rem" />
        </span>
      {/each}
    {/each}
  </div>
  {#each lines as line (line)}<p class="soft">{line}</p>{/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--s3) var(--s4);
    text-align: center;
  }

  h3 {
    color: var(--gold-hi);
    font-size: var(--fs-name);
  }

  .cast {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s2);
    margin: var(--s2) 0;
  }

  span {
    display: flex;
  }
</style>

<script lang="ts">
  import { outcomeOf } from '../../../../core/games/campaign/actions.ts';
  import { storyOf, type Fought } from '../../../../core/games/campaign/story.ts';
  import type { Journey } from '../../../../core/games/campaign/summary.ts';
  import Figure from '../../../ui/Figure.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Scenery from '../../../ui/scenery/Scenery.svelte';
  import { t } from '../../../ui/text.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { BOSS_FIGURES, RELIC_ICONS, STOP_ICONS } from '../art.ts';
  import { RESULT_MARKS } from '../lineup/outcomes.ts';
  import { lookOf, STOP_COLORS } from '../looks.ts';
  import Token from '../parts/Token.svelte';
  import { nameOf, relicTerm } from '../terms.ts';
  import { placeOf, tell } from './telling.ts';

  /** A run land by land, with each battle to watch again, and what stood out. */
  interface Props {
    journey: Journey;
    onwatch: (fought: Fought) => void;
  }

  const { journey, onwatch }: Props = $props();
  const { tables } = $derived(journey.state);
  const story = $derived(storyOf(journey));
  const { champion, keepsake, closestCall } = $derived(story);
  const outcome = $derived(outcomeOf(journey.state) ?? 'abandoned');
</script>

<ol>
  {#each story.chapters as chapter (chapter.act)}
    <li data-element={chapter.house}>
      <span class="land">
        <Scenery scene={chapter.house} still />
        <span><Figure path={BOSS_FIGURES[chapter.boss]} spent={chapter.beaten} /></span>
      </span>
      <div>
        <div class="head">
          <h3 class="toned">{t(`campaign-terms.land.${chapter.house}`)}</h3>
          {#each chapter.relics as relic, index (index)}
            <Token look={lookOf(tables, `relic:${relic}`)} size="1.625rem" />
          {/each}
          <span class="battles">
            {#each chapter.battles as fought (fought.step)}
              {const { result, encounter } = $derived(fought.battle)}
              {const label = $derived(
                t('campaign-story.watch', { place: placeOf(fought), result }),
              )}
              <Tooltip tip={label} wrapsControl>
                <button
                  type="button"
                  class={result}
                  aria-label={label}
                  onclick={() => onwatch(fought)}
                >
                  <Icon
                    path={STOP_ICONS[encounter.kind]}
                    color={STOP_COLORS[encounter.kind]}
                    size="1.125rem"
                  />
                  <Icon path={RESULT_MARKS[result].sign} size="0.75rem" />
                </button>
              </Tooltip>
            {/each}
          </span>
        </div>
        <p>{tell(tables, story, chapter, outcome).join(' ')}</p>
      </div>
    </li>
  {/each}
</ol>
<ul>
  {#if champion}
    <li>
      <HeroPortrait hero={tables.heroes[champion.hero]} size="2.5rem" />
      {t('campaign-story.champion', { hero: nameOf(tables, champion.hero), pairs: champion.pairs })}
    </li>
  {/if}
  {#if keepsake}
    <li>
      <Figure path={RELIC_ICONS[keepsake.relic]} size="2.5rem" />
      {t('campaign-story.keepsake', {
        relic: relicTerm(tables, keepsake.relic).name,
        times: keepsake.times,
      })}
    </li>
  {/if}
  {#if closestCall}
    <li>
      <HeroPortrait hero={tables.heroes[closestCall.hero]} size="2.5rem" />
      {t('campaign-story.closest', {
        hero: nameOf(tables, closestCall.hero),
        health: closestCall.health,
      })}
    </li>
  {/if}
</ul>

<style>
  ol {
    display: grid;
    gap: var(--s3);
  }

  ol li {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    gap: var(--s3);
  }

  .land {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 4.5rem;
    border: 1px solid var(--tone);
    border-radius: var(--r-chip);
  }

  .land > span {
    position: relative;
    width: 3.5rem;
    height: 3.5rem;
  }

  .head,
  .battles,
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s1);
  }

  h3 {
    margin-right: var(--s1);
    font-size: var(--fs-name);
  }

  .battles {
    margin-left: auto;
  }

  button {
    gap: 0.125rem;
    height: 1.75rem;
    padding: 0 0.3125rem;
    border: var(--hairline);
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  button:hover {
    border-color: var(--gold-hi);
    background: var(--lacquer-hi);
  }

  .win {
    color: var(--good);
  }

  .loss {
    background: #4a140d;
    color: var(--bad);
  }

  p {
    margin-top: var(--s1);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
    gap: var(--s2) var(--s3);
    margin-top: var(--s3);
    padding-top: var(--s3);
    border-top: var(--faint-line);
  }

  ul li {
    display: flex;
    align-items: center;
    gap: var(--s2);
    color: var(--text-soft);
    line-height: 1.25;
  }
</style>

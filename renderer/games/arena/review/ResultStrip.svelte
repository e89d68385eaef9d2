<script lang="ts">
  import type { Points } from '../../../../core/games/arena/coach/luck.ts';
  import { ELEMENTS, type Element } from '../../../../core/battle/elements.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import { RESULTS } from './wording.ts';

  /** The result in each environment, in small: as signs, since the words are too long in some languages. */
  interface Props {
    results: readonly Points[];
    /** The one that the match was played in. */
    drawn: Element;
  }

  const { results, drawn }: Props = $props();
</script>

<ul aria-label={t('coach.alternative.results')}>
  {#each ELEMENTS as element, index (element)}
    {const { label, sign, tone } = $derived(RESULTS[itemAt(results, index)])}
    <li
      class={{ drawn: element === drawn }}
      title={t('battle.result-in', { element: t(`common.element.${element}`), result: t(label) })}
    >
      <ElementBadge {element} name="hidden" size="1.125rem" plain />
      <span class={tone}><Icon path={sign} /><span class="sr-only">{t(label)}</span></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.125rem;
  }
  li {
    position: relative;
    display: grid;
    justify-items: center;
    padding-top: var(--s1);
    border: 1px solid transparent;
    border-radius: var(--r-chip);
    background: var(--lacquer);
  }
  .drawn {
    border-color: var(--gold);
  }
  @container app (max-height: 45rem) {
    li {
      padding-top: 0.125rem;
      line-height: 1.2;
    }
  }
</style>

<script lang="ts">
  import { type ReviewedChoice, dayOf } from '../../../../core/games/survival/winter/review.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { GRADE_ART } from '../../../review/grade-art.ts';
  import GradeSeal from '../../../review/GradeSeal.svelte';
  import { clamp } from '../../../ui/clamp.ts';
  import { formatShare } from '../../../ui/format.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import { actionName } from '../words.ts';

  interface Props {
    choices: readonly ReviewedChoice[];
    selected: number;
  }

  let { choices, selected = $bindable() }: Props = $props();
  const id = $props.id();
  let list = $state<HTMLElement>();

  $effect(() => {
    list?.children[selected]?.scrollIntoView({ block: 'nearest' });
  });

  function nextSlip(): void {
    const slips = choices.flatMap(({ lost }, index) => (lost > 0 ? [index] : []));
    selected = slips.find((index) => index > selected) ?? slips[0] ?? selected;
  }

  useKeys(() => [
    {
      keys: ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
      label: t('winter.review.key.step'),
      run: ({ key }) => {
        const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
        selected = clamp(selected + step, 0, choices.length - 1);
      },
    },
    { keys: ['n'], label: t('winter.review.key'), run: nextSlip },
  ]);
</script>

<div
  bind:this={list}
  class="list"
  role="listbox"
  tabindex="0"
  aria-label={t('winter.review.choices')}
  aria-activedescendant="{id}-{selected}"
  {@attach (element) => element.focus()}
>
  {#each choices as choice, index (index)}
    {const { action, grade, lost } = $derived(choice)}
    {const opensDay = $derived(index === 0 || dayOf(itemAt(choices, index - 1)) !== dayOf(choice))}
    <div
      id="{id}-{index}"
      role="option"
      tabindex="-1"
      aria-selected={index === selected}
      onpointerdown={() => (selected = index)}
    >
      <span class={['gold', { hidden: !opensDay }]}>
        {t('survival.visit.day', { day: dayOf(choice) })}
      </span>
      <GradeSeal {grade} size="1.4rem" />
      <span class="truncate" title={actionName(action)}>{actionName(action)}</span>
      <b style:color={GRADE_ART[grade].color}>{t(`review.grade.${grade}`)}</b>
      <span class="soft tabular lost">
        {lost > 0 ? t('winter.review.minus', { share: formatShare(lost) }) : ''}
      </span>
    </div>
  {/each}
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    background: var(--ink);
  }
  [role='option'] {
    display: grid;
    grid-template-columns: minmax(3rem, auto) auto minmax(0, 1fr) auto 4.25rem;
    align-items: center;
    gap: var(--s2);
    padding: 0.3rem var(--s2);
    border-bottom: var(--faint-line);
    outline: none;
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--lacquer-hi);
    box-shadow: inset 3px 0 var(--gold-hi);
  }
  .hidden {
    visibility: hidden;
  }
  .lost {
    text-align: right;
  }
</style>

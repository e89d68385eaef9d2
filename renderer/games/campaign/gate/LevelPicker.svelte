<script lang="ts">
  import padlock from 'game-icon:padlock';
  import { MAX_LEVEL } from '../../../../core/games/campaign/tables.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    level: number;
    /** Those above it are locked, but can be looked at. */
    highest: number;
    onchoose: (level: number) => void;
  }

  const { level, highest, onchoose }: Props = $props();
</script>

<div role="radiogroup" aria-label={t('campaign.gate.level')}>
  {#each range(MAX_LEVEL).map((index) => index + 1) as one (one)}
    <label class={['display', { closed: one > highest }]}>
      <input
        class="sr-only"
        type="radio"
        name="level"
        aria-label={t('campaign.gate.level.name', {
          level: one,
          open: one <= highest,
        })}
        checked={one === level}
        onchange={() => onchoose(one)}
      />
      {one}{#if one > highest}<Icon path={padlock} size="0.7em" />{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--s3);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s1);
    height: 2.5rem;
    border: var(--hairline);
    border-radius: var(--r-card);
    background: var(--lacquer-hi);
    font-size: var(--fs-head);
    cursor: pointer;
  }

  .closed {
    border: var(--faint-line);
    background: var(--ink);
    color: var(--text-soft);
  }

  label:has(:checked) {
    background: var(--cinnabar-fill);
    box-shadow: var(--shadow-chosen);
    color: var(--text);
  }

  label:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 3px;
  }
</style>

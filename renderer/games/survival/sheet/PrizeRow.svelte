<script lang="ts">
  import { PRIZES, type Prize } from '../../../../core/games/survival/tables.ts';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import { PRIZE_FIGURES } from '../art.ts';
  import { prizeName } from '../words.ts';

  interface Props {
    prizes: readonly Prize[];
    /** In a header, the names give way when the window is narrow. */
    look?: 'header' | 'row' | 'shelf';
  }

  const { prizes, look = 'row' }: Props = $props();
</script>

<ul class={look} aria-label={t('survival.sheet.prizes')}>
  {#each PRIZES as prize (prize)}
    {const won = $derived(prizes.includes(prize))}
    <li class={{ won }}>
      <span class="seal" title={prizeName(prize)}>
        <Icon
          path={PRIZE_FIGURES[prize]}
          size="1.6rem"
          label={t('survival.sheet.prize', { prize: prizeName(prize), won })}
        />
      </span>
      <span class="display name" aria-hidden="true">{prizeName(prize)}</span>
      {#if won && look !== 'shelf'}<Icon path={GLYPHS.check} color="var(--good)" />{/if}
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }

  ul {
    gap: 1.1rem;
    color: var(--text-soft);
  }

  .header {
    margin-left: var(--s6);
  }

  .shelf {
    justify-content: space-around;

    li {
      flex-direction: column;
      gap: 0;
    }
  }

  .seal {
    display: grid;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border: 1px dashed var(--gold-line);
    border-radius: 50%;
    background: var(--ink);
    color: #8f8071;
  }

  .name {
    font-size: var(--fs-name);
  }

  .won {
    color: var(--gold-hi);
  }

  .won .seal {
    border: 0;
    background: var(--gold-fill);
    color: var(--ink);
  }

  @container app (max-width: 79rem) {
    .header {
      gap: var(--s2);
      margin-left: var(--s2);

      .name {
        display: none;
      }
    }
  }
</style>

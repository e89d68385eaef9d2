<script lang="ts">
  import backwardTime from 'game-icon:backward-time';
  import barbute from 'game-icon:barbute';
  import openChest from 'game-icon:open-chest';
  import quill from 'game-icon:quill-ink';
  import scales from 'game-icon:scales';
  import trashCan from 'game-icon:trash-can';
  import type { Snippet } from 'svelte';
  import type { HeroListAction, KeptList } from '../../core/roster/list-state.ts';
  import type { Failure } from '../../core/shared/result.ts';
  import { request } from '../shell/bridge.ts';
  import Button from '../ui/Button.svelte';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Figure from '../ui/Figure.svelte';
  import { formatStamp } from '../ui/format.ts';
  import { say, t } from '../ui/text.ts';
  import { STOCK_HEROES } from './bundled.ts';
  import { roster, type Summary } from './roster.svelte.ts';

  interface Props {
    onrestore: (action: HeroListAction, summary: Summary) => void;
    onclose: () => void;
  }

  const FIGURES = { balance: scales, import: openChest, restore: backwardTime, overwrite: quill };

  const { onrestore, onclose }: Props = $props();
  const lastGood = $derived(roster.state.lastGood);
  let kept = $state.raw<readonly KeptList[]>();
  let dropping = $state.raw<KeptList>();
  let refusal = $state.raw<Failure>();

  void load();

  async function load(): Promise<void> {
    kept = await request('heroes:kept');
  }

  function restore(action: HeroListAction, summary: Summary): void {
    onrestore(action, summary);
    onclose();
  }

  async function drop({ id }: KeptList): Promise<void> {
    dropping = undefined;
    const dropped = await request('heroes:drop-kept', id);
    refusal = dropped.ok ? undefined : dropped.error;
    await load();
  }
</script>

{#snippet choice(figure: string, title: string, text: string, buttons: Snippet)}
  <li class="notched">
    <Figure path={figure} size="3rem" />
    <div>
      <h3>{title}</h3>
      <p class="soft">{text}</p>
    </div>
    {@render buttons()}
  </li>
{/snippet}

{#snippet restoreLastGood()}
  <Button
    size="small"
    disabled={lastGood === null}
    onclick={() => restore({ kind: 'restore-last-good' }, () => t('heroes.done.lastGood'))}
  >
    {t('heroes.restore.lastGood.accept')}
  </Button>
{/snippet}

{#snippet restoreStock()}
  <Button
    size="small"
    onclick={() => restore({ kind: 'restore-stock' }, () => t('heroes.done.stock'))}
  >
    {t('heroes.restore.stock.accept')}
  </Button>
{/snippet}

<!-- Shown only once it is whole, so that no button moves under the pointer. -->
{#if kept}
  <Dialog
    title={t('heroes.restore.title')}
    description={t('heroes.restore.text')}
    width="46rem"
    {onclose}
  >
    <ul>
      {#if roster.id === 'own'}{@render choice(
          backwardTime,
          t('heroes.restore.lastGood'),
          lastGood === null
            ? t('heroes.restore.lastGood.none')
            : t('heroes.restore.lastGood.text', { count: lastGood }),
          restoreLastGood,
        )}{/if}
      {@render choice(
        barbute,
        t('heroes.restore.stock'),
        t('heroes.restore.stock.text', { count: STOCK_HEROES.length }),
        restoreStock,
      )}
    </ul>
    {#if kept.length > 0}
      <p class="caps">{t('heroes.kept')}</p>
      <ul class="kept" aria-label={t('heroes.kept')}>
        {#each kept as list (list.id)}
          {const { id, before, heroes: count } = $derived(list)}
          {const time = $derived(formatStamp(list.time))}
          {#snippet buttons()}
            <Button
              variant="ghost"
              size="small"
              icon={trashCan}
              data-means={`drop ${id}`}
              onclick={() => (dropping = list)}
            >
              {t('heroes.kept.drop')}
            </Button>
            <Button
              size="small"
              onclick={() =>
                restore({ kind: 'restore-kept', id }, () => t('heroes.done.kept', { time }))}
            >
              {t('heroes.restore')}
            </Button>
          {/snippet}
          {@render choice(
            FIGURES[before],
            t(`heroes.kept.${before}`),
            list.roster === undefined
              ? t('heroes.kept.text', { count, time })
              : t('heroes.kept.shelved', { count, time, name: list.roster }),
            buttons,
          )}
        {/each}
      </ul>
    {/if}
    {#if refusal}<p class="bad" role="alert">{say(refusal)}</p>{/if}
  </Dialog>
{/if}

{#if dropping}
  {const list = $derived(dropping)}
  <ConfirmDialog
    title={t('heroes.kept.drop.title')}
    message={t('heroes.kept.drop.text', { count: list.heroes, time: formatStamp(list.time) })}
    confirmLabel={t('heroes.kept.drop.confirm')}
    onconfirm={() => drop(list)}
    oncancel={() => (dropping = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    flex: none;
    grid-auto-rows: max-content;
    gap: var(--s2);
  }

  .kept {
    flex: 0 1 auto;
    min-height: 4.5rem;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s3);
  }

  div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: var(--fs-name);
  }
</style>

<script lang="ts">
  import type { Match } from '../../core/battle/match.ts';
  import { formatResult } from '../../core/battle/result-text.ts';
  import { bySide, type Sides } from '../../core/shared/sides.ts';
  import { loggedName } from '../players/emblems.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import { t } from '../ui/text.ts';

  /** Copies the result's text form, and unfolds it for as long as the focus stays here. */
  interface Props {
    players: Sides<string>;
    match: Match;
  }

  const { players, match }: Props = $props();
  /** As the console prints it, and so with the NPCs' names from the log. */
  const text = $derived(
    formatResult(
      bySide((side) => loggedName(players[side])),
      match,
    ),
  );
  let open = $state(false);
  let fold = $state<HTMLElement>();

  useKeys(() => (open ? [{ keys: ['Escape'], label: t('common.close'), run: close }] : []));

  function close(): void {
    fold?.querySelector('button')?.focus();
    open = false;
  }

  /** A removed control loses its focus while the page is being updated, when state must not change. */
  function leave({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Node && fold?.contains(relatedTarget)) return;
    queueMicrotask(() => (open = false));
  }
</script>

<div class="fold" bind:this={fold} onfocusout={leave}>
  <CopyButton {text} round onpress={() => (open = true)} />
  <div class="sheet notched" hidden={!open}>
    <p class="caps" aria-hidden="true">{t('battle.result.as-text')}</p>
    <textarea lang="en" readonly wrap="off" aria-label={t('battle.result.as-text')} value={text}
    ></textarea>
  </div>
</div>

<style>
  .fold {
    position: relative;
    display: flex;
  }
  .sheet {
    position: absolute;
    inset: auto auto calc(100% + var(--s2)) 50%;
    z-index: 1;
    padding: var(--s3) var(--s4);
    border-color: var(--gold);
    box-shadow: var(--shadow-card);
    translate: -50%;
  }
  textarea {
    display: block;
    min-width: 20rem;
    max-width: 40rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--text);
    field-sizing: content;
    line-height: 1.3;
    resize: none;
  }
</style>

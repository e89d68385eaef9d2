<script lang="ts">
  import quill from 'game-icon:quill-ink';
  import dice from 'game-icon:rolling-dices';
  import type { Side } from '../../../../core/shared/sides.ts';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import { t } from '../../../ui/text.ts';
  import TextField from '../../../ui/TextField.svelte';
  import type { Draft } from './draft.svelte.ts';

  interface Props {
    whose: Side | 'next';
    draft: Draft;
    onenter: () => void;
  }

  const { whose, draft, onenter }: Props = $props();

  function offer(): void {
    draft.offerName();
    announce(draft.name);
  }
</script>

<div class="name">
  <TextField
    label={t('duel.pick.name', { whose })}
    hideLabel
    icon={quill}
    bind:value={
      () => draft.name,
      (name) => {
        draft.rename(name);
      }
    }
    error={draft.problem}
    onkeydown={({ key, repeat }) => {
      if (key === 'Enter' && !repeat) onenter();
    }}
  />
  <Button icon={dice} label={t('duel.pick.offer', { whose })} onclick={offer} />
</div>

<style>
  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--s2);
  }
</style>

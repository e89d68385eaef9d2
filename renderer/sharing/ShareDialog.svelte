<script lang="ts">
  import { itemAt } from '../../core/shared/lists.ts';
  import { ok, type Result } from '../../core/shared/result.ts';
  import type { Shared } from '../../core/sharing/shared.ts';
  import { writeCode } from '../../core/sharing/write.ts';
  import { request } from '../shell/bridge.ts';
  import Button from '../ui/Button.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { say, t } from '../ui/text.ts';
  import CodeBox from './CodeBox.svelte';
  import type { Offer } from './offers.ts';
  import Preview from './Preview.svelte';

  interface Props {
    offers: readonly Offer[];
    onclose: () => void;
  }

  /** The longest message that the common chat programs all take. */
  const CHAT_LENGTH = 2000;

  const { offers, onclose }: Props = $props();
  let chosen = $state(0);
  let saved = $state.raw<Result<string | undefined>>();
  const { content } = $derived(itemAt(offers, chosen));
  const shared = $derived(content.ok && typeof content.value !== 'string' && content.value);
  const text = $derived.by((): Result<string> => {
    if (!content.ok) return content;
    return typeof content.value === 'string' ? ok(content.value) : writeCode(content.value);
  });

  function remarkOn({ length }: string): string {
    if (!shared) return t('sharing.result.text');
    return t(length > CHAT_LENGTH ? 'sharing.length.long' : 'sharing.length', { length });
  }

  async function save({ kind }: Shared, code: string): Promise<void> {
    saved = await request('sharing:save', { kind, code });
  }
</script>

<Dialog title={t('sharing.share')} width="44rem" {onclose}>
  <div class="sheet">
    {#if offers.length > 1}
      <Segmented
        label={t('sharing.what')}
        labelPlace="hidden"
        wide
        options={offers.map(({ label }, value) => ({ value, label: label() }))}
        bind:value={chosen}
        onchange={() => (saved = undefined)}
      >
        {#snippet face({ label })}<span class="truncate" title={label}>{label}</span>{/snippet}
      </Segmented>
    {/if}
    {#if text.ok}
      {#if shared}<Preview {shared} />{/if}
      <CodeBox label={t(shared ? 'sharing.code' : 'sharing.result')} value={text.value} readonly />
      <p class={saved?.ok === false ? 'bad' : 'soft'} role="status">
        {#if saved?.ok === false}
          {say(saved.error)}
        {:else if saved?.value}
          {t('sharing.saved', { name: saved.value })}
        {:else}
          {remarkOn(text.value)}
        {/if}
      </p>
    {:else}
      <p class="bad" role="alert">{say(text.error)}</p>
    {/if}
  </div>
  {#snippet actions()}
    {#if text.ok}
      {const code = $derived(text.value)}
      {#if shared}
        <Button onclick={() => void save(shared, code)}>{t('sharing.save')}</Button>
      {/if}
      <CopyButton
        text={code}
        label={t(shared ? 'sharing.copy.code' : 'sharing.copy.result')}
        variant="primary"
        autofocus
      />
    {/if}
  {/snippet}
</Dialog>

<style>
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }

  .truncate {
    max-width: 11rem;
  }
</style>

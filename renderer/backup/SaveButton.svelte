<script lang="ts">
  import type { Result } from '../../core/shared/result.ts';
  import { request } from '../shell/bridge.ts';
  import Button from '../ui/Button.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { say, t } from '../ui/text.ts';

  let saved = $state.raw<Result<string | null>>();
  let busy = $state(false);

  async function save(): Promise<void> {
    if (busy) return;
    [busy, saved] = [true, undefined];
    saved = await request('backup:save').finally(() => (busy = false));
    if (!saved.ok || saved.value !== null) playSound(saved.ok ? 'lock' : 'error');
  }

  const outcome = $derived.by(() => {
    if (saved?.ok === false) return say(saved.error);
    return saved?.value ? t('backup.saved', { file: saved.value }) : undefined;
  });
</script>

<p role="status" class={{ soft: !outcome }}>{outcome ?? t('backup.note')}</p>
<Button wide aria-busy={busy} onclick={save}>{t(busy ? 'backup.saving' : 'backup.save')}</Button>

<style>
  p {
    min-height: 0;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  p:not(.soft) {
    color: var(--gold-hi);
  }
</style>

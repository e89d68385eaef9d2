<script lang="ts">
  import { untrack } from 'svelte';
  import { parseRosterName } from '../../../core/roster/shelf.ts';
  import type { Failure } from '../../../core/shared/result.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { say, t } from '../../ui/text.ts';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    title: string;
    description?: string;
    offered: string;
    /** The names of the other rosters. */
    taken: readonly string[];
    /** Gives the cause if it is refused, else null. */
    onname: (name: string) => Promise<Failure | null>;
    onclose: () => void;
  }

  const { title, description, offered, taken, onname, onclose }: Props = $props();
  const formId = $props.id();
  let text = $state(untrack(() => offered));
  let refusal = $state.raw<Failure | null>(null);
  let saving = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (saving) return;
    saving = true;
    const name = parseRosterName(text, taken);
    refusal = name.ok ? await onname(name.value) : name.error;
    saving = false;
    playSound(refusal ? 'error' : 'lock');
  }
</script>

<Dialog {title} {description} {onclose}>
  <form id={formId} onsubmit={submit}>
    <TextField
      label={t('shelf.name')}
      autofocus
      error={refusal ? say(refusal) : undefined}
      bind:value={text}
      onfocus={({ currentTarget }) => currentTarget.select()}
      oninput={() => (refusal = null)}
    />
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button variant="primary" type="submit" form={formId} hint="Enter">{t('common.save')}</Button>
  {/snippet}
</Dialog>

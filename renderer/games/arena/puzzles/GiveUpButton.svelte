<script lang="ts">
  import { prospectsOf, type RatingStep } from '../../../../core/games/arena/puzzles/rating.ts';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    step: RatingStep;
    ongiveup: () => void;
  }

  const { step, ongiveup }: Props = $props();
  let asking = $state(false);
</script>

<KeyedButton key="g" size="small" label={t('puzzles.give-up')} onclick={() => (asking = true)} />
<ConfirmDialog
  bind:open={asking}
  title={t('puzzles.give-up.title')}
  message={t('puzzles.give-up.text', { cost: prospectsOf(step).giveUp })}
  confirmLabel={t('puzzles.give-up')}
  cancelLabel={t('puzzles.give-up.cancel')}
  onconfirm={ongiveup}
/>

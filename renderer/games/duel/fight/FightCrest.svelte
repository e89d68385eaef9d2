<script lang="ts">
  import Crest from '../../../fight/Crest.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    /** The fight's, in its game. */
    number: number;
  }

  const { number }: Props = $props();
</script>

<Crest label={t('duel.fight.crest')}><b class="display">{number}</b></Crest>

<style>
  b {
    color: var(--gold-hi);
    font-size: 3.5rem;
  }
</style>

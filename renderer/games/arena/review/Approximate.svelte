<script lang="ts">
  import Term from './Term.svelte';

  interface Props {
    /** What the search left out. */
    reason: string;
  }

  const { reason }: Props = $props();
</script>

<span class="gold"><Term tip={reason}>Approximate</Term></span>

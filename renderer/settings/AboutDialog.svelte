<script lang="ts">
  import { session } from '../shell/session.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    onclose: () => void;
  }

  const CREDITS = [
    ['Game', 'The Hero Arena authors, under the MIT License.'],
    [
      'Figures',
      'Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. Recolored and outlined.',
    ],
    [
      'Type',
      'Alegreya, by Juan Pablo del Peral, and Inter, by Rasmus Andersson, under the SIL Open Font License.',
    ],
    [
      'Built with',
      'Electron, Svelte and other open-source libraries, whose notices come with the game.',
    ],
  ];

  const { onclose }: Props = $props();
</script>

<Dialog
  title="About Hero Arena"
  description="Version {session.state.version}"
  width="36rem"
  {onclose}
>
  <dl>
    {#each CREDITS as [what, who] (what)}
      <dt class="caps">{what}</dt>
      <dd>{who}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--s3) var(--s5);
  }
</style>

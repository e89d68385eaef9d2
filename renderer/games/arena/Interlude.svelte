<script lang="ts">
  import type { Snippet } from 'svelte';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import Figure from '../../ui/Figure.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { useBackLabel } from './way-back.ts';

  /** A short screen between two steps of a match: a seal, a few words and one thing to do. */
  interface Props {
    title: string;
    subtitle: string;
    /** The seal's figure, or the player whose seal it is. */
    seal: { figure: string } | { player: string };
    heading: string;
    text: string;
    onback: () => void;
    children: Snippet;
  }

  const { seal, heading, text, children, ...screen }: Props = $props();
  const backLabel = useBackLabel();
</script>

<Screen {...screen} backLabel={backLabel()}>
  <div class="interlude notched">
    {#if 'player' in seal}<div class="own">
        <PlayerBadge name={seal.player} size="var(--seal)" bare />
      </div>{:else}<div class="seal rays" data-element="Fire">
        <Figure path={seal.figure} color="var(--gold)" />
      </div>{/if}
    <h2>{heading}</h2>
    <p class="soft">{text}</p>
    {@render children()}
  </div>
</Screen>

<style>
  .interlude {
    --seal: 9rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-self: center;
    gap: var(--s4);
    width: 36rem;
    margin-top: calc(var(--seal) / 2);
    padding: 0 var(--s7) var(--s6);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .own {
    position: relative;
    margin-top: calc(var(--seal) / -2);
  }
  .seal {
    position: relative;
    width: 9rem;
    height: 9rem;
    margin: -4.5rem auto 0;
    padding: var(--s5);
    border: 0.19rem solid var(--gold);
    border-radius: var(--r-round);
    box-shadow: var(--shadow-card);
  }
  h2 {
    font-size: var(--fs-screen);
  }
  p {
    font-size: var(--fs-lead);
  }
  /* Room for the list of known players. */
  @container app (max-height: 45rem) {
    .interlude:has(.own):has(:global(ul)) {
      --seal: 5.5rem;
      gap: var(--s3);
    }
  }
</style>

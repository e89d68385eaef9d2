<script lang="ts">
  import Figure from '../ui/Figure.svelte';
  import Kbd from '../ui/Kbd.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import { t } from '../ui/text.ts';

  /** The one thing that a result proposes. A press takes the player there. */
  interface Props {
    figure: string;
    color?: string | undefined;
    title: string;
    /** Why it is worth it. Without one, the card is a low strip. */
    text?: string;
    onclick: () => void;
  }

  const KEY = 'x';

  const { figure, color = 'var(--gold)', title, text, onclick }: Props = $props();

  useKeys(() => [{ keys: [KEY], label: title, run: onclick }]);
</script>

<button type="button" class={['notched', { low: !text }]} style:--tone={color} {onclick}>
  <span class="picture rays"><Figure path={figure} size="80%" /></span>
  <span class="words">
    <span class="lead">
      <span class="caps">{t('next.label')}</span>
      <span aria-hidden="true"><Kbd key={KEY} /></span>
    </span>
    <span class="title display">{title}</span>
    {#if text}<span class="soft">{text}</span>{/if}
  </span>
</button>

<style>
  button {
    --seal: 3.5rem;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s3);
    border-color: var(--gold);
    background: linear-gradient(var(--lacquer-hi), var(--lacquer));
    line-height: 1.25;
    text-align: start;
    animation: appear var(--t-screen) var(--ease-out);
  }

  .low {
    --seal: 2.5rem;
    gap: var(--s2);
  }

  button:hover {
    border-color: var(--gold-hi);
    background: linear-gradient(#4a2d1f, var(--lacquer-hi));
  }

  .picture {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--seal);
    height: var(--seal);
    border: 2px solid var(--tone);
    border-radius: var(--r-round);
  }

  .words {
    display: grid;
    flex: 1;
  }

  .lead {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
  }

  .lead > :last-child {
    display: flex;
  }

  .title {
    color: var(--gold-hi);
    font-size: var(--fs-name);
  }

  .low .title {
    font-size: 1.0625rem;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

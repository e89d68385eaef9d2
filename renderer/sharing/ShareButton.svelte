<script lang="ts">
  import shareIcon from 'game-icon:share';
  import Button from '../ui/Button.svelte';
  import { t } from '../ui/text.ts';
  import type { Offer } from './offers.ts';

  interface Props {
    /** Asked when the button is pressed. */
    offers: () => readonly Offer[] | Promise<readonly Offer[]>;
    size?: 'small' | 'medium';
    /** Only its sign, where there is no room for the word. */
    round?: boolean;
  }

  const { offers, round = false, ...look }: Props = $props();
  let offered = $state.raw<readonly Offer[]>();

  async function onclick(): Promise<void> {
    offered = await offers();
  }
</script>

{#if round}
  <Button {...look} icon={shareIcon} label={t('sharing.share')} {onclick} />
{:else}
  <Button {...look} icon={shareIcon} {onclick}>{t('sharing.share')}</Button>
{/if}

{#if offered}
  {#await import('./ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog offers={offered} onclose={() => (offered = undefined)} />
  {/await}
{/if}

<script lang="ts">
  import barbute from 'game-icon:barbute';
  import cog from 'game-icon:cog';
  import envelope from 'game-icon:envelope';
  import openBook from 'game-icon:open-book';
  import quill from 'game-icon:quill';
  import scrollUnfurled from 'game-icon:scroll-unfurled';
  import PlayerBadge from '../players/PlayerBadge.svelte';
  import { request } from '../shell/bridge.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import { session } from '../shell/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DropTarget from '../ui/DropTarget.svelte';
  import Icon from '../ui/Icon.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import { t } from '../ui/text.ts';

  /** What has been pasted or dropped, for as long as the box for codes is open. */
  let given = $state.raw<string | File>();

  const LINKS = [
    { id: 'code', name: 'sharing.link', icon: envelope, key: 'o' },
    { id: 'history', name: 'common.history', icon: scrollUnfurled, key: 'h' },
    { id: 'heroes', name: 'home.heroes', icon: barbute, key: 'e' },
    { id: 'rules', name: 'common.rules', icon: openBook, key: 'r' },
    { id: 'settings', name: 'common.settings', icon: cog, key: 's' },
  ] as const;

  function open(screen: string): void {
    if (screen === 'history') void request('shell:open-history');
    else if (screen === 'code') given = '';
    else go({ screen });
  }

  function onpaste({ clipboardData }: ClipboardEvent): void {
    given ??= clipboardData?.getData('text');
  }

  useKeys(() =>
    [...LINKS, { id: 'players', name: 'players.title', key: 'p' } as const].map(
      ({ id, name, key }) => ({ keys: [key], label: t(name), run: () => open(id) }),
    ),
  );
</script>

<svelte:window {onpaste} />

<div class="bar">
  <div class="player notched">
    <button
      type="button"
      class="own"
      data-opens="players"
      aria-label={t('players.title')}
      title={t('players.title')}
      onclick={() => open('players')}
    >
      <PlayerBadge name={session.player} size="2.5rem" bare />
      <span class="edit"><Icon path={quill} size="0.75rem" color="var(--ink)" /></span>
    </button>
    <p>
      <span class="name display truncate" title={session.player}>{session.player}</span>
      <span class="soft">{t('home.signed-in')}</span>
    </p>
    <Button variant="ghost" size="small" onclick={() => go({ screen: 'sign-in' })}>
      {t('home.switch')}
    </Button>
  </div>
  <nav aria-label={t('home.more')}>
    {#each LINKS as { id, name, icon } (id)}
      <button type="button" class="display" data-opens={id} onclick={() => open(id)}>
        <Icon path={icon} color="var(--gold)" />{t(name)}
      </button>
    {/each}
  </nav>
</div>

<DropTarget
  enabled
  title={t('sharing.drop.title')}
  text={t('sharing.drop.text')}
  ondrop={(file) => (given = file)}
/>

{#if given !== undefined}
  {#await import('../sharing/OpenDialog.svelte') then { default: OpenDialog }}
    <OpenDialog {given} onclose={() => (given = undefined)} />
  {/await}
{/if}

<style>
  .bar,
  .player,
  nav,
  button {
    display: flex;
    align-items: center;
  }

  .bar {
    justify-content: space-between;
    width: 100%;
  }

  .player {
    gap: 0.625rem;
    max-width: 22rem;
    height: 3.5rem;
    padding: 0 var(--s3);
  }

  p {
    display: grid;
    min-width: 5.5rem;
    padding-right: var(--s3);
    border-right: var(--faint-line);
    line-height: 1.2;
  }

  .name,
  button {
    font-size: var(--fs-name);
  }

  nav {
    gap: var(--s3);
  }

  button {
    gap: var(--s2);
    padding: var(--s2);
    border-radius: var(--r-chip);
    text-shadow: var(--shadow-text);
  }

  button:hover {
    background: #dcb86f1f;
    color: var(--gold-hi);
  }

  .own {
    position: relative;
    padding: 0;
    border-radius: var(--r-round);
  }

  .edit {
    position: absolute;
    right: -0.25rem;
    bottom: -0.125rem;
    display: flex;
    padding: 0.1875rem;
    border-radius: var(--r-round);
    background: var(--gold-fill);
    box-shadow: 0 0 0 1px var(--ink);
  }

  .own:hover {
    box-shadow: var(--shadow-chosen);
  }
</style>

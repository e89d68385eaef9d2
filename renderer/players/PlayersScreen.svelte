<script lang="ts">
  import { onMount } from 'svelte';
  import { guestsAmong } from '../../core/players/guests.ts';
  import { playerOf, signatureOf, type Player } from '../../core/players/identity.ts';
  import type { Standing } from '../../core/progress/ladder.ts';
  import { itemAt } from '../../core/shared/lists.ts';
  import { nameKey } from '../../core/shared/names.ts';
  import { request, subscribe } from '../shell/bridge.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import { session } from '../shell/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import KeyedButton from '../ui/KeyedButton.svelte';
  import ListDetail from '../ui/ListDetail.svelte';
  import Screen from '../ui/Screen.svelte';
  import { t } from '../ui/text.ts';
  import Absentee, { type Absence } from './Absentee.svelte';
  import { STRANGER } from './emblems.ts';
  import PlayerBadge from './PlayerBadge.svelte';
  import PlayerChooser from './PlayerChooser.svelte';
  import PlayerEditor from './PlayerEditor.svelte';

  /** A guest's name stands in for an id. */
  interface Row extends Player {
    readonly absence?: Absence;
  }

  let standings = $state.raw<readonly Standing[]>([]);
  let chosenId = $state(session.players[0]?.id);
  let adding = $state(false);

  const rows = $derived.by((): Row[] => {
    const { profiles } = session.state;
    const guests = guestsAmong(standings, profiles).map((name): Row => ({
      id: `guest ${name}`,
      name,
      absence: { kind: 'guest', heir: '' },
    }));
    const gone = profiles
      .filter(({ id }) => !session.players.some((player) => player.id === id))
      .map(({ id, name, fate }): Row => ({
        id,
        name,
        absence: {
          kind: fate?.deleted ? 'deleted' : 'merged',
          heir: playerOf(profiles, signatureOf({ id, name })).name,
        },
      }));
    return [...session.players, ...guests, ...gone];
  });

  function standingOf({ name, absence }: Row): Standing | undefined {
    if (absence && absence.kind !== 'guest') return undefined;
    return standings.find((one) => nameKey(one.name) === nameKey(name));
  }

  function captionOf({ id, absence }: Row): string {
    if (absence) return t(`players.${absence.kind}`, { heir: absence.heir });
    return t(id === session.players[0]?.id ? 'home.signed-in' : 'players.player');
  }

  function show({ id }: Player): void {
    adding = false;
    chosenId = id;
  }

  async function load(): Promise<void> {
    standings = await request('history:ladder');
  }

  onMount(() => {
    void load();
    return subscribe('history:changed', () => void load());
  });
</script>

<Screen
  title={t('players.title')}
  subtitle={t('players.subtitle')}
  backLabel={t('common.home')}
  onback={() => go({ screen: session.player ? 'home' : 'sign-in' })}
>
  {#snippet aside()}
    <KeyedButton size="small" key="n" label={t('players.new')} onclick={() => (adding = true)} />
  {/snippet}
  <ListDetail
    label={t('players.list')}
    count={rows.length}
    autofocus
    bind:selected={
      () =>
        Math.max(
          0,
          rows.findIndex(({ id }) => id === chosenId),
        ),
      (place) => (chosenId = itemAt(rows, place).id)
    }
  >
    {#snippet row(place)}
      {const one = $derived(itemAt(rows, place))}
      {const standing = $derived(standingOf(one))}
      <div class="row">
        <PlayerBadge name={one.name} emblem={one.absence && STRANGER} size="2.625rem" bare />
        <p>
          <span class={['display truncate', { soft: one.absence }]}>{one.name}</span>
          <span class="soft truncate" title={captionOf(one)}>{captionOf(one)}</span>
        </p>
        {#if standing}
          <span class="display gold" title={t('stats.rating')}>{Math.round(standing.rating)}</span>
        {/if}
      </div>
    {/snippet}
    {#snippet detail(place)}
      {const one = $derived(itemAt(rows, place))}
      {#key one.id}
        {#if one.absence}
          <Absentee player={one} absence={one.absence} onmade={show} />
        {:else}
          <PlayerEditor player={one} standing={standingOf(one)} />
        {/if}
      {/key}
    {/snippet}
    {#snippet empty()}{/snippet}
  </ListDetail>
</Screen>

{#if adding}
  <Dialog title={t('players.new')} onclose={() => (adding = false)}>
    <PlayerChooser label={t('players.name')} note={t('players.new.note')} onchoose={show}>
      <Button type="submit" variant="primary" wide hint="Enter">{t('players.new.add')}</Button>
    </PlayerChooser>
  </Dialog>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  p {
    display: grid;
    flex: 1;
  }

  .display {
    font-size: var(--fs-name);
    line-height: 1.25;
  }
</style>

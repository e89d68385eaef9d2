<script module lang="ts">
  export interface Absence {
    readonly kind: 'guest' | 'merged' | 'deleted';
    /** Who has a merged player's records. */
    readonly heir: string;
  }
</script>

<script lang="ts">
  import type { Player } from '../../core/players/identity.ts';
  import type { Failure } from '../../core/shared/result.ts';
  import { session } from '../shell/session.svelte.ts';
  import { announce } from '../ui/announce.ts';
  import KeyedButton from '../ui/KeyedButton.svelte';
  import Panel from '../ui/Panel.svelte';
  import { say, t } from '../ui/text.ts';
  import { STRANGER } from './emblems.ts';
  import PlayerBadge from './PlayerBadge.svelte';

  /** Someone who has records but cannot play, and the one step that changes it. */
  interface Props {
    player: Player;
    absence: Absence;
    /** A guest has become this player. */
    onmade: (player: Player) => void;
  }

  const { player, absence, onmade }: Props = $props();
  const { kind, heir } = $derived(absence);
  let error = $state.raw<Failure>();

  async function admit(): Promise<void> {
    const { id, name } = player;
    if (kind === 'guest') {
      const made = await session.remember(name);
      if (made.ok) onmade(made.value);
      else error = made.error;
    } else error = await session.changePlayer({ type: 'restore', id });
    if (!error) announce(t('players.admitted', { name }));
  }
</script>

<Panel>
  <div>
    <PlayerBadge name={player.name} emblem={STRANGER} size="8rem" bare />
    <h2>{player.name}</h2>
    <p class="soft">{t(`players.${kind}.text`, { name: player.name, heir })}</p>
    <KeyedButton key="u" label={t(`players.${kind}.admit`)} onclick={admit} />
    {#if error}<p class="bad" role="alert">{say(error)}</p>{/if}
  </div>
</Panel>

<style>
  div {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--s4);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--fs-screen);
  }

  p {
    max-width: 30rem;
    font-size: var(--fs-lead);
  }
</style>

<script lang="ts">
  import PlayerChooser from '../../../players/PlayerChooser.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { t } from '../../../ui/text.ts';
  import Interlude from '../Interlude.svelte';

  interface Props {
    onnamed: (name: string) => void;
    onback: () => void;
  }

  const { onnamed, onback }: Props = $props();
</script>

<Interlude
  title={t('arena.opponent.player')}
  subtitle={t('arena.title')}
  seal={{ player: session.player }}
  heading={t('arena.challenger.heading', { player: session.player })}
  text={t('arena.challenger.text')}
  {onback}
>
  <PlayerChooser
    label={t('arena.challenger.name')}
    taken={session.players.slice(0, 1).map(({ id }) => id)}
    onchoose={({ name }) => onnamed(name)}
  >
    <Button type="submit" variant="primary" size="large" wide hint="Enter">
      {t('common.continue')}
    </Button>
  </PlayerChooser>
</Interlude>

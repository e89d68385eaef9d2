<script lang="ts">
  import type { Player } from '../../core/players/identity.ts';
  import RestoreButton from '../backup/RestoreButton.svelte';
  import { loadLater } from '../home/HomeScreen.svelte';
  import PlayerChooser from '../players/PlayerChooser.svelte';
  import LanguagePicker from '../settings/LanguagePicker.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import Screen from '../ui/Screen.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { t } from '../ui/text.ts';
  import Wordmark from '../ui/Wordmark.svelte';
  import { go, goHome } from './navigation.svelte.ts';
  import { session } from './session.svelte.ts';

  // Taken once, so that the screen does not change under the player as they sign in.
  const canGoBack = session.player !== '';

  // While the player types, so that Home opens whole.
  void loadLater();

  async function signIn({ name }: Player): Promise<void> {
    const refusal = await session.signIn(name);
    playSound(refusal ? 'error' : 'lock');
    if (!refusal) goHome();
  }
</script>

<Screen title={t('shell.sign-in.title')} scene="home" bare onback={canGoBack ? goHome : undefined}>
  <div class="gate">
    <Wordmark />
    <Panel class="scroll" padding="var(--s5)">
      <h2>{t('shell.sign-in.question')}</h2>
      <PlayerChooser
        label={t('shell.sign-in.name')}
        note={t('shell.sign-in.note')}
        onchoose={signIn}
      >
        {#if canGoBack}<Button hint="Escape" onclick={goHome}>{t('common.back')}</Button><Button
            onclick={() => go({ screen: 'players' })}
          >
            {t('players.title')}
          </Button>{/if}
        <Button type="submit" variant="primary" hint="Enter" wide>
          {t('shell.sign-in.title')}
        </Button>
      </PlayerChooser>
    </Panel>
    <div class="beneath">
      <LanguagePicker labelPlace="hidden" />
      {#if !canGoBack}
        <RestoreButton
          label={t('backup.first-start')}
          onrestored={() => {
            if (session.player !== '') goHome();
          }}
        />
      {/if}
    </div>
  </div>
</Screen>

<style>
  .gate {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: var(--s5);
  }

  .gate :global(.scroll) {
    width: 34rem;
    box-shadow: var(--shadow-card);
  }

  .beneath {
    display: flex;
    align-items: center;
    gap: var(--s5);
    white-space: nowrap;
  }

  h2 {
    margin-bottom: var(--s4);
    font-size: var(--fs-head);
    text-align: center;
  }
</style>

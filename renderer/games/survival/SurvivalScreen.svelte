<script lang="ts">
  import { SURVIVAL, dailyCharacter } from '../../../core/games/survival/run.ts';
  import { PRIZES } from '../../../core/games/survival/tables.ts';
  import { Lobby } from '../../runs/lobby.svelte.ts';
  import type { ScreenProps } from '../../shell/game-entry.ts';
  import { formatStamp } from '../../ui/format.ts';
  import { t } from '../../ui/text.ts';
  import { Adviser } from './adviser/adviser.ts';
  import Camp from './camp/Camp.svelte';
  import SurvivalIntro from './camp/SurvivalIntro.svelte';
  import Expedition from './Expedition.svelte';
  import { characterName, formatPar } from './words.ts';

  const { start }: ScreenProps = $props();
  const adviser = new Adviser();
  const lobby = new Lobby(SURVIVAL);
</script>

<Expedition {start} {lobby} {adviser}>
  {#snippet camp(standing, onplay)}
    {const todays = $derived(dailyCharacter(standing.daily.seed))}
    <Camp
      {lobby}
      {standing}
      title={t('modes.survival')}
      subtitle={t('survival.camp.subtitle')}
      daily={{
        character: todays,
        heading: t('survival.camp.daily'),
        title: t('survival.camp.daily.title', {
          character: characterName(todays),
          day: formatStamp(standing.daily.day),
        }),
        text: t('survival.camp.daily.open'),
      }}
      progressOf={({ summary: { days, prizes } }) =>
        t('survival.camp.progress', { days, prizes, all: PRIZES.length })}
      begin={(request, choices) => lobby.start(request, choices)}
      {onplay}
    >
      {#snippet record(character)}
        {const best = $derived(standing.bests.find(({ category }) => category === character))}
        <b class="gold">{t('survival.par', { par: formatPar(adviser.par(character)) })}</b>
        <span class="soft">
          {best
            ? t('survival.camp.best', { days: best.listed.summary.days })
            : t('survival.camp.no-best')}
        </span>
      {/snippet}
    </Camp>
    <SurvivalIntro />
  {/snippet}
</Expedition>

<script lang="ts">
  import { PRIZES, type CharacterId } from '../../../../core/games/survival/tables.ts';
  import { DAILY_LEVEL, type Level } from '../../../../core/games/survival/winter/levels.ts';
  import {
    WINTER,
    dailyWinter,
    type ListedWinter,
  } from '../../../../core/games/survival/winter/run.ts';
  import { parseSeed } from '../../../../core/runs/seeds.ts';
  import type { SeedRequest } from '../../../../core/runs/start.ts';
  import { Lobby } from '../../../runs/lobby.svelte.ts';
  import type { ScreenProps } from '../../../shell/game-entry.ts';
  import { announce } from '../../../ui/announce.ts';
  import { formatStamp } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';
  import { Adviser } from '../adviser/adviser.ts';
  import Camp from '../camp/Camp.svelte';
  import Expedition from '../Expedition.svelte';
  import { characterName } from '../words.ts';
  import LevelRow from './LevelRow.svelte';
  import WinterIntro from './WinterIntro.svelte';

  const { start }: ScreenProps = $props();
  const adviser = new Adviser();
  const lobby = new Lobby(WINTER);
  let picked = $state<Level | undefined>(lobby.proposed?.level);
  /** How far the search for a world has come, while there is one. */
  let searched = $state<number>();
  const level = $derived(picked ?? lobby.standing?.progress ?? 1);

  async function begin(
    request: SeedRequest,
    { name, character }: { name: string; character: CharacterId },
  ): Promise<ListedWinter | undefined> {
    if (searched !== undefined || !lobby.standing) return undefined;
    const { daily, freshSeed } = lobby.standing;
    const typed = 'typed' in request ? parseSeed(request.typed) : undefined;
    const choice = typed
      ? { seed: typed.ok ? typed.value : freshSeed, character, level }
      : dailyWinter(daily.seed);
    searched = 0;
    announce(t('winter.searching.label'));
    try {
      // A report can arrive after its answer.
      const setup = await adviser.search(choice, (fraction) => {
        if (searched !== undefined) searched = fraction;
      });
      return await lobby.start(request, { ...setup, name });
    } finally {
      searched = undefined;
    }
  }
</script>

<Expedition
  {start}
  {lobby}
  {adviser}
  opening={(before, now) => (now > before ? t('winter.opened', { level: now }) : undefined)}
>
  {#snippet camp(standing, onplay)}
    {const { character } = $derived(dailyWinter(standing.daily.seed))}
    <Camp
      {lobby}
      {standing}
      title={t('winter.name')}
      subtitle={t('winter.subtitle')}
      scene="winter"
      daily={{
        character,
        heading: t('winter.daily'),
        title: t('winter.daily.title', {
          character: characterName(character),
          level: DAILY_LEVEL,
        }),
        text: t('winter.daily.open', { day: formatStamp(standing.daily.day) }),
      }}
      progressOf={({ run: { setup }, summary: { days, prizes } }) =>
        t('winter.standing', {
          level: setup.level,
          days: setup.lastDay - days,
          prizes,
          all: PRIZES.length,
        })}
      {searched}
      {begin}
      {onplay}
    >
      <LevelRow {level} {standing} onchoose={(chosen) => (picked = chosen)} />
    </Camp>
    <WinterIntro />
  {/snippet}
</Expedition>

<script lang="ts">
  import calendar from 'game-icon:calendar';
  import flame from 'game-icon:flame';
  import laurels from 'game-icon:laurel-crown';
  import bulb from 'game-icon:light-bulb';
  import seedling from 'game-icon:seedling';
  import { allGames, RECORD_TOPICS } from '../shell/game-entry.ts';
  import Figure from '../ui/Figure.svelte';
  import { t } from '../ui/text.ts';
  import Frontispiece from './Frontispiece.svelte';
  import RuleCards from './RuleCards.svelte';
  import RuleTable from './RuleTable.svelte';

  const IDEAS = [
    { id: 'bests', figure: laurels, color: 'var(--gold)' },
    { id: 'dailies', figure: calendar, color: 'var(--water)' },
    { id: 'streaks', figure: flame, color: 'var(--fire)' },
    { id: 'seeds', figure: seedling, color: 'var(--wood)' },
    { id: 'hints', figure: bulb, color: 'var(--earth)' },
  ] as const;

  const rules = $derived(
    IDEAS.map(({ id, ...look }) => ({
      ...look,
      title: t(`records.${id}`),
      text: t(`records.${id}.text`),
    })),
  );

  const rows = $derived(
    allGames().flatMap(({ name, records }) =>
      records
        ? [{ figure: records.figure, name: name(), cells: RECORD_TOPICS.map(records.tell) }]
        : [],
    ),
  );
</script>

<Frontispiece scene="home" title={t('records.title')} text={t('records.text')}>
  {#each IDEAS as { id, figure, color } (id)}<Figure path={figure} {color} size="5.5rem" />{/each}
</Frontispiece>
<RuleCards rules={rules.slice(0, 3)} />
<RuleCards rules={rules.slice(3)} columns={2} />
<RuleTable
  heading={t('records.table')}
  columns={[t('records.column.game'), ...RECORD_TOPICS.map((one) => t(`records.column.${one}`))]}
  {rows}
  note={t('records.note')}
/>

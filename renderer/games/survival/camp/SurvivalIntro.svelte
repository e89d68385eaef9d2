<script lang="ts">
  import { session } from '../../../shell/session.svelte.ts';
  import Intro from '../../../ui/Intro.svelte';
  import { MONSTER_ART, PLACE_ART, PRIZE_FIGURES } from '../art.ts';

  const STEPS = [
    {
      figure: PRIZE_FIGURES.Food,
      title: 'Bring three prizes home',
      text: 'Kill every monster of one visit to win the Cave’s food, the Forest’s firewood or the River’s water.',
    },
    {
      ...MONSTER_ART.river,
      title: 'Know when to flee',
      text: 'At 0 health the run is lost for good. Fleeing costs nothing, and tomorrow’s group may be smaller.',
    },
    {
      ...PLACE_ART['tool-store'],
      title: 'Gear up',
      text: 'Kills pay for weapons and armor at the Tool Store. The snakes in the Mine may drop them.',
    },
    {
      ...PLACE_ART['safe-house'],
      title: 'Beat par',
      text: 'Each fight or rest takes a day, and fewer days is better. Par is what the best safe play expects.',
    },
  ];
</script>

<Intro
  title="How to survive"
  steps={STEPS}
  doneLabel="Got it"
  ondone={() => {
    session.markSeen('survival');
  }}
/>

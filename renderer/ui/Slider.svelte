<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    step?: number;
    format?: (value: number) => string;
    /** Runs as the thumb moves. */
    onchange?: (value: number) => void;
    /** Runs when the thumb is let go. */
    oncommit?: (value: number) => void;
  }

  let {
    label,
    value = $bindable(),
    min = 0,
    max = 100,
    step = 1,
    format = String,
    onchange,
    oncommit,
  }: Props = $props();
  const id = $props.id();

  function move(next: number): void {
    value = next;
    onchange?.(next);
  }
</script>

<div class="slider">
  <label for={id}>{label}</label>
  <span class="display" aria-hidden="true">{format(value)}</span>
  <input
    {id}
    type="range"
    {min}
    {max}
    {step}
    {value}
    aria-valuetext={format(value)}
    style:--filled="{((value - min) / (max - min)) * 100}%"
    oninput={({ currentTarget }) => {
      move(currentTarget.valueAsNumber);
    }}
    onchange={({ currentTarget }) => oncommit?.(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .slider {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    min-width: 0;
  }

  label {
    font-size: var(--fs-lead);
    font-weight: 600;
  }

  span {
    color: var(--gold-hi);
    font-size: var(--fs-name);
  }

  input {
    grid-column: 1 / -1;
    width: 100%;
    height: 1.5rem;
    appearance: none;
    background: none;
    cursor: pointer;
  }

  input::-webkit-slider-runnable-track {
    height: 0.5rem;
    border: var(--hairline);
    background: linear-gradient(
      90deg,
      var(--cinnabar-lo),
      var(--health) var(--filled),
      var(--ink) var(--filled)
    );
  }

  input::-webkit-slider-thumb {
    width: 0.875rem;
    height: 0.875rem;
    margin-top: -0.25rem;
    appearance: none;
    background: var(--gold-fill);
    box-shadow: 0 0 0 2px var(--ink);
    rotate: 45deg;
  }
</style>

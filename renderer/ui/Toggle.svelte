<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
    note?: string;
  }

  let { label, checked = $bindable(), onchange, note }: Props = $props();
  const id = $props.id();

  function flip(): void {
    const next = !checked;
    checked = next;
    onchange?.(next);
  }
</script>

<div class="toggle">
  <div>
    <label for={id}>{label}</label>
    {#if note}<p id="{id}-note" class="soft">{note}</p>{/if}
  </div>
  <button
    {id}
    type="button"
    class="pointed"
    role="switch"
    aria-label={label}
    aria-checked={checked}
    aria-describedby={note ? `${id}-note` : undefined}
    onclick={flip}
  ></button>
</div>

<style>
  .toggle {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s3);
  }

  label {
    font-size: var(--fs-lead);
    font-weight: 600;
    cursor: pointer;
  }

  button {
    --point: 0.8125rem;
    position: relative;
    flex: none;
    width: 3.25rem;
    height: 1.625rem;
    border: var(--hairline);
    background: var(--ink);
  }

  button::after {
    content: '';
    position: absolute;
    top: 0.3125rem;
    left: 0.375rem;
    width: 0.875rem;
    height: 0.875rem;
    background: var(--gold-line);
    rotate: 45deg;
    transition: translate var(--t-hover) var(--ease-out);
  }

  [aria-checked='true'] {
    border-color: var(--gold);
    background: var(--cinnabar-fill);
  }

  [aria-checked='true']::after {
    background: var(--gold-hi);
    translate: 1.5rem 0;
  }
</style>

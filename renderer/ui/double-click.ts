// The first half of a double click can bring up another screen or a dialog. The second half must
// not press whatever has come under the pointer.

const CONTROL = 'button, label, [role=slider], [data-dialog-overlay]';

let pressed: Element | null = null;
let stray = false;

function press(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
  stray = event.detail > 1 && control !== null && control !== pressed;
  pressed = control;
  // The focus stays where the new screen put it.
  if (stray) event.preventDefault();
}

function click(event: MouseEvent): void {
  const byKey = event.detail === 0;
  if (!stray || byKey) return;
  event.preventDefault();
  event.stopPropagation();
}

window.addEventListener('mousedown', press, true);
window.addEventListener('click', click, true);

// Runs in the page under test. Times are milliseconds since the epoch, as the launcher's are.
globalThis.bench ??= (() => {
  const PATIENCE_MS = 30_000;
  const now = () => performance.timeOrigin + performance.now();
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

  function find(selector, text = '') {
    return [...document.querySelectorAll(selector)].find((node) =>
      `${node.getAttribute('aria-label')} ${node.textContent}`.includes(text),
    );
  }

  async function waitFor(selector, text) {
    const deadline = now() + PATIENCE_MS;
    while (!find(selector, text)) {
      if (now() > deadline) throw new Error(`The page shows no ${selector} with “${text}”.`);
      await nextFrame();
    }
    return find(selector, text);
  }

  /** When the first frame that has it, in its fonts, has been drawn. */
  async function shown(selector, text) {
    await waitFor(selector, text);
    await new Promise((resolve) => setTimeout(resolve));
    if (document.fonts.status === 'loading') {
      await document.fonts.ready;
      await nextFrame();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return now();
  }

  function largestPaint() {
    return new Promise((resolve) => {
      new PerformanceObserver((list) => resolve(list.getEntries().at(-1))).observe({
        type: 'largest-contentful-paint',
        buffered: true,
      });
    });
  }

  /** When the largest text or picture was on screen, which is never before the first paint. */
  async function painted() {
    return performance.timeOrigin + (await largestPaint()).startTime;
  }

  let firstAnswer;

  /** Runs as the page loads: when its script has built a screen, and the stores have answered it. */
  function noteFirstAnswer() {
    firstAnswer = new Promise((resolve) => {
      const observer = new MutationObserver(look);
      function look() {
        if (!document.querySelector('main button')) return;
        observer.disconnect();
        resolve(globalThis.heroArena.request('arena:series').then(now));
      }
      observer.observe(document.body, { childList: true, subtree: true });
      look();
    });
  }

  /** When the screen was both drawn and answering. A picture that stands in for it does not count. */
  async function usable() {
    const { element, url } = await largestPaint();
    if (url || !element?.closest('main')) throw new Error('The paint is not of a screen’s text.');
    if (!firstAnswer) throw new Error('The first answer was not noted.');
    return Math.max(await painted(), await firstAnswer);
  }

  async function click(selector, text) {
    const control = await waitFor(selector, text);
    const started = now();
    control.click();
    return started;
  }

  async function focus(selector, text) {
    (await waitFor(selector, text)).focus();
  }

  async function type(selector, text) {
    await focus(selector);
    const started = now();
    document.execCommand('insertText', false, text);
    return started;
  }

  /** Fails if what is being measured stops before the time is up. */
  async function framesPerSecond(ms, selector, text) {
    await waitFor(selector, text);
    const first = await nextFrame();
    let [frames, last] = [0, first];
    while (last - first < ms) [frames, last] = [frames + 1, await nextFrame()];
    if (!find(selector, text)) throw new Error('The fight ended before the measure did.');
    return (frames * 1000) / (last - first);
  }

  function moveOneBox() {
    const box = document.querySelector('p');
    box.style.background = 'red';
    const move = (time) => {
      box.style.transform = `translateX(${(time / 4) % 600}px)`;
      requestAnimationFrame(move);
    };
    requestAnimationFrame(move);
  }

  /** Asks the main process as a screen would, and fails if that does. */
  async function request(channel, input) {
    const reply = JSON.parse(
      await globalThis.heroArena.request(channel, JSON.stringify(input ?? undefined)),
    );
    const error = reply.error ?? reply.value?.error;
    if (error) throw new Error(`${channel}: ${error.message}`);
  }

  return {
    request,
    shown,
    painted,
    noteFirstAnswer,
    usable,
    click,
    focus,
    type,
    framesPerSecond,
    moveOneBox,
  };
})();

// These run in the page, so each stands alone.

/** Every text that is shown or read aloud, but for code that is marked as English by design. */
export function textsOnPage(): string[] {
  const ATTRIBUTES = [
    'aria-label',
    'aria-valuetext',
    'aria-description',
    'title',
    'placeholder',
    'alt',
  ];
  // What was announced before the language changed stays as it was said.
  const EXEMPT = ':is(pre, code, samp, textarea)[lang=en], #announcer, style, script';
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    // A language goes by its own name in every other.
    if (element.closest('label[lang]')) continue;
    texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''));
    if (element.closest(EXEMPT)) continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    const text = own.map(({ data }) => data).join(' ');
    // A key with a letter or a number on it is the same in every language.
    texts.push(element.localName === 'kbd' ? text.replace(/(^|\+)([A-Z]|F\d+)$/, '') : text);
    for (const side of ['::before', '::after']) {
      texts.push(/^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1] ?? '');
    }
  }
  return [...new Set(texts.map((text) => text.trim()))];
}

/** The elements that end in an ellipsis, with no tooltip that gives the rest. */
export function shortenedElements(): Element[] {
  const HALF_A_LINE = 8;
  return [...document.body.querySelectorAll('*')].filter((element) => {
    const { textOverflow, webkitLineClamp } = getComputedStyle(element);
    if (textOverflow !== 'ellipsis' && webkitLineClamp === 'none') return false;
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    const isCut = scrollWidth > clientWidth || scrollHeight > clientHeight + HALF_A_LINE;
    const tooltip = element.closest('[title]')?.getAttribute('title') ?? '';
    const isRepeated = tooltip.includes(element.textContent.trim());
    return isCut && !isRepeated && element.checkVisibility() && !element.closest('.sr-only');
  });
}

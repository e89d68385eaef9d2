/** @import { Message } from '../../core/text/message.ts' */

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçđéƒğĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĐÉḞĞĤÍĴĶĹṀÑÓṖǪŔŠŢÚṼŴẊÝŽ';
const GROWTH = 0.4;

/**
 * Each word grows by its share, so that lines break as a longer language's would.
 * @param {string} text
 */
function stretch(text) {
  let added = 0;
  let done = 0;
  return text.replace(/[a-z]+/gi, (word, /** @type {number} */ start) => {
    done = start + word.length;
    const letters = Array.from(word, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
    const more = Math.ceil(done * GROWTH) - added;
    added += more;
    return letters.join('') + 'ëïöü'.repeat(more).slice(0, more);
  });
}

/**
 * The message with no plain letter left, and 40% longer.
 * @param {Message} message
 * @returns {Message}
 */
export function pseudoMessage(message) {
  if (typeof message === 'string') return stretch(message);
  return message.map((part) => {
    if (typeof part === 'string') return stretch(part);
    if ('inside' in part) return { ...part, inside: pseudoMessage(part.inside) };
    return 'cases' in part ? { ...part, cases: pseudoCatalog(part.cases) } : part;
  });
}

/** @type {(messages: Record<string, Message>) => Record<string, Message>} */
export const pseudoCatalog = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, one]) => [key, pseudoMessage(one)]));

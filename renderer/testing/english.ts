import { setLanguage } from '../ui/text.ts';

await setLanguage('en');

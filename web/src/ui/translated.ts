import { t } from "@signalbox/shared/language/words";

/** A label or sentence that a schema or a kind holds in English, in the reader's language. */
export const translated = (english: string) => t(Object.assign([english], { raw: [english] }));

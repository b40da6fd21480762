import { KINDS } from "@signalbox/shared/kinds/registry";

/** The Chinese that kinds bring in their own files. */
export const kindLabels = Object.fromEntries(Object.values(KINDS).flatMap(({ zh = {} }) => Object.entries(zh)));

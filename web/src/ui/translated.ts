export { translated } from "@signalbox/shared/language/words";

export const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
export const IS_WINDOWS = navigator.platform.startsWith("Win");

import "./api/no-eval.ts";
import { loadLanguage } from "./locales/language.ts";
import "./styles.css";

// English is better than no page, should the catalogue not arrive.
loadLanguage()
  .catch(console.error)
  .then(() => import("./render.tsx"));

import { t } from "@signalbox/shared/language/words";
import { Check, Dot, Languages } from "lucide-react";
import { chooseLanguage, chosenLanguage, LANGUAGES, type Language } from "../locales/language.ts";
import { IconButton } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";

export function LanguageMenu() {
  return (
    <Menu side="right" trigger={<IconButton icon={Languages} label={t`Language`} />}>
      {[undefined, ...(Object.keys(LANGUAGES) as Language[])].map((choice) => (
        <MenuItem
          key={choice ?? ""}
          icon={choice === chosenLanguage ? Check : Dot}
          onSelect={() => chooseLanguage(choice)}
        >
          {choice ? <span lang={choice}>{LANGUAGES[choice]}</span> : t`As the browser`}
        </MenuItem>
      ))}
    </Menu>
  );
}

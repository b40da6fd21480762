import { useMutation } from "@tanstack/react-query";
import { client } from "../../../api/client.ts";
import type { Draft } from "./draft-fields.tsx";

/** The server checks what was typed, and names the field that is wrong. */
export const asInput = (draft: Draft) => draft as Parameters<typeof client.routes.send.mutate>[0];

export const useSend = () => useMutation({ mutationFn: (draft: Draft) => client.routes.send.mutate(asInput(draft)) });

import { procedure, router } from "./base.ts";

export const toolsRouter = router({
  list: procedure.query(({ ctx }) => ctx.runtime.gateway.services.toolbox.list()),
});

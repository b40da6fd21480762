export const needsModel = ({ code }: { code: string }) => code === "unknown_model";

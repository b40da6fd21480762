# No Docker engine has built this file. `npm run test:cluster` runs the commands in it; see docs/deployment.md.

# The full image has a compiler, for platforms where SQLite has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --silent
RUN npm install --global --prefix ./installed ./signalbox-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /source/installed /usr/local
# A new volume takes its owner from this folder.
RUN install --directory --owner node --group node /project
USER node
WORKDIR /project
EXPOSE 4400
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:4400/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["signalbox"]
CMD ["serve", "--host", "0.0.0.0", "--port", "4400"]

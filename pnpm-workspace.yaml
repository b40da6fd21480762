packages:
  - shared
  - server
  - web
  - e2e
  - sdk/typescript
# The newer pnpm that it would advise does not run on Node 20.
updateNotifier: false
allowBuilds:
  better-sqlite3: true
  esbuild: true
  # The queue works without this native helper, which could not be bundled.
  msgpackr-extract: false
# PDF.js draws with it, and only its encoding tables are used.
ignoredOptionalDependencies: ["@napi-rs/canvas"]

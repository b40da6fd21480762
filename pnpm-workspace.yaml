packages:
  - shared
  - server
  - web
  - e2e
  - sdk/typescript
allowBuilds:
  better-sqlite3: true
  esbuild: true
# PDF.js draws with it, and only its encoding tables are used.
ignoredOptionalDependencies: ["@napi-rs/canvas"]

packages:
  - shared
  - server
  - web
  - e2e
  - sdk/typescript
allowBuilds:
  better-sqlite3: true
  esbuild: true

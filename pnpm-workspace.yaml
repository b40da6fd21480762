packages:
  - shared
  - server
  - web
  - e2e
allowBuilds:
  better-sqlite3: true
  esbuild: true

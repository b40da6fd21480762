packages:
  - .
overrides:
  better-sqlite3: 12.11.1
allowBuilds:
  better-sqlite3: true

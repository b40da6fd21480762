# A cluster on one machine. No Docker engine has run this file. `npm run test:cluster` runs the commands in it; see
# docs/deployment.md.
name: signalbox

x-signalbox: &signalbox
  build: .
  # It must be able to write to the project's folder.
  user: ${SIGNALBOX_USER:-node}
  init: true
  restart: unless-stopped
  # A worker that is told to stop gives its calls 25 s.
  stop_grace_period: 30s
  volumes:
    - ${SIGNALBOX_PROJECT:-./project}:/project
  environment:
    SIGNALBOX_DATABASE_URL: postgres://signalbox:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres:5432/signalbox
    # With the profile `redis`, set it to redis://redis:6379.
    SIGNALBOX_REDIS_URL: ${SIGNALBOX_REDIS_URL:-}
    SIGNALBOX_TOKEN: ${SIGNALBOX_TOKEN:-}
    SIGNALBOX_PUBLIC_URL: ${SIGNALBOX_PUBLIC_URL:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy, required: false }

services:
  server:
    <<: *signalbox
    ports: ["127.0.0.1:4400:4400"]

  worker:
    <<: *signalbox
    command: [worker]
    deploy: { replicas: 2 }
    # The image's check asks for a port, and a worker listens on none.
    healthcheck: { disable: true }

  postgres:
    image: pgvector/pgvector:pg18
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    environment:
      POSTGRES_USER: signalbox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
      POSTGRES_DB: signalbox
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the image opens only after its first setup.
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, signalbox]
      interval: 2s
      retries: 30

  redis:
    image: redis:8
    profiles: [redis]
    # The queue holds nothing that the journal cannot give again, so it is not saved.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, -h, 127.0.0.1, -p, "6379", ping]
      interval: 2s
      retries: 30

volumes:
  postgres:

# A production site on one machine: two replicas behind Caddy, which gets its own certificates.
# Settings come from deploy/.env. See docs/deploying.md.
name: playloft

# Docker keeps a container's whole log unless told otherwise.
x-logging: &logging
  driver: local
  options: { max-size: 20m, max-file: '5' }

x-app: &app
  logging: *logging
  build: ..
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: [{ path: .env, required: false }]
  environment:
    PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL, such as https://games.example.com}
    JWT_SECRET: ${JWT_SECRET:?Set JWT_SECRET to the output of openssl rand -hex 32}
    DATABASE_URL: postgres://playloft:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to the output of openssl rand -hex 16}@postgres/playloft
    # Uploaded games run on subdomains of the site, unless they are given a domain of their own.
    GAMES_URL: ${GAMES_URL:-${PUBLIC_URL}}
    TRUSTED_PROXIES: 172.30.0.0/24
    LOG_LEVEL: ${LOG_LEVEL:-info}
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
  # The replicas share their files through this. On several machines, set S3_BUCKET instead.
  volumes: ['app-data:/data']
  depends_on:
    postgres: { condition: service_healthy }

services:
  app-1: *app
  app-2: *app

  proxy:
    image: caddy:2-alpine
    logging: *logging
    # With a slash at its end, Caddy would read the address as the home page alone.
    command:
      ['sh', '-c', 'PUBLIC_URL=$${PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile']
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'proxy-data:/data']

  postgres:
    image: postgres:17-alpine
    logging: *logging
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: playloft
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres-data:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=playloft']
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.0.0/24 }]

volumes:
  app-data:
  postgres-data:
  proxy-data:

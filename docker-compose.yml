# The whole stack on one machine: the site at http://localhost:3000, its mail at http://localhost:8025.
services:
  app:
    build: .
    init: true
    ports: ['127.0.0.1:3000:3000']
    environment:
      DATABASE_URL: postgres://playloft:playloft@postgres/playloft
      SMTP_URL: smtp://mailpit:1025
    volumes: ['app-data:/data']
    depends_on:
      postgres: { condition: service_healthy }
      mailpit: { condition: service_started }

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: playloft
      POSTGRES_PASSWORD: playloft
    volumes: ['postgres-data:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=playloft']
      interval: 2s
      retries: 30

  mailpit:
    image: axllent/mailpit:v1.27
    ports: ['127.0.0.1:8025:8025']

volumes:
  app-data:
  postgres-data:

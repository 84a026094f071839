# Adds PostgreSQL to compose.yaml. The password goes into an address, so make it of letters and digits.
services:
  games:
    environment:
      PUZZLEBOX_DATABASE: postgresql://puzzlebox:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in deploy/.env}@database/puzzlebox
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: puzzlebox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, puzzlebox]
      interval: 5s
      retries: 12

volumes:
  database:

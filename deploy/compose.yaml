# Puzzlebox behind Caddy, which gets a certificate for DOMAIN. Give that, and any other choice, in a file .env beside this one.
name: puzzlebox

services:
  games:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      # Its port is not published, so only Caddy can reach it.
      FORWARDED_ALLOW_IPS: "*"
      PUZZLEBOX_NAME: ${PUZZLEBOX_NAME:-Puzzlebox}
      PUZZLEBOX_PRIVATE: ${PUZZLEBOX_PRIVATE:-false}
      PUZZLEBOX_METRICS: ${PUZZLEBOX_METRICS:-false}
      PUZZLEBOX_WORKERS: ${PUZZLEBOX_WORKERS:-1}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Put DOMAIN=games.example.org, with your own domain, in deploy/.env}
      UPSTREAM: games:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:

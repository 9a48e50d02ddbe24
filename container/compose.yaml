# The game behind Caddy, which gets and renews a certificate for DOMAIN:
#   DOMAIN=games.example.org docker compose up --detach --build

name: battleship

services:
  battleship:
    build:
      context: ..
      dockerfile: container/Dockerfile
    environment:
      BATTLESHIP_URL: https://${DOMAIN:?name the site in DOMAIN}/
      # Only Caddy can connect, since this service publishes no port.
      BATTLESHIP_BEHIND_PROXY: "true"
    volumes:
      - games:/data
    read_only: true
    restart: unless-stopped

  caddy:
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    restart: unless-stopped

volumes:
  games:
  certificates:

# In an unpacked archive: DOMAIN=morris.example docker compose -f deploy/compose.yaml up -d
name: morris

services:
  morris:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      MORRIS_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name of the site}
      MORRIS_TRUSTED_PROXY: 172.30.9.200
    volumes:
      - data:/data
    restart: unless-stopped

  caddy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN} --to morris:3000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    networks:
      default:
        # A fixed address, which Morris can be told to trust.
        ipv4_address: 172.30.9.200
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.9.0/24

volumes:
  data:
  certificates:

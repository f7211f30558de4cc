# The site and its Postgres, for a proxy on the host. See docs/hosting.md.
services:
  site:
    build: .
    restart: unless-stopped
    init: true
    environment:
      PW_SITE_URL: ${PW_SITE_URL:?Set it in .env, to the public address}
      DATABASE_URL: postgres://pw:${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}@db/pw
      PW_MAIL_URL: ${PW_MAIL_URL:-}
      PW_MAIL_FROM: ${PW_MAIL_FROM:-}
      PW_DAILY_BACKUPS: ${PW_DAILY_BACKUPS:-}
      # The proxy arrives through Docker's gateway. This is safe only while the port is published to loopback alone.
      FORWARDED_ALLOW_IPS: "*"
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pw
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "pw"]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:

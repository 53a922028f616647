# cd docker && echo "SIMPAN_DB_PASSWORD=$(openssl rand -hex 24)" > .env
# docker compose up --build --scale worker=3
name: simpan

x-node: &node
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  cap_drop: [ALL]
  depends_on:
    postgres:
      condition: service_healthy

x-database: &database
  SIMPAN_DB_URL: jdbc:postgresql://postgres/simpan
  SIMPAN_DB_USER: simpan
  SIMPAN_DB_PASSWORD: ${SIMPAN_DB_PASSWORD:?Set it to a long random password, for example in docker/.env}

services:
  postgres:
    # The version of the image's pg_dump, so that `simpan backup` works.
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: simpan
      POSTGRES_PASSWORD: ${SIMPAN_DB_PASSWORD:?}
    volumes: [data:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=simpan]
      interval: 3s
      retries: 40

  # It runs no box, so it keeps all of Docker's defaults.
  server:
    <<: *node
    command: serve
    environment:
      <<: *database
      SIMPAN_SLOTS: "0"
      # Unset, a random one is printed in this service's log on the first start.
      SIMPAN_ADMIN_PASSWORD: ${SIMPAN_ADMIN_PASSWORD:-}
    ports: ["${SIMPAN_HOST:-127.0.0.1}:${SIMPAN_PORT:-8080}:8080"]
    security_opt: [no-new-privileges:true]

  worker:
    <<: *node
    command: worker
    environment:
      <<: *database
      # Each worker would otherwise take all of the host's cores.
      SIMPAN_SLOTS: ${SIMPAN_WORKER_SLOTS:-1}
    # Time to finish the submissions that it has begun.
    stop_grace_period: 130s
    security_opt:
      - no-new-privileges:true
      # Docker's own profile refuses to make namespaces, and to mount in them. This one allows that
      # and refuses the other dangerous calls. Inside a box, a far stricter filter applies.
      - seccomp=seccomp.json
      # Docker's AppArmor profile refuses every mount, also in a box's own namespace.
      # Ubuntu 24.04 in turn refuses user namespaces to what is unconfined, and needs a profile on the
      # host. `docker compose run --rm worker doctor` prints the command that loads it.
      - apparmor=${SIMPAN_APPARMOR:-unconfined}
      # The kernel gives a box its own /proc only while no part of the container's is covered.
      - systempaths=unconfined

volumes:
  data:

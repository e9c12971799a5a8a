name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install jsc, under the name that Ubuntu gives it
        run: sudo apt-get update && sudo apt-get install -y libjavascriptcoregtk-bin
      - name: Let the tests mount a small disk to fill
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run --all
      - run: npm run drills -- --short

  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run test:release
      - run: npm run test:release -- --git

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      PUBLIC_URL: http://localhost
    steps:
      - uses: actions/checkout@v4
      - name: The developer's stack
        run: |
          docker compose up --build --wait
          curl --fail --silent --output /dev/null http://localhost:3000/
          docker compose exec -T app playloft doctor
          docker compose down
      - name: The production example, which outlives either replica
        working-directory: deploy
        run: |
          printf 'JWT_SECRET=%s\nPOSTGRES_PASSWORD=%s\n' "$(openssl rand -hex 32)" "$(openssl rand -hex 16)" > .env
          docker compose up --build --wait
          curl --fail --silent --retry 10 --retry-all-errors http://localhost/readyz
          docker compose stop app-1
          curl --fail --silent --output /dev/null http://localhost/api/v1/games/list_games
      - if: failure()
        run: docker compose logs; docker compose -f deploy/compose.yml logs

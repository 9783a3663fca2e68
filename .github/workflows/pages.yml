name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # This image randomises 28 bits of an address. Debian 12's AddressSanitizer predates 32.
    runs-on: ubuntu-24.04
    # Debian 12 fixes the compilers' versions, and `npm test` installs what it lacks as root.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: .toolchain
          key: toolchain-${{ hashFiles('web/scripts/tools/**') }}
      - run: npm test
      - run: npm run test:long
        env:
          # Firefox will not start in a home folder that another user owns.
          HOME: /root
      - run: npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

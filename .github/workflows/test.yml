name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Debian's browsers and PostgreSQL, which Ubuntu packages otherwise.
    container:
      image: node:22-bookworm
      options: --init --ipc=host
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y --no-install-recommends python3-venv
      - run: .ci/run

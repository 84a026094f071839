name: Publish to Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    # A repository that has not switched Pages on publishes nothing, unless it is asked to.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - run: pip install --constraint constraints.txt .
      - run: puzzlebox export site --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          PUZZLEBOX_NAME: ${{ vars.PUZZLEBOX_NAME || 'Puzzlebox' }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

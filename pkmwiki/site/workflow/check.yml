# Checks the wiki and builds its site on every push.
#
# Set the repository variable PKMWIKI_SOURCE (Settings > Secrets and variables > Actions > Variables) to
# where pip can install pkmwiki from, such as git+https://github.com/OWNER/pkmwiki@TAG.
name: Wiki

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PKMWIKI_SOURCE: ${{ vars.PKMWIKI_SOURCE }}
  PKMWIKI_DIR: ${{ github.workspace }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install pkmwiki
        run: |
          if [ -z "$PKMWIKI_SOURCE" ]; then
            echo "::error::Set the repository variable PKMWIKI_SOURCE to pkmwiki's git URL, as git+https://..."
            exit 1
          fi
          pip install "$PKMWIKI_SOURCE"
      - name: Check the pages
        run: pkmwiki check
      # This site holds transcripts, so it is thrown away with the runner.
      - name: Build the site
        run: pkmwiki build --out "$RUNNER_TEMP/site"

  # Anyone can read the result. It holds only the pages marked `visibility: public`, and no transcripts.
  # This repository stays private. The built site goes to the gh-pages branch of a second, public one:
  # name it in the variable PKMWIKI_SITE_REPO, and put its deploy key in the secret PKMWIKI_SITE_KEY.
  publish-elsewhere:
    needs: check
    if: >-
      vars.PKMWIKI_SITE_REPO != '' && github.event_name != 'pull_request'
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Build the public site
        run: |
          pip install "$PKMWIKI_SOURCE"
          pkmwiki build --public --out "$RUNNER_TEMP/site"
      - uses: actions/checkout@v7
        with:
          repository: ${{ vars.PKMWIKI_SITE_REPO }}
          ssh-key: ${{ secrets.PKMWIKI_SITE_KEY }}
          path: .published
      # One commit with no history, so that a page which is no longer public is gone from the branch.
      - name: Push the built site
        working-directory: .published
        run: |
          git switch --orphan built-site
          cp -R "$RUNNER_TEMP/site/." .
          touch .nojekyll
          git add --all
          git -c user.name=pkmwiki -c user.email=pkmwiki@invalid commit --quiet --message "Publish the site"
          git push --force origin HEAD:refs/heads/gh-pages

  # Without PKMWIKI_SITE_REPO, this repository's own Pages are used, which takes a paid plan while it is private.
  # Under Settings > Pages, choose GitHub Actions as the source. Never make this repository public instead.
  publish:
    needs: check
    if: >-
      vars.PKMWIKI_SITE_REPO == '' && github.event_name != 'pull_request'
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Build the public site
        run: |
          pip install "$PKMWIKI_SOURCE"
          pkmwiki build --public --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v5

# Written once by `pkmwiki export mkdocs`. It is yours to change: a later export replaces only its own pages in docs/.
site_name: SITE_NAME
use_directory_urls: false

theme:
  name: material
  font: false  # so that no page asks another host for anything
  features: [content.code.copy, navigation.top]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: teal
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: teal

# The other pages are reached from these. Listing them all would make a large wiki very slow to build.
nav:
  - Home: index.md
  - Topics: topics.md
  - Entities: entities.md
  - Claims: claims.md
  - Playbooks: playbooks.md
  - Conversations: conversations.md
  - Notes: notes.md

validation:
  nav:
    omitted_files: ignore

# MkDocs would leave out a folder of notes with this name.
exclude_docs: |
  !/templates/

markdown_extensions:
  - attr_list
  - md_in_html
  - sane_lists
  - tables
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

extra_javascript:
  - pkmwiki-assets/maths.js

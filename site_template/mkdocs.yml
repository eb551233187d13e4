# The look of the Memory site. A wiki's own site_template/mkdocs.yml may set any of these keys, and `copyright`.
# Other MkDocs settings are ignored, because plugins, hooks and Markdown extensions run code.
theme:
  name: material
  custom_dir: overrides
  language: en
  favicon: assets/favicon.svg
  logo: assets/favicon.svg

extra_css:
  - assets/vendor/icons.css
  - assets/frame.css
  - assets/pages.css
  - assets/chat.css
  - assets/correct.css
  - assets/explore.css
  - assets/topics.css
  - assets/extra.css

# Rename, reorder or drop entries. One whose section is empty is left out.
nav:
  - Home: index.md
  - Topics: topics.md
  - Conversations: conversations.md
  - Entities: entities.md
  - Claims: claims.md
  - Playbooks: playbooks.md
  - Notes: notes.md
  - Graph: graph.md
  - Timeline: timeline.md
  - Needs a look: review.md
  - Ontology: ontology.md
  - Run history: runs.md

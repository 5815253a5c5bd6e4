site_name: Pattern reference
site_description: Pattern-classification papers, transcribed into plain Python
use_directory_urls: false  # so that the built site opens from a folder

theme:
  name: material
  font: false  # no request leaves the page
  features: [content.code.copy, navigation.tabs, navigation.top, toc.follow, toc.integrate]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Light}

extra_css: [style.css, pictures.css, lessons.css]
extra_javascript:
  - scripts/facts.js  # written by the hook
  - scripts/formulas.js
  - scripts/work.js
  - scripts/python.js
  - scripts/controls.js
  - scripts/examples.js
  - scripts/exercises.js
  - scripts/rows.js
  - scripts/player.js
  - scripts/saving.js
  - scripts/search.js
hooks: [reference/site/assets.py]
plugins: [search, autorefs]
watch: [reference]

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: true}
  - pymdownx.highlight: {pygments_lang_class: true}
  - pymdownx.superfences
  - pymdownx.arithmatex: {generic: true, inline_syntax: [dollar]}
  - reference.site.mathml:MathML
  - reference.site.listings:Listings
  - reference.site.pictures:Pictures
  - reference.site.players:Players

nav:
  - Start: index.md
  - Lessons:
      - Lernmatrix: lessons/lernmatrix.md
      - Gamma: lessons/gamma.md
      - Fuzzy min-max: lessons/fuzzy-min-max.md
      - Ranked modelling: lessons/ranked.md
      - glossary.md
  - Papers:
      - Lernmatrix: papers/lernmatrix.md
      - Gamma: papers/gamma.md
      - Fuzzy min-max: papers/fuzzy-min-max.md
      - Ranked modelling: papers/ranked.md
      - errata.md
      - decisions.md
      - citing.md
  - Fuzzy family:
      - The methods: papers/fuzzy-family.md
      - A study: reproduction/fuzzy-family.md
      - Speed: speed/fuzzy-family.md
      - Shortcuts: shortcuts/fuzzy-family.md
  - Use:
      - theorems.md
      - editing.md
      - traces.md
      - commands.md
      - defaults.md
      - data.md
      - study.md
      - python.md
      - changelog.md
  - Oracle:
      - oracle.md
      - contracts.md
      - peers.md
  - Reproduction:
      - reproduction.md
      - Lernmatrix: reproduction/lernmatrix.md
      - Gamma: reproduction/gamma.md
      - Fuzzy min-max: reproduction/fuzzy-min-max.md
      - Ranked modelling: reproduction/ranked.md
  - Speed:
      - speed.md
      - Lernmatrix: speed/lernmatrix.md
      - Gamma: speed/gamma.md
      - Fuzzy min-max: speed/fuzzy-min-max.md
      - Ranked modelling: speed/ranked.md
      - Shortcuts:
          - Lernmatrix: shortcuts/lernmatrix.md
          - Gamma: shortcuts/gamma.md
          - Fuzzy min-max: shortcuts/fuzzy-min-max.md
          - Ranked modelling: shortcuts/ranked.md
  - Develop:
      - tests.md
      - adding-a-paper.md

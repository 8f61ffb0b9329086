site_name: Hannan
site_description: No-regret online learning for Python
site_dir: build/site
# Each page is a file, so the site can also be read from a folder.
use_directory_urls: false

theme:
  name: material
  font: false # web fonts would come from another host
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.tabs
    - search.highlight
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            docstring_section_style: list
            filters: ["!^_"]
            inherited_members: true
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false
            line_length: 80

nav:
  - Start:
      - index.md
      - Reading and writing files: files.md
      - Starting fast: startup.md
      - Clusters: clusters.md
  - Forecasts:
      - Combining forecasts: forecasting.md
      - Tables and timing: forecasting/tables.md
      - Intervals: forecasting/intervals.md
      - The daily job: forecasting/daily.md
      - Hierarchies: forecasting/hierarchies.md
      - Quantiles and classes: forecasting/quantiles.md
      - Methods: forecasting/methods.md
      - Coming from opera: from-opera.md
  - Decisions:
      - Live decisions: live.md
      - Using a context: context.md
      - Live experiments: experiments.md
      - PostgreSQL: postgres.md
      - HTTP: serve.md
      - An experiment with curl: curl.md
      - Evaluating a log: evaluate.md
      - Routing: routing.md
      - Coming from Vowpal Wabbit: from-vowpal-wabbit.md
  - Research:
      - Simulations: simulate.md
      - Games: games.md
      - Extending Hannan: extending.md
      - Coming from River: from-river.md
  - Algorithms:
      - Choosing an algorithm: choosing.md
      - Experts: algorithms/experts.md
      - Convex losses: algorithms/convex.md
      - Multi-armed bandits: algorithms/arms.md
      - Linear bandits: algorithms/linear.md
      - Oracles and paths: algorithms/oracles-and-paths.md
      - Any polytope: algorithms/any-polytope.md
      - A Decider's methods: algorithms/decider.md
      - Contextual bandits: algorithms/contextual.md
      - Late feedback: algorithms/delay.md
      - Theorems and their tests: theorems.md
  - API:
      - api/index.md
      - api/forecasting.md
      - api/live.md
      - api/routing.md
      - api/games.md
      - api/simulation.md
      - api/environments.md
      - api/experts.md
      - api/convex.md
      - api/arms.md
      - api/linear.md
      - api/domains.md
      - api/common.md
      - api/compiled.md
  - Performance:
      - Overview: performance.md
      - Starting up: performance/startup.md
      - Forecasts: performance/forecasting.md
      - Live decisions: performance/live.md
      - The default method and experiments: performance/experiments.md
      - Contexts: performance/context.md
      - PostgreSQL: performance/fleet.md
      - The service: performance/service.md
      - Simulation and streaming: performance/simulate.md
      - Linear bandits and routing: performance/linear.md
      - Games: performance/games.md
  - Internals:
      - Architecture: architecture.md
      - Stored formats: formats.md
      - A Decider's file: formats/decider.md

# The rules are in rules_src/ and the written pages in docs/. The navigation is made from them.
site_name: Stepdice
site_description: Rules and exact odds for the Serenity RPG and Alpha Omega.
strict: true

theme:
  name: material
  font: false
  favicon: assets/icon.svg
  features:
    - navigation.instant
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Switch to light}

plugins:
  - stepdice

markdown_extensions:
  - attr_list
  - toc: {title: On this page, toc_depth: 2}

validation:
  absolute_links: warn
  anchors: warn
  unrecognized_links: warn

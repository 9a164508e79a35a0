# yaml-language-server: $schema=../../schemas/source-alpha-omega.json

# If you do not play this game, hide it by removing the # from these two lines.
# - id: game
#   hidden: true

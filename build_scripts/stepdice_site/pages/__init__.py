"""Pure functions from the site model to pages. Nothing here depends on MkDocs or on its theme."""

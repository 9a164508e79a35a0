"""The components and handlers that the builder and the play sheet share."""

"""The base exception of the build."""


class BuildError(Exception):
    """The message states the cause in full, so the CLI prints it without a traceback."""

"""Bundles scripts, styles and Python for the browser. Each step is cached by the hash of its inputs."""

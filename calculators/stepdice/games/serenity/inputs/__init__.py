"""The input schemas that several calculators share, and their conversion to actors and options.

Attribute names are released input keys, unless a field's spec gives a `key`.
Mechanics never import this package.
"""

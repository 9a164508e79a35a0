"""Field specs, the parser and the serializer: JSON to dataclasses and back. Knows no widget."""

"""The keys of an entry that only its page displays. They are not in rules.json."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from stepdice.rulebook.entries import Prose
from stepdice.schema.fields import FieldSpec, get_fields

MAX_EXAMPLE_COUNT = 10
MAX_STEP_COUNT = 100


@dataclass(frozen=True, kw_only=True)
class Narration:
    """`text` is displayed if every condition holds, and `fallback_text` if one does not."""

    text: Prose = ""
    conditions: Annotated[dict[str, Any], FieldSpec(key="when")] = field(default_factory=dict)  # by path
    fallback_text: Annotated[Prose, FieldSpec(key="otherwise")] = ""


@dataclass(frozen=True, kw_only=True)
class Example(Narration):
    calculator: str
    input: dict[str, Any]
    # Further calculations by name. Each replaces keys of `input`.
    variants: Annotated[dict[str, dict[str, Any]], FieldSpec(max_length=10)] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class FightStep(Narration):
    # Each is a command's name, or a mapping from that name to its fields.
    commands: Annotated[tuple[Any, ...], FieldSpec(key="do", max_length=50)] = ()
    faces: Annotated[tuple[int, ...], FieldSpec(key="dice")] = ()  # of each die that the commands roll


@dataclass(frozen=True, kw_only=True)
class Fight:
    encounter: dict[str, Any]
    steps: Annotated[tuple[FightStep, ...], FieldSpec(max_length=MAX_STEP_COUNT)]


@dataclass(frozen=True, kw_only=True)
class Annotations:
    examples: Annotated[tuple[Example, ...], FieldSpec(max_length=MAX_EXAMPLE_COUNT)] = ()
    fight: Fight | None = None
    edge_cases: Prose = ""
    source_note: Prose = ""


NO_ANNOTATIONS = Annotations()
ANNOTATION_KEYS = frozenset(annotation_field.key for annotation_field in get_fields(Annotations))
NOTE_KEYS = ("edge_cases", "source_note")
COMPUTED_KEYS = ("examples", "fight")

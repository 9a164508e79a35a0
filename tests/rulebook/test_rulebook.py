from dataclasses import dataclass

import pytest

from stepdice.errors import InputError
from stepdice.rulebook.declarations import Kind, Rows, Value
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import resolve_site_urls
from stepdice.schema.paths import get_at_path, join_path, set_at_path
from stepdice.ui.html import h


@dataclass(frozen=True)
class Priced:
    title: str
    cost: int


def build_rulebook(*entries):
    return Rulebook("test", [{"title": entry["id"].title(), "origin": "ruling"} | entry for entry in entries])


def test_overrides_do_not_mutate_site_rules():
    turns = Value("aim", "turns", int)
    rules = build_rulebook({"id": "aim", "values": {"turns": 3}})
    assert [
        rules.with_overrides({turns: 0})[turns],
        rules.with_overrides({turns: None})[turns],
        rules[turns],
    ] == [0, 3, 3]


def test_kind_is_indexed_by_id():
    rules = build_rulebook({"id": "club", "kind": "weapon", "values": {"cost": 2}}, {"id": "aim"})
    assert rules[Kind("weapon", Priced)] == {"club": Priced("Club", 2)}


def test_every_invalid_row_is_reported_with_its_path():
    rules = build_rulebook(
        {"id": "shop", "table": {"columns": {}, "rows": [{"title": "A"}, {"title": "B", "cost": "x"}]}}
    )
    with pytest.raises(InputError) as raised:
        rules[Rows("shop", Priced)]
    assert [issue.field for issue in raised.value.problems] == [
        "shop.table.rows.0.cost",
        "shop.table.rows.1.cost",
    ]


def test_set_at_path_does_not_mutate():
    state = {"list": [{"a": 1}, {"a": 2}]}
    assert set_at_path(state, "list.1.a", 3) == {"list": [{"a": 1}, {"a": 3}]}
    assert set_at_path(state, "list.0", None) == {"list": [{"a": 2}]}
    assert set_at_path(state, "list.2.a", 9) == set_at_path(state, "gone.deep", None) == state
    assert state == {"list": [{"a": 1}, {"a": 2}]}


def test_path_escapes_user_text():
    path = join_path("skills", "Dr. Who ~1")
    assert set_at_path({}, path, "d8") == {"skills": {"Dr. Who ~1": "d8"}}
    assert get_at_path(set_at_path({}, path, "d8"), path) == "d8"


def test_user_text_is_not_resolved_as_site_url():
    html = h("a", 'href="site:x/"', href="site:serenity/rolls/#botch")
    assert resolve_site_urls(html, "../", "index.html") == (
        '<a href="../serenity/rolls/index.html#botch">href=&quot;site:x/&quot;</a>'
    )

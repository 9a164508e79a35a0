"""A minimal document page, for tests of storage that need no game."""

from dataclasses import dataclass

from stepdice.rulebook.rulebook import Rulebook
from stepdice.storage.format import parse_save
from stepdice.storage.store import SaveType, get_key_kind
from stepdice.ui.components.results import render_headline
from stepdice.ui.dispatcher import Dispatcher
from stepdice.ui.pages import DocumentPage
from tests.support.page_driver import PageDriver


@dataclass(frozen=True)
class Damage:
    stun: int = 0
    wounds: int = 0


@dataclass(frozen=True)
class Ship:
    name: str = ""
    cargo: int = 0
    credits: int = 0
    damage: Damage = Damage()
    crew: tuple[str, ...] = ()


SHIP_PAGE = DocumentPage(
    title="Ship",
    description="",
    group="",
    input_type=Ship,
    example={},
    calculate=lambda rules, ship: ship,
    reply_type=Ship,
    render=lambda session: render_headline(session.get_latest_result(Ship).cargo, "tons"),
    save_type=SaveType("ship", "ship", summarize=lambda state: f"{state.get('cargo', 0)} tons"),
)


def open_ship_page(storage, url_fragment="", seed=None):
    return PageDriver(
        "", storage, url_fragment, Dispatcher("test.ship", SHIP_PAGE, Rulebook("test", []), "c"), seed
    )


def list_states(storage, kind="ship"):
    return sorted(
        (parse_save(text).items[0] for key, text in storage.items() if get_key_kind(key) == kind), key=str
    )


def copy_link(driver):
    return driver.click("Copy link").get_effect("copy")["text"]

import pytest

from stepdice.dice.chat import ChatTerm, format_chat_command

SHOT = [ChatTerm("Agility", (12, 2)), ChatTerm("Guns", (8,)), ChatTerm("Untrained", ())]


@pytest.mark.parametrize(
    ("tabletop", "expected"),
    [
        ("roll20", "/r 1d12[Agility]+1d2[Agility]+1d8[Guns]"),
        ("foundry", "/r 1d12[Agility]+1d2[Agility]+1d8[Guns] # Shoot"),
        ("avrae", "!r 1d12[Agility]+1d2[Agility]+1d8[Guns] for Shoot"),
    ],
)
def test_command_uses_tabletop_syntax(tabletop, expected):
    assert format_chat_command(tabletop, SHOT, "Shoot") == expected


@pytest.mark.parametrize(
    ("tabletop", "expected"),
    [
        ("roll20", "/r {1d6,3d1}kh1[Plot]"),
        ("foundry", "/r {1d6,3}kh1[Plot]"),
        ("avrae", "!r (1d6,3)kh1[Plot]"),
    ],
)
def test_command_includes_minimum(tabletop, expected):
    assert format_chat_command(tabletop, [ChatTerm("Plot", (6,), 3)]) == expected


def test_signs_are_ascii():
    assert format_chat_command("avrae", [ChatTerm("", (10,) * 5)], bonus=-3, multiplier=2) == "!r (5d10)*2-3"


def test_label_cannot_inject_commands():
    injected_text = "x]+100[@everyone\n/w gm <b> adv"
    assert format_chat_command("avrae", [ChatTerm(injected_text, (6,))], injected_text) == (
        "!r 1d6[x 100 everyone w gm b adv] for x 100 everyone w gm b"
    )

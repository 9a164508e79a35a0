import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stepdice.rulebook.entries import Entry, Table
from stepdice_site.compiler.prose_renderer import EMBED_PATTERN, Embed, ProseRenderer
from stepdice_site.html_text import extract_first_sentence
from stepdice_site.model.calculators import CalculatorTitles

COVER = Entry(
    id="cover",
    title="Cover & <walls>",
    origin="book",
    page="combat",
    values={"most": 1500},
    table=Table({"name": "Cover", "bonus": "Bonus"}, ({"name": "Very light", "bonus": 4},)),
)
AIM = Entry(
    id="aim", title="Aim", origin="book", values={"steps": 1, "less": -2, "die": "d4", "a": {"b": [5, 6]}}
)
SECRET = Entry(id="secret", title="Secret", origin="book", hidden=True)
ENTRIES = {"tiny": {entry.id: entry for entry in (COVER, AIM, SECRET)}}
COVER_LINK_TAG = '<a href="site:tiny/combat/#cover" data-rule="tiny/cover">'


def create_renderer():
    return ProseRenderer(ENTRIES, CalculatorTitles(), "tiny", AIM)


def render_paragraph(text):
    renderer = create_renderer()
    html = renderer.render_block(text).strip()
    assert not renderer.errors
    return html.removeprefix("<p>").removesuffix("</p>")


@pytest.mark.parametrize(
    ("text", "expected_html"),
    [
        ("[[cover]]", f"{COVER_LINK_TAG}Cover &amp; &lt;walls&gt;</a>"),
        ("[[tiny/cover|*d6* or {{steps}}]]", f"{COVER_LINK_TAG}<em>d6</em> or 1</a>"),
        ("[[secret]]", "Secret"),
        ("[[any-game.dice]]", '<a href="site:any-game/calculators/dice/">Any dice</a>'),
        ("`[[cover]] d1 {{steps}}`", "<code>[[cover]] d1 1</code>"),
        ("{{steps}} {{steps:+}} {{less}} {{a.b.1}} {{a.b}}", "1 +1 −2 6 5, 6"),
        ("{{cover.most}} {{cover.rows.very-light.bonus:+}} {{cover.rows.0.bonus}}", "1,500 +4 4"),
        ("{{cover.rows.0.bonus:cover}}, {{steps:cover}}", "Very light (4), 1"),
        ("<script>x</script> ![a](b)", '&lt;script&gt;x&lt;/script&gt; !<a href="b">a</a>'),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
        ("# Big", "<h3>Big</h3>"),
    ],
)
def test_links_placeholders_and_markup_are_rendered(text, expected_html):
    assert render_paragraph(text) == expected_html


def test_placeholder_format_must_name_a_table():
    renderer = create_renderer()
    renderer.render_block("{{steps:aim}}")
    assert renderer.errors == [("{{steps:aim}}", "expected + or the id of an entry with a table, not “aim”")]


@pytest.mark.parametrize(
    ("text", "expected_dice"),
    [
        ("d12+d2, D12 + D4.", ["d12+d2", "d12+d4"]),
        ("6d4+2d6, 5d10 × 2 and 2d6−1", ["2d6+6d4", "5d10*2", "2d6-1"]),
        ("d2-d6, d8 + 2 steps, {{die}}", ["d2", "d6", "d8", "d4"]),
        ("2nd6, R2d2x, and4, d", []),
    ],
)
def test_dice_notation_is_marked_up(text, expected_dice):
    assert re.findall(r'data-dice="([^"]*)"', render_paragraph(text)) == expected_dice


def test_calculator_directive_renders_an_empty_embed():
    html = render_paragraph("Before\n::calculator tiny.aim {name: '\"<b>', n: 3}")
    assert Embed.from_match(EMBED_PATTERN.search(html)) == ("tiny.aim", {"name": '"<b>', "n": 3})
    assert extract_first_sentence(html) == "Before"


_TOKENS = [
    "[[",
    "]]",
    "cover",
    "|",
    "{{",
    "}}",
    "steps",
    ".",
    "<x",
    ">",
    '"',
    "`",
    "d6",
    "\n",
    "[",
    "](",
    ")",
    " ",
    "*",
]


@given(st.lists(st.sampled_from([*_TOKENS, "\n::calculator "]), max_size=14).map("".join))
def test_prose_cannot_inject_a_tag(text):
    assert "<x" not in create_renderer().render_inline(text)
    assert "<x" not in create_renderer().render_block(text)


@given(st.text("ad6 ,.:;'/()×+%-_*&\\", min_size=1, max_size=8))
def test_inline_fast_path_matches_the_parser(text):
    renderer = create_renderer()
    assert f"<p>{renderer.render_inline(f'x {text} x')}</p>\n" == renderer.render_block(f"x {text} x")


@pytest.mark.parametrize("link", ["[[cover|it]]", "[[cover\\|it]]"])
def test_link_pipe_does_not_end_a_table_cell(link):
    assert f"<td>{COVER_LINK_TAG}it</a></td>\n<td>b</td>" in render_paragraph(
        f"| A | B |\n|---|---|\n| {link} | b |"
    )
    assert render_paragraph(f"{link} | no table") == f"{COVER_LINK_TAG}it</a> | no table"

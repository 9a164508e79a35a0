import pytest
from markdown import markdown

from stepdice_site.markdown_pages import RuleSyntaxExtension, parse_page_metadata
from stepdice_site.sources import SourceError
from tests.support.rule_sources import load_tiny_site

AIM_LINK_TAG = '<a href="site:tiny/basics/#aim" data-rule="tiny/aim">'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return load_tiny_site(
        tmp_path_factory.mktemp("rules"), "- {id: aim, title: Aim, origin: book, values: {most_turns: 3}}"
    )


def render_markdown(site, text):
    extension = RuleSyntaxExtension()
    extension.start_page(site)
    return markdown(text, extensions=["fenced_code", "tables", extension]), [
        error.message for error in extension.renderer.errors
    ]


def test_links_and_placeholders_are_resolved(site):
    html, errors = render_markdown(
        site, "[[tiny/aim]] {{tiny/aim.most_turns:+}}\n\n| A |\n|---|\n| [[tiny/aim\\|it]] |"
    )
    assert f"<p>{AIM_LINK_TAG}Aim</a> +3</p>" in html
    assert f"<td>{AIM_LINK_TAG}it</a></td>" in html
    assert not errors


def test_link_pipe_does_not_end_a_table_cell(site):
    html, errors = render_markdown(site, "| A | B |\n|---|---|\n| [[tiny/aim|it]] | `[[a|b]]` |")
    assert f"<td>{AIM_LINK_TAG}it</a></td>\n<td><code>[[a|b]]</code></td>" in html
    assert not errors


def test_each_embed_has_its_own_id_and_preset(site):
    html, errors = render_markdown(
        site, "One\n::calculator any-game.dice {dice: d4}\n::calculator any-game.dice"
    )
    assert html.startswith('<p>One</p>\n<section class="sd-calculator" id="calculator_0"')
    assert html.index("with 1d4") < html.index('id="calculator_1"') < html.index("with 2d6")
    assert not errors


def test_code_is_not_processed(site):
    html, errors = render_markdown(site, "`[[nothing]]`\n\n```\n::calculator none\n{{a/b.c}}\n```")
    assert "[[nothing]]" in html and "::calculator none\n{{a/b.c}}" in html
    assert not errors


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("[[aim]]", "expected [[game/id]]"),
        ("{{tiny/aim.most}}", "expected one of most_turns"),
        ("::calculator tiny.aim", "there is no calculator"),
        ("::calculator any-game.dice {dice: 7}", "bad preset"),
    ],
)
def test_errors_are_reported(site, text, expected_message):
    (message,) = render_markdown(site, text)[1]
    assert expected_message in message


def test_metadata_comes_from_front_matter_and_text(site):
    page = parse_page_metadata(
        site, "guides/aim.md", "---\ngame: tiny\norder: 5\n---\n# On `aim`\n\nTake\n[[tiny/aim]]. More."
    )
    assert (page.path, page.title, page.description) == ("guides/aim/", "On aim", "Take Aim.")
    assert (page.menu_heading, page.order) == ("Tiny", 5)


def test_unknown_game_in_front_matter_is_an_error(site):
    with pytest.raises(SourceError, match=r"a\.md:3: expected one of tiny"):
        parse_page_metadata(site, "a.md", "---\norder: 1\ngame: tinny\n---\n# A")

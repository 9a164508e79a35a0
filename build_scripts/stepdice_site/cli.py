"""The `stepdice` command. Each subcommand imports its own modules, so that `calc` starts quickly."""

import argparse
import gc
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from stepdice_site.errors import BuildError
from stepdice_site.project import find_project_directory, get_house_directory


def _run_build(arguments: argparse.Namespace) -> int:
    from stepdice_site.builder import build_site

    build_site(arguments.project, arguments.out, arguments.site_url, is_offline=arguments.offline)
    print(f"Built the site in {arguments.out}")
    return 0


def _run_serve(arguments: argparse.Namespace) -> int:
    from stepdice_site.dev_server import serve_site

    serve_site(arguments.project, arguments.host, arguments.port)
    return 0


def _run_check(arguments: argparse.Namespace) -> int:
    from stepdice_site.sources import checked

    games = checked(get_house_directory(arguments.project))["games"]
    print(f"No mistakes in {sum(map(len, games.values())):,} entries of {', '.join(games)}.")
    return 0


def _run_calc(arguments: argparse.Namespace) -> int:
    from stepdice import Library
    from stepdice.json_lines import handle_request_line
    from stepdice_site.sources import checked

    house_directory = get_house_directory(arguments.project)
    library = Library(checked(house_directory)) if house_directory else None
    has_error = False
    for line in sys.stdin.buffer:
        if text := line.decode("utf-8-sig", "replace").strip():
            reply = handle_request_line(text, library)
            has_error |= "error" in reply
            print(json.dumps(reply), flush=True)
    return int(has_error)


def _run_rule(arguments: argparse.Namespace) -> int:
    from stepdice_site.compiler.rule_export import export_rule

    print(export_rule(" ".join(arguments.name), get_house_directory(arguments.project)), end="")
    return 0


def _run_new(arguments: argparse.Namespace) -> int:
    from stepdice_site.scaffold import create_project

    print(create_project(arguments.directory))
    return 0


def _resolve_project(directory: Path | None) -> Path | None:
    """`directory` is the value of --project. Without it, the working directory need not be a project."""
    project_directory = find_project_directory(directory or Path())
    if directory and not project_directory:
        raise BuildError(f"{directory} is not a group's project. `stepdice new` makes one.")
    return project_directory


def _parse_site_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^/?#\s]+[^?#\s]*", text.strip(), re.IGNORECASE):
        raise argparse.ArgumentTypeError(
            f"expected an address such as https://name.github.io/site/, not “{text}”"
        )
    return text.strip()


def _parse_port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"expected a port from 1 to 65535, not “{text}”")
    return int(text)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="stepdice", description="Rules and calculators as a static site.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def add_command(
        name: str, handler: Callable[[argparse.Namespace], int], description: str
    ) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(name, help=description, description=description)
        subparser.set_defaults(handler=handler)
        if handler is not _run_new:
            subparser.add_argument(
                "--project",
                type=Path,
                metavar="DIR",
                help="a group's project (default: this folder, if it is one)",
            )
        return subparser

    build = add_command("build", _run_build, "Build the site into a folder.")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")
    build.add_argument(
        "--site-url", type=_parse_site_url, metavar="URL", help="the address that the site is published at"
    )
    build.add_argument("--offline", action="store_true", help="make a copy that opens from a disk")
    serve = add_command("serve", _run_serve, "Serve the site, and rebuild it on each edit.")
    serve.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    serve.add_argument("--port", type=_parse_port, default=8000, help="default: 8000")
    add_command("check", _run_check, "List every mistake in the rule sources.")
    rule = add_command(
        "rule", _run_rule, "Show a rule's source, with the values that a house rule can change."
    )
    rule.add_argument("name", nargs="+", metavar="NAME", help="its id or title")
    add_command(
        "calc", _run_calc, 'Answer JSON Lines of {"calculator": ..., "input": ...} from standard input.'
    )
    new = add_command("new", _run_new, "Start a group's own site.")
    new.add_argument("directory", type=Path, metavar="DIR")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args((sys.argv[1:] if argv is None else argv) or ["--help"])
    try:
        if "project" in arguments:
            arguments.project = _resolve_project(arguments.project)
        exit_code: int = arguments.handler(arguments)
    except BrokenPipeError:
        return 1
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return exit_code


def run_program() -> NoReturn:
    """Run `main` as a process. A build's objects are long-lived, so it skips most collection and teardown."""
    gc.set_threshold(1_000_000)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # like rule sources, in any locale
    if sys.argv[1:2] == ["build"]:
        from stepdice_site.bytecode_cache import enable_bytecode_cache

        with suppress(OSError):  # the build itself reports an unusable cache directory
            enable_bytecode_cache()
    exit_code = main()
    with suppress(BrokenPipeError):
        sys.stdout.flush()
    os._exit(exit_code)

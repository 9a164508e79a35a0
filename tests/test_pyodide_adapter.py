"""Fails when a Pyodide upgrade changes an interface that calculators/host/pyodide/adapter.js depends on.

tests/browser/test_loading.py tests the behavior. These tests name the hook that changed.
"""

import re

import pytest

from stepdice_site.bundle.pyodide import locate_pyodide

LOADER = "pyodide.mjs"
RUNTIME = "pyodide.asm.mjs"

HOOKS = {
    "_loadSnapshot accepts an ArrayBuffer": (LOADER, r"await \w+\._loadSnapshot,\w+=ArrayBuffer\.isView"),
    "_makeSnapshot enables snapshots": (RUNTIME, r"API\.config\._makeSnapshot"),
    "makeMemorySnapshot exists": (RUNTIME, r"static makeMemorySnapshot\("),
    "a snapshot is copied into memory that has not been grown": (
        RUNTIME,
        r"JSON\.parse\(\w+\);return Module\.HEAP8\.set\(",
    ),
    "the instance exports its memory": (RUNTIME, r'wasmMemory=wasmExports\["memory"\]'),
    "fsInit is awaited with the file system": (LOADER, r'"fsInitHook"\);try\{await \w+\(\w+\.FS'),
    "assets are read through the global fetch": (LOADER, r"new URL\(\w+,location\);return\{response:fetch\("),
    "the library's URL ends in .zip": (LOADER, r'indexURL\+"python_stdlib\.zip"'),
    "the interpreter is instantiated by streaming": (LOADER, r"await WebAssembly\.instantiateStreaming\("),
    "the error marker falls back after a CompileError": (
        LOADER,
        r"await WebAssembly\.compile\(.{0,100}instanceof WebAssembly\.CompileError\)return",
    ),
    "the call trampoline falls back after an error": (
        RUNTIME,
        r"getWasmTrampolineModule\(\)\}catch\(e\)\{return 0\}",
    ),
}


@pytest.mark.parametrize("hook", HOOKS)
def test_pyodide_source_still_has_hook(hook):
    file_name, pattern = HOOKS[hook]
    has_hook = bool(re.search(pattern, (locate_pyodide() / file_name).read_text("utf-8")))
    assert has_hook, f"{file_name} no longer matches {pattern}; review adapter.js"

"""Runs a program many times in one interpreter, each time as if it had just started."""

import ast
import atexit
import builtins
import gc
import json
import os
import sys
import traceback

import stand_ins
from gamedp_launch import launch

SOURCE = "program.py"
BUILTINS = dict(vars(builtins))


def failure_of(error: BaseException) -> dict:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == SOURCE]
    is_syntax = isinstance(error, SyntaxError) and error.filename == SOURCE
    return {
        "text": f"{type(error).__name__}: {error.msg if is_syntax else error}"[:300],
        "line": error.lineno if is_syntax else lines[-1] if lines else None,
    }


def check(source: str) -> str:
    try:
        compile(source, SOURCE, "exec")
    except (SyntaxError, ValueError) as error:
        return json.dumps({"failure": failure_of(error)})
    return "{}"


def open_streams() -> None:
    for number, path in enumerate(["/tmp/input", "/dev/stdout", "/dev/null"]):
        opened = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", closefd=False)


def close_streams() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        try:
            stream.close()
        except (OSError, ValueError, AttributeError):
            continue
    sys.stdin = sys.stdout = sys.stderr = None
    gc.collect()


def run(source: str, plan: str, variable: str) -> str:
    open_streams()
    os.environ.update([variable.split("=")])
    main = sys.modules["__main__"] = type(sys)("__main__")
    result = {}
    stand_ins.Recursion.allow(1000, 1)
    try:
        launch(stand_ins.without_nested_calls(ast.parse(source)), SOURCE, json.loads(plan), vars(main))
    except SystemExit as leaving:
        if leaving.code:
            result["failure"] = failure_of(leaving)
    except BaseException as error:
        result["failure"] = failure_of(error)
    stand_ins.Recursion.allow(1000, 1)
    atexit._run_exitfuncs()
    vars(builtins).update(BUILTINS)
    # Files that the program left open are flushed as they are freed.
    vars(main).clear()
    close_streams()
    return json.dumps(result)


stand_ins.install()
# The collector then looks only at what programs make.
gc.freeze()

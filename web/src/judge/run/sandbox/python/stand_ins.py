"""Makes this Python, with its 32 bits and the browser's small stack, behave as a judge's does."""

import array
import ast
import bisect
import collections
import functools
import os
import sys
import threading

from gamedp_probe import recursive_among

CacheInfo = collections.namedtuple("CacheInfo", "hits misses maxsize currsize")
set_true_limit = sys.setrecursionlimit
NativeArray = array.array
MISSING = object()


class Recursion:
    """The program's own limit. Our cache takes a frame a call, which must not count against it."""

    limit = 1000
    frames_per_call = 1

    @classmethod
    def allow(cls, limit, frames_per_call=None):
        cls.limit, cls.frames_per_call = limit, frames_per_call or cls.frames_per_call
        # The harness has a few frames beneath the program.
        set_true_limit(min(limit * cls.frames_per_call + 10, 2**31 - 1))


def memoised(function, maxsize):
    """Like functools.lru_cache, whose C code would use up the browser's stack."""
    Recursion.allow(Recursion.limit, 2)
    memo = {}
    hits = misses = 0

    @functools.wraps(function)
    def recall(*arguments, **named):
        nonlocal hits, misses
        key = (*arguments, *named.items()) if named else arguments
        value = memo.get(key, MISSING)
        if value is MISSING:
            misses += 1
            value = memo[key] = function(*arguments, **named)
            if maxsize is not None and len(memo) > maxsize:
                del memo[next(iter(memo))]
        else:
            hits += 1
            if maxsize is not None:
                memo[key] = memo.pop(key)
        return value

    def cache_clear():
        nonlocal hits, misses
        memo.clear()
        hits = misses = 0

    recall.cache_clear = cache_clear
    recall.cache_info = lambda: CacheInfo(hits, misses, maxsize, len(memo))
    recall.cache_parameters = lambda: {"maxsize": maxsize, "typed": False}
    return recall


def lru_cache(maxsize=128, typed=False):
    if callable(maxsize):
        return memoised(maxsize, 128)
    return lambda function: memoised(function, maxsize)


def on_long_ranges(native, goes_right):
    """A range of more than 2^31 numbers has no length here, so it is searched by hand."""

    def search(items, wanted, lo=0, hi=None, *, key=None):
        if not isinstance(items, range):
            return native(items, wanted, lo, hi, key=key)
        if hi is None:
            hi = items.index(items[-1]) + 1 if items else 0
        while lo < hi:
            middle = (lo + hi) // 2
            if goes_right(key(items[middle]) if key else items[middle], wanted):
                lo = middle + 1
            else:
                hi = middle
        return lo

    return search


class WideArray(NativeArray):
    def __new__(cls, code, *items):
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(code, code), *items)


def leave_at_once(status):
    """As on a judge, what has not been flushed is lost."""
    os.dup2(os.open("/dev/null", os.O_WRONLY), 1)
    raise SystemExit(status)


def without_nested_calls(tree):
    """`max(f(x) for …)` calls back from C, and so is on the browser's stack. With a list it is not."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    recursive = recursive_among(functions)
    eager = {"max", "min", "sum", "set", "sorted"} - {function.name for function in functions}
    for call in (node for function in functions if function.name in recursive for node in ast.walk(function)):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in eager and call.args:
            if isinstance(first := call.args[0], ast.GeneratorExp):
                call.args[0] = ast.copy_location(ast.ListComp(first.elt, first.generators), first)
    return tree


def install():
    functools.cache = lru_cache(None)
    functools.lru_cache = lru_cache
    sys.setrecursionlimit = Recursion.allow
    sys.getrecursionlimit = lambda: Recursion.limit
    sys.maxsize = 2**63 - 1
    array.array = WideArray
    bisect.bisect_left = on_long_ranges(bisect.bisect_left, lambda item, wanted: item < wanted)
    bisect.bisect_right = on_long_ranges(bisect.bisect_right, lambda item, wanted: not wanted < item)
    bisect.bisect = bisect.bisect_right
    os._exit = leave_at_once
    os.remove("/dev/stdin")
    os.symlink("/tmp/input", "/dev/stdin")
    # There are no threads here, and programs start one only to get a larger stack.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None

"""Watches a program's calls and arrays, and writes the lines that `trace.ts` reads."""

import array
import ast
import collections
import functools
import os
import sys

MOST_ENTRIES = 300_000
MOST_CALLS = 100_000
DEEPEST = 1500
MOST_REENTRIES = 200
MOST_INDICES = 5
LISTS = (list, tuple, bytearray, array.array, collections.deque)


def recursive_among(functions):
    """The names of the functions that can come to call themselves."""
    callees = collections.defaultdict(set)
    for function in functions:
        for node in ast.walk(function):
            if isinstance(node, ast.Call):
                callees[function.name].add(getattr(node.func, "id", getattr(node.func, "attr", None)))
    recursive = set()
    for function in functions:
        reached, pending = set(), [function.name]
        while pending:
            new = callees[pending.pop()] - reached
            reached |= new
            pending += new
        if function.name in reached:
            recursive.add(function.name)
    return recursive


def add_hooks(tree):
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    recursive = recursive_among(functions)
    for function in functions:

        def placed(text):
            statement = ast.parse(text).body[0]
            for node in ast.walk(statement):
                ast.copy_location(node, function)
            return statement

        if function.name in recursive:
            # Above a cache, so as to see the calls that it answers too.
            binders = [getattr(node, "id", "") in ("staticmethod", "classmethod") for node in function.decorator_list]
            function.decorator_list.insert(sum(binders), placed("_gamedp_probe.watch").value)
        keep = placed(f"try: pass\nfinally: _gamedp_probe.scopes[{function.lineno}] = _gamedp_probe.locals()")
        keep.body, function.body = function.body, [keep]


def is_key(key):
    if isinstance(key, tuple):
        return all(isinstance(part, int) for part in key)
    return isinstance(key, int) or isinstance(key, str) and key.isprintable()


class Record:
    """All the calls of one function with the same integer arguments."""

    __slots__ = ("value", "runs", "made", "is_steady", "on_stack")

    def __init__(self):
        self.value, self.runs, self.made, self.is_steady, self.on_stack = None, 0, None, True, 0


class Probe:
    locals = locals

    def __init__(self, tree, names):
        # With no reach, the run is for its calls, and ends when it has shown enough.
        self.reach = int(os.environ["GAMEDP_REACH"])
        self.names = names
        self.scopes = {}
        self.records = collections.defaultdict(Record)
        self.stack = []
        self.calls = 0
        self.is_runaway = False
        self.is_finished = False
        names["_gamedp_probe"] = self
        add_hooks(tree)

    def watch(self, function):
        @functools.wraps(function)
        def watched(*arguments, **named):
            call = (function.__name__, *[one for one in (*arguments, *named.values()) if isinstance(one, int)])
            if len(call) == 1:
                return function(*arguments, **named)
            record, made = self.enter(call)
            try:
                value = function(*arguments, **named)
            finally:
                self.stack.pop()
                record.on_stack -= 1
            if len(made) > 1:
                record.is_steady &= record.runs == 0 or (record.made, record.value) == (made, value)
                record.runs, record.made = record.runs + 1, None if self.reach else made
            record.value = value
            return value

        for name in ("cache_clear", "cache_info"):
            if hasattr(function, name):
                setattr(watched, name, getattr(function, name))
        return watched

    def enter(self, call):
        record, made = self.records[call], []
        if self.stack:
            self.stack[-1][1].append(call)
        self.stack.append((call, made))
        record.on_stack += 1
        self.calls += 1
        # Our own frames must not use up the program's allowance.
        if sys.getrecursionlimit() < 4 * len(self.stack) + 1000:
            sys.setrecursionlimit(8 * len(self.stack) + 1000)
        self.is_runaway = record.on_stack > MOST_REENTRIES or len(self.stack) > DEEPEST
        if not self.reach and (self.is_runaway or self.calls > MOST_CALLS):
            self.finish()
            os._exit(0)
        return record, made

    def entries(self, kind, name, item, depth=0):
        if isinstance(item, (int, float)):
            yield f"{kind}\t{name}\t{int(item) if item % 1 == 0 and not isinstance(item, bool) else item}"
        elif depth < MOST_INDICES and isinstance(item, dict):
            for key, inner in item.items():
                if is_key(key):
                    index = repr(key)[1:-1] if isinstance(key, tuple) else repr(key)
                    yield from self.entries("keyed", f"{name}[{index}]", inner, depth + 1)
        elif depth < MOST_INDICES and isinstance(item, LISTS):
            for index, inner in zip(range(self.reach), item):
                yield from self.entries(kind, f"{name}[{index}]", inner, depth + 1)

    def variables(self):
        found = {}
        for scope in (self.names, *self.scopes.values()):
            for name, item in scope.items():
                if type(item).__module__ in ("__main__", "solution") and hasattr(item, "__dict__"):
                    members = {**vars(type(item)), **vars(item)}
                    found.update((f"{name}.{member}", value) for member, value in members.items())
                elif isinstance(item, (dict, *LISTS)) and item is not vars(sys).get(name):
                    found[name] = item
        return {name: item for name, item in found.items() if "__" not in name and isinstance(item, (dict, *LISTS))}

    def lines(self):
        def spelled(call):
            return f"{call[0]}({', '.join(map(str, call[1:]))})"

        if self.is_runaway and not self.reach:
            yield from (f"stack\t{spelled(call)}" for call, _ in self.stack)
        for call, record in self.records.items():
            is_repeated = record.is_steady and record.runs > 1 and self.calls > MOST_CALLS
            if is_repeated and not self.reach:
                yield f"again\t{spelled(call)}\t{record.runs}"
            if len(self.records) < MOST_ENTRIES if self.reach else is_repeated:
                yield from self.entries("call", spelled(call), record.value)
        for name, item in self.variables().items() if self.reach else ():
            if isinstance(item, list) and len(item) > 1 and isinstance(item[0], list) and item[0] is item[-1]:
                yield f"shared\t{name}"
            lines = [line for _, line in zip(range(MOST_ENTRIES), self.entries("array", name, item))]
            if len(lines) < MOST_ENTRIES:
                yield from lines

    def finish(self):
        if not self.is_finished:
            self.is_finished = True
            with open("gamedp.trace", "w", encoding="utf-8") as trace:
                trace.writelines(line + "\n" for line in self.lines())

"""Calls a function with the JSON values on standard input, and prints what it returns."""

import builtins
import importlib
import json
import os
import sys
from collections import deque
from collections.abc import Iterable
from typing import Any, NoReturn, Optional

# What LeetCode imports unasked, both as modules and with a star.
LEETCODE_MODULES = "typing string re collections heapq bisect copy math random itertools functools operator"


class TreeNode:
    def __init__(self, val: Any = 0, left: Optional["TreeNode"] = None, right: Optional["TreeNode"] = None) -> None:
        self.val, self.left, self.right = val, left, right


class ListNode:
    def __init__(self, val: Any = 0, next: Optional["ListNode"] = None) -> None:
        self.val, self.next = val, next


def supply_imports() -> None:
    names: dict[str, Any] = {"TreeNode": TreeNode, "ListNode": ListNode, "sys": sys}
    for name in LEETCODE_MODULES.split():
        module = importlib.import_module(name)
        names.update({key: getattr(module, key) for key in getattr(module, "__all__", dir(module))})
        names[name] = module
    names["Counter"], names["OrderedDict"] = names["collections"].Counter, names["collections"].OrderedDict
    for name, value in names.items():
        if not hasattr(builtins, name):
            setattr(builtins, name, value)


def make_tree(values: list[Any], node_type: Any) -> Any:
    nodes = [None if value is None else node_type(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def make_list(values: list[Any], node_type: Any) -> Any:
    if values and isinstance(values[0], list):
        return [make_list(inner, node_type) for inner in values]
    head = None
    for value in reversed(values):
        node = node_type(value)
        node.next, head = head, node
    return head


def plain(value: Any) -> Any:
    """Turns what json cannot write into what it can."""
    values: list[Any] = []
    seen: set[int] = set()
    if hasattr(value, "left") and hasattr(value, "val"):
        queue = deque([value])
        while queue:
            node = queue.popleft()
            values.append(None if node is None else node.val)
            if node is not None:
                visit(node, seen)
                queue += node.left, node.right
        while values[-1] is None:
            values.pop()
        return values
    if hasattr(value, "next") and hasattr(value, "val"):
        while value is not None:
            visit(value, seen)
            values.append(value.val)
            value = value.next
        return values
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)


def visit(node: Any, seen: set[int]) -> None:
    if id(node) in seen:
        raise ValueError("the returned nodes have a cycle")
    seen.add(id(node))


def misfit(why: str) -> NoReturn:
    os.write(1, f"\x1emisfit {why}\n".encode())
    os._exit(0)


def check_arity(function: Any, name: str, count: int) -> None:
    code = getattr(function, "__code__", None)
    takes_any_number = 0x04
    if code is None or code.co_flags & takes_any_number:
        return
    names = code.co_varnames[hasattr(function, "__self__") : code.co_argcount]
    if not len(names) - len(function.__defaults__ or ()) <= count <= len(names):
        misfit(f"{name}({', '.join(names)}) takes {len(names)} arguments, and the call passes {count}")


def call(namespace: dict[str, Any], name: str, nodes: list[str]) -> None:
    owner = namespace.get("Solution")
    function = getattr(owner(), name) if owner and hasattr(owner, name) else namespace.get(name)
    if not callable(function):
        misfit(f"{name} is neither at the top level nor a method of Solution")
    arguments = [json.loads(line) for line in sys.stdin.buffer.read().splitlines()]
    check_arity(function, name, len(arguments))
    annotations = getattr(function, "__annotations__", {})
    for i, form in enumerate(nodes):
        if form == "tree":
            arguments[i] = make_tree(arguments[i], namespace.get("TreeNode", TreeNode))
        elif form == "linked":
            arguments[i] = make_list(arguments[i], namespace.get("ListNode", ListNode))

    if name != "solution":
        sys.setrecursionlimit(550_000)  # as on LeetCode
    result = function(*arguments)
    is_void = annotations.get("return", "") in (None, "None") or ":rtype: None" in (function.__doc__ or "")
    if is_void and result is None and arguments:
        result = arguments[0]
    if result is None and name != "solution":
        result = []  # as LeetCode writes a tree or a list with no nodes
    text = json.dumps(result, default=plain, ensure_ascii=False, separators=(",", ":"))
    sys.stdout.flush()
    with open(1, "wb", closefd=False) as out:
        out.write(f"\x1ereturned {text}\n".encode(errors="replace"))


if os.environ.get("SHARKFUZZ_LEETCODE"):
    supply_imports()

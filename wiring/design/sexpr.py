"""Reads and writes KiCad's S-expressions. A string keeps its quotes, so it is written back as it was read."""

import json
import re
from typing import Any

Node = list[Any]


def parse(text: str) -> Node:
    stack: list[Node] = [[]]
    for token in re.findall(r'"(?:[^"\\]|\\.)*"|[()]|[^\s()]+', text):
        if token == "(":
            stack.append([])
        elif token == ")":
            stack[-2].append(stack[-1])
            stack.pop()
        else:
            stack[-1].append(token)
    root: Node = stack[0][0]
    return root


def write(node: Node) -> str:
    return f"({' '.join(write(each) if isinstance(each, list) else each for each in node)})"


def children(node: Node, name: str) -> list[Node]:
    return [each for each in node if isinstance(each, list) and each[0] == name]


def child(node: Node, name: str) -> Node:
    return children(node, name)[0]


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)

"""Lists the public names of the package in a folder, with their arguments: snapshot.py FOLDER > names.json."""

import ast
import json
import sys
from pathlib import Path


def public(body):
    names = {}
    for node in body:
        if isinstance(node, ast.FunctionDef):
            arguments = node.args
            plain = [argument.arg for argument in arguments.posonlyargs + arguments.args]
            optional = plain[len(plain) - len(arguments.defaults) :] + [
                argument.arg
                for argument, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
                if default
            ]
            keywords = [argument.arg for argument in arguments.kwonlyargs]
            decorated = {ast.unparse(decorator) for decorator in node.decorator_list} - {
                "staticmethod",
                "piece",
                "contextmanager",
            }
            names[node.name] = None if decorated else [plain, keywords, optional]
        elif isinstance(node, ast.ClassDef):
            fields = [inner for inner in node.body if isinstance(inner, ast.AnnAssign)]
            names[node.name] = public(node.body)
            if fields and any(ast.unparse(base) in ("Struct", "NamedTuple") for base in node.bases):
                names[node.name]["()"] = [
                    [f.target.id for f in fields if "ClassVar" not in ast.unparse(f)],
                    [],
                    [f.target.id for f in fields if f.value],
                ]
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in ast.walk(node.targets[0] if isinstance(node, ast.Assign) else node.target):
                if isinstance(target, ast.Name):
                    names[target.id] = None
    return {name: shape for name, shape in names.items() if not name.startswith("_") or name == "__init__"}


if __name__ == "__main__":
    root = Path(sys.argv[1])
    modules = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): public(
            ast.parse(path.read_text()).body
        )
        for path in sorted(root.glob("cabinet/**/*.py"))
        if path.stem != "__main__"
    }
    print(json.dumps(modules, separators=(",", ":")))

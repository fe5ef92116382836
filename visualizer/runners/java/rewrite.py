"""Inserts probes into Java source. No line number moves, and nothing is evaluated twice but plain names."""

import json
import re
from collections.abc import Iterator

import tree_sitter_java
from tree_sitter import Language, Node, Parser

P = "mazestep.Probe"
JAVA = Language(tree_sitter_java.language())
TYPES = ("class_declaration", "record_declaration", "enum_declaration", "interface_declaration")
LOOPS = ("while_statement", "for_statement", "enhanced_for_statement", "do_statement")
CONTAINERS = re.compile(
    r"\b(?:Array|Linked|Priority|Hash|Tree|Blocking|Concurrent)*(Queue|Deque|List|Stack|Vector|Set|Map)\b"
)
ADDING = {"add", "offer", "push", "addFirst", "addLast", "offerFirst", "offerLast"}
TAKING = {"poll", "remove", "pop", "pollFirst", "pollLast", "removeFirst", "removeLast"}
CALLED_BY_THE_LIBRARY = {"compareTo", "compare", "toString", "hashCode", "equals"}
UNTYPED = ("lambda_expression", "method_reference", "null_literal")  # These cannot be passed through a probe.
FILE_READERS = re.compile(r"(?:java\.io\.)?File(?:InputStream|Reader)?")


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _field(node: Node, name: str) -> str:
    return _text(node.child_by_field_name(name))


def _below(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.named_children)


def _parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if "comment" not in child.type]


def _is_name(node: Node | None) -> bool:
    return bool(re.fullmatch(r"(?:\w+\.)?\w+", _text(node)))


def _quoted(text: str) -> str:
    return json.dumps(text)


def _with_values(names: list[str]) -> str:
    return f"{_quoted(','.join(names))}, new Object[] {{{', '.join(names)}}}"


class Rewriter:
    def __init__(self, text: str, offset: int) -> None:
        self._source, self._offset = text.encode(errors="replace"), offset
        root = Parser(JAVA).parse(self._source).root_node
        nodes = list(_below(root))
        self._edits: list[tuple[int, int, int, str]] = []  # a place, its order there, the bytes to drop, the text
        self._containers = self._declared_containers(nodes)
        self._literal = _grid_literal(nodes)
        self.has_literal = bool(self._literal)
        methods = [node for node in nodes if node.type == "method_declaration"]
        self.functions = {(_field(node, "name"), len(_parameters(node))) for node in methods}
        package = next((_text(_parts(node)[-1]) + "." for node in nodes if node.type == "package_declaration"), "")
        self.classes = [package + name for node in root.named_children for name in _class_names(node)]

        self._make_runnable(root, nodes)
        self.bare = self._edited()
        self._visit(root, None, set())
        self.probed = self._edited()

    def _edited(self) -> str:
        pieces, done = [], 0
        for at, _, dropped, text in sorted(self._edits):
            pieces += [self._source[done:at].decode(), text]
            done = max(done, at + dropped)
        return "".join([*pieces, self._source[done:].decode()])

    def _wrap(self, node: Node, before: str, after: str) -> None:
        """What is wrapped later lies inside."""
        order = len(self._edits) + 1
        self._edits += [(node.start_byte, order, 0, before), (node.end_byte, -order, 0, after)]

    def _replace(self, node: Node, text: str) -> None:
        kept_lines = "\n" * _text(node).count("\n")
        self._edits.append((node.start_byte, 10**9, node.end_byte - node.start_byte, text + kept_lines))

    def _line(self, node: Node) -> int:
        return node.start_point[0] + 1 + self._offset

    def _make_runnable(self, root: Node, nodes: list[Node]) -> None:
        """Under any file name, with the imports that LeetCode supplies, on our input, and without ending the JVM."""
        types = [node for node in root.named_children if node.type in TYPES]
        for word in (
            word for node in types for part in node.children if part.type == "modifiers" for word in part.children
        ):
            if word.type == "public":
                self._replace(word, "")
        if types and not any(node.type == "import_declaration" and "java.awt" in _text(node) for node in nodes):
            self._wrap(types[0], "import java.util.*; ", "")
        for node in nodes:
            arguments = node.child_by_field_name("arguments")
            if node.type == "method_invocation" and (_field(node, "object"), _field(node, "name")) == (
                "System",
                "exit",
            ):
                self._replace(node.children[0], P)
            elif node.type == "method_invocation" and self._starts_thread(node):
                self._replace(node.children[-2], "run")
            elif (
                node.type == "object_creation_expression" and FILE_READERS.fullmatch(_field(node, "type")) and arguments
            ):
                for_writing = "Writer" in _text(node.parent and node.parent.parent).partition("(")[0]
                if (
                    len(_parts(arguments)) == 1
                    and _parts(arguments)[0].type != "object_creation_expression"
                    and not for_writing
                ):
                    self._wrap(_parts(arguments)[0], f"{P}.inputFile(", ")")

    def _starts_thread(self, call: Node) -> bool:
        """Such a thread is there for its large stack, which we have anyway. Two at once would muddle the calls."""
        is_start = (_field(call, "name"), _field(call, "arguments")) == ("start", "()")
        return is_start and b"Thread" in self._source and ("start", 0) not in self.functions

    @staticmethod
    def _declared_containers(nodes: list[Node]) -> dict[str, str]:
        """The variables that hold one of the library's containers, and its sort."""
        own = {_field(node, "name") for node in nodes if node.type in TYPES}
        found = {}
        for node in nodes:
            declaring = node.parent if node.type == "variable_declarator" else node
            if node.type in ("variable_declarator", "formal_parameter") and declaring:
                declared = _field(declaring, "type")
                declared = _field(node, "value").removeprefix("new ") if declared == "var" else declared
                container = CONTAINERS.match(declared.removeprefix("java.util."))
                if container and container[0] not in own and not declared.endswith("]"):
                    found[_field(node, "name")] = container[1]
        return found

    def _visit(self, node: Node, method: Node | None, local: set[str]) -> None:
        """`method` is the one whose returns these are."""
        kind = node.type
        if kind in ("constructor_declaration", "compact_constructor_declaration") and not _does_work(node):
            return
        if kind == "method_declaration":
            if _field(node, "name") in CALLED_BY_THE_LIBRARY or not node.child_by_field_name("body"):
                return
            declared = (one for one in _below(node) if one.type in ("variable_declarator", "formal_parameter"))
            method, local = node, {_field(one, "name") for one in declared}
            self._method(node)
        elif kind == "lambda_expression" or kind in TYPES:
            method = None
        elif kind == "return_statement" and method:
            self._return(node, method)
        elif kind == "if_statement":
            self._if(node)
        elif kind in LOOPS:
            self._loop(node)
        elif kind in ("expression_statement", "local_variable_declaration"):
            self._assignment(node, local)
        elif kind in ("assignment_expression", "update_expression"):
            self._store(node)
        elif kind == "method_invocation":
            self._site(node)
            self._container(node)
        elif node == self._literal:
            self._grid(node)
        for child in _parts(node):
            self._visit(child, method, local)

    def _method(self, node: Node) -> None:
        body, name, names = node.child_by_field_name("body"), _field(node, "name"), _parameters(node)
        assert body
        recursive = any(one.type == "method_invocation" and _field(one, "name") == name for one in _below(body))
        line = self._line(node.child_by_field_name("name") or node)
        given = f"{_quoted(name)}, {str(recursive).lower()}, {_with_values(names)}"
        ending = f"catch (Throwable $t) {{ {P}.unwind($depth); throw $t; }}"
        ending += f" finally {{ {P}.leave({body.end_point[0] + 1 + self._offset}, $depth, null); }}"
        self._wrap(body, f"{{ final int $depth = {P}.call({line}, {given}); try ", f" {ending} }}")

    def _return(self, node: Node, method: Node) -> None:
        leave = f"{P}.leave({self._line(node)}, $depth"
        if not _parts(node):
            self._wrap(node, f"{{ {leave}, null); ", " }")
            return
        declared = " ".join((_field(method, "type") + _field(method, "dimensions")).split())
        self._wrap(node, "{ ", f" {leave}, $r); return $r; }}")
        self._replace(node.children[0], f"{declared} $r = ")

    def _if(self, node: Node) -> None:
        """In the branches, since a wrapped condition would hide from javac what it proves."""
        test = f"{P}.test({self._line(node)}"
        then, otherwise = node.child_by_field_name("consequence"), node.child_by_field_name("alternative")
        assert then
        self._wrap(then, f"{{ {test}, true); ", " }" if otherwise else f" }} else {test}, false);")
        if otherwise:
            self._wrap(otherwise, f"{{ {test}, false); ", " }")

    def _loop(self, node: Node) -> None:
        body, start = node.child_by_field_name("body"), node.child_by_field_name("init")
        assert body
        names = [_field(node, "name")] if node.type == "enhanced_for_statement" else _initialised(start)
        report = self._set(node, names, False) if names else f"{P}.test({self._line(node)}, true);"
        self._wrap(body, f"{{ {P}.turn({self._line(node)}); {report} ", " }")

    def _set(self, at: Node, names: list[str], lasting: bool) -> str:
        return f"{P}.set({self._line(at)}, {_with_values(names)}, {str(lasting).lower()});"

    def _assignment(self, node: Node, local: set[str]) -> None:
        within = node.parent.type if node.parent else ""
        if node.type == "local_variable_declaration":
            if within in ("block", "constructor_body", "switch_block_statement_group") and (
                names := _initialised(node)
            ):
                self._wrap(node, "", " " + self._set(node, names, False))
            return
        change = _parts(node)[0]
        is_change = change.type in ("assignment_expression", "update_expression") and within != "switch_rule"
        if is_change and _is_name(target := _parts(change)[0]):
            self._wrap(node, "{ ", f" {self._set(node, [_text(target)], _text(target) not in local)} }}")

    def _store(self, node: Node) -> None:
        """`table[a][b] = v` becomes `stored(table(table)[index(a)][index(b)] = v)`."""
        target, field = _parts(node)[0], ""
        if target.type == "field_access" and _parts(target)[0].type == "array_access":
            target, field = _parts(target)[0], _field(target, "field")
        indices = []
        while target.type == "array_access":
            target, index = _parts(target)
            indices.append(index)
        if indices:
            self._wrap(node, f"{P}.stored(", ")")
            name = _quoted(_text(target).rpartition(".")[2][:30])
            self._wrap(target, f"{P}.table({self._line(node)}, {name}, {_quoted(field)}, ", ")")
            for index in indices:
                self._wrap(index, f"{P}.index(", ")")

    def _site(self, node: Node) -> None:
        """The last argument tells from which line one of the program's own methods is called."""
        arguments = _parts(node.children[-1])
        if (_field(node, "name"), len(arguments)) in self.functions and arguments and arguments[-1].type not in UNTYPED:
            self._wrap(arguments[-1], f"{P}.from({self._line(node)}, ", ")")

    def _container(self, node: Node) -> None:
        holder, method, given = node.child_by_field_name("object"), _field(node, "name"), node.children[-1]
        name, arguments = _text(holder).rpartition(".")[2], _parts(given)
        sort = self._containers.get(name) if _is_name(holder) else None
        if not sort or any(one.type in UNTYPED for one in arguments):
            return
        about = f"{self._line(node)}, {_quoted(name)}, {_text(holder)}"
        if sort == "Map":
            if method == "put" and len(arguments) == 2:
                self._wrap(arguments[0], f"{P}.key(", ")")
                self._wrap(arguments[1], f"{P}.put({about}, ", ")")
        elif method in ADDING and arguments:
            self._wrap(arguments[-1], f"{P}.add({about}, ", ")")
        elif method in TAKING:
            self._wrap(arguments[0] if sort == "Set" and arguments else node, f"{P}.take({about}, ", ")")

    def _grid(self, node: Node) -> None:
        holder = node.parent
        assert holder and holder.parent
        if holder.type == "array_creation_expression":
            self._wrap(holder, f"{P}.literal({self._line(node)}, ", ")")
        else:
            declared = _field(holder.parent, "type") + _field(holder, "dimensions")
            self._wrap(node, f"{P}.literal({self._line(node)}, new {declared} ", ")")


def _parameters(method: Node) -> list[str]:
    listed = method.child_by_field_name("parameters")
    return [re.findall(r"\w+", _text(one))[-1] for one in _parts(listed)] if listed else []


def _initialised(declaration: Node | None) -> list[str]:
    """An unassigned variable may not be read."""
    declarators = declaration.children_by_field_name("declarator") if declaration else []
    return [_field(one, "name") for one in declarators if one.child_by_field_name("value")]


def _does_work(constructor: Node) -> bool:
    """Most only copy their arguments, which is not worth a step."""
    return any(node.type in (*LOOPS, "array_initializer", "method_invocation") for node in _below(constructor))


def _class_names(node: Node, outer: str = "") -> Iterator[str]:
    if node.type in TYPES:
        yield (name := outer + _field(node, "name"))
        for member in _parts(node.child_by_field_name("body") or node):
            yield from _class_names(member, name + "$")


def _grid_literal(nodes: list[Node]) -> Node | None:
    """The largest grid of single symbols that is written out."""

    def symbols(row: Node) -> list[str]:
        if quoted := re.fullmatch(r'"([^"\\]*)"(?:\.toCharArray\(\))?', _text(row)):
            return list(quoted[1])
        cells = [_text(cell).strip("'\"") for cell in _parts(row)] if row.type == "array_initializer" else []
        return [
            cell
            for cell in cells
            if len(cell) == 1 and not (cell.isalpha() and "'" not in _text(row).replace('"', "'"))
        ]

    grids = []
    for node in nodes:
        is_whole = node.parent and node.parent.type in ("variable_declarator", "array_creation_expression")
        if node.type == "array_initializer" and is_whole and len(rows := list(map(symbols, _parts(node)))) > 2:
            kinds = len({cell for row in rows for cell in row})
            if len(set(map(len, rows))) == 1 and len(rows[0]) > 2 and 1 < kinds < 7:
                grids.append((len(rows) * len(rows[0]), node))
    return max(grids, key=lambda grid: grid[0])[1] if grids else None

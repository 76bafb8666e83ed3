"""Jinja without some costs that we have no use for."""

import html
import operator
from collections.abc import MutableMapping
from typing import Any

from jinja2 import Environment, Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape


class _PlainPython(CodeGenerator):
    """Jinja asks all that it calls whether it wants a context, and is ready for any dot to be a
    dictionary's key or missing. Ours want none, and methods, `view` and `table` are plain."""

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("call(")
        if isinstance(node.node, nodes.Getattr):
            self._write_dot(node.node, frame)
        else:
            self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if isinstance(node.node, nodes.Name) and node.node.name in ("view", "table"):
            self._write_dot(node, frame)
        else:
            super().visit_Getattr(node, frame)

    def _write_dot(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(")
        self.visit(node.node, frame)
        self.write(f").{node.attr}")


def _quick_escape(value: object) -> str:
    """What a template writes is joined as it is, so it needn't be wrapped as Markup first."""
    if type(value) is str:
        return html.escape(value)
    if type(value) is int:
        return str(value)
    return value if type(value) is Markup else escape(value)


class _QuickTemplate(Template):
    @classmethod
    def from_code(cls, *args: Any, **kwargs: Any) -> Template:
        template = super().from_code(*args, **kwargs)
        template.root_render_func.__globals__.update(escape=_quick_escape, call=operator.call)
        return template


class QuickEnvironment(Environment):
    template_class = _QuickTemplate
    code_generator_class = _PlainPython

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is walked at every include and import."""
        return {**self.globals, **(d or {})}

"""Jinja without three costs that we have no use for."""

import html
from collections.abc import Callable, MutableMapping
from typing import Any

from jinja2 import Environment, Template
from jinja2.runtime import Context
from markupsafe import Markup, escape


class _QuickContext(Context):
    """Jinja asks everything that it calls whether it wants a context. Ours never do."""

    def call(self, callee: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return callee(*args, **kwargs)


def _quick_escape(value: object) -> str:
    """What a template writes is joined as it is, so it needn't be wrapped as Markup first."""
    if type(value) is str:
        return html.escape(value)
    return value if type(value) is Markup else escape(value)


class _QuickTemplate(Template):
    @classmethod
    def from_code(cls, *args: Any, **kwargs: Any) -> Template:
        template = super().from_code(*args, **kwargs)
        template.root_render_func.__globals__["escape"] = _quick_escape
        return template


class QuickEnvironment(Environment):
    template_class = _QuickTemplate
    context_class = _QuickContext

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is walked at every include and import."""
        return {**self.globals, **(d or {})}

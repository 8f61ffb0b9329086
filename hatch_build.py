"""Puts machine code into a release's wheel. It takes minutes, so only `make wheel` turns it on."""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class MachineCode(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        source = Path(self.root, "src")
        sys.path.insert(0, str(source))
        from hannan.core.jit import folders

        if folders.WHEEL not in folders.readable_folders():
            self.app.display_warning(f"this {platform.machine()} processor adds no machine code")
            return
        self._cache = tempfile.TemporaryDirectory()
        settings = {
            "HANNAN_CACHE_DIR": self._cache.name,
            "NUMBA_CPU_NAME": folders.WHEEL_PROCESSOR,
            "NUMBA_CPU_FEATURES": "",
        }
        # From there, Python finds this source before any installed Hannan.
        command = [sys.executable, "-m", "hannan", "compile"]
        subprocess.run(command, env=os.environ | settings, cwd=source, check=True)
        for entry in Path(self._cache.name).glob("*/*-entry-*"):
            place = folders.WHEEL.relative_to(source) / entry.name
            build_data["force_include"][str(entry)] = str(place)

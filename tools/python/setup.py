"""Hands the build of the extension to the project's CMake files."""
# mypy: allow-subclassing-any

import os
import re
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parents[2]


class CMakeBuild(build_ext):
    def build_extension(self, extension: Extension) -> None:
        module = Path(self.get_ext_fullpath(extension.name)).resolve()
        settings = {
            "NINEFOLD_PYTHON": "ON",
            "NINEFOLD_PROGRAM": "OFF",
            "CMAKE_UNITY_BUILD": "ON",
            "CMAKE_UNITY_BUILD_BATCH_SIZE": "0",
            "CMAKE_LIBRARY_OUTPUT_DIRECTORY": module.parent,
            "CMAKE_PREFIX_PATH": ";".join(sys.path),  # where pip puts pybind11
            "Python_EXECUTABLE": sys.executable,
        }
        defines = [f"-D{name}={value}" for name, value in settings.items()]
        subprocess.run(["cmake", "-S", ROOT, "-B", self.build_temp, *defines], check=True)
        build = ["cmake", "--build", self.build_temp, "--target", "ninefold_python"]
        subprocess.run([*build, "--parallel", str(len(os.sched_getaffinity(0)))], check=True)


setup(
    version=re.findall(r"ninefold VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("ninefold._engine", sources=[])],
    cmdclass={"build_ext": CMakeBuild},
)

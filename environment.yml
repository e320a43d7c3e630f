# Everything that the build and the tests need, for a machine on which you are not root.
# See docs/install.md.
name: ninefold
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - make
  - pkg-config
  - libabseil
  - tbb-devel
  - benchmark
  - cadical
  - cli11
  - cpp-httplib
  - nlohmann_json
  - simdjson
  - pugixml
  - libarchive
  - zlib
  - zstd
  - xz
  - bzip2
  # For the tests.
  - gtest
  - gmock
  - pytest
  - numpy
  - scipy
  - zip
  - valgrind

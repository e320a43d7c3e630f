ninefold_test(pipeline ninefold_pipeline PkgConfig::ARCHIVE)

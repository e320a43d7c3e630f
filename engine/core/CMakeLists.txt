ninefold_library(core absl::span absl::status absl::statusor absl::strings absl::str_format)

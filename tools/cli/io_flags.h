// The options that say what to read and how to write, shared by the commands.
#ifndef NINEFOLD_TOOLS_CLI_IO_FLAGS_H_
#define NINEFOLD_TOOLS_CLI_IO_FLAGS_H_

#include <string>

#include "engine/io/input.h"
#include "engine/pipeline/pipeline.h"
#include "tools/cli/command.h"

namespace ninefold {

// --size, --box and --symbols
void DeclareSize(Options& options, SizeOptions& size);

// FILE, --column, --label-column, --labels, --layout and those three
class InputFlags {
 public:
  void Declare(Options& options);
  const Input& Resolve() const { return input_; }

 private:
  Input input_;
};

// -o, --format and --blank. A command declares those that make sense for it.
class OutputFlags {
 public:
  // Only grids can go into the npy format.
  enum Prints { kGrids, kText };

  explicit OutputFlags(Prints prints = kGrids) : prints_(prints) {}

  void Declare(Options& options);
  void DeclarePath(Options& options);
  void DeclareFormat(Options& options);
  void DeclareBlank(Options& options);

  // The command then sets the style's `fields` and `keeps_rows`.
  Output Resolve() const { return Resolve(path_); }
  Output Resolve(const std::string& path) const;

 private:
  Prints prints_;
  std::string path_;
  std::string format_;
  std::string blank_;
};

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_IO_FLAGS_H_

#include "tools/cli/io_flags.h"

#include <algorithm>
#include <array>

#include "engine/core/grid.h"
#include "engine/io/write/file_name.h"

namespace ninefold {
namespace {

// In the order of the enumeration.
constexpr std::array<const char*, 5> kFormatNames = {"line", "csv", "jsonl", "grid", "npy"};

}  // namespace

void DeclareSize(Options& options, SizeOptions& size) {
  options.push_back(
      {"--size", "N", &size.size,
       "The side of the grids, or any for a file that mixes sizes; default: detected"});
  options.push_back(
      {"--box", "RxC", &size.box,
       "The rows and columns of a box; default: the squarest that is no taller than it is wide"});
  options.push_back({"--symbols", "TEXT", &size.symbols,
                     "The digits in order, such as 0123456789ABCDEF; default: detected"});
}

void InputFlags::Declare(Options& options) {
  options.push_back({"FILE", "FILE", &input_.files,
                     "A file of puzzles, or a puzzle; default, and '-': standard input"});
  options.push_back({"--column", "FIELD", &input_.column,
                     "The field that holds the puzzle: a name, or a number from 1"});
  options.push_back({"--label-column", "FIELD", &input_.label_column,
                     "The field that holds the stated solution: a name, or a number from 1"});
  options.push_back({"--labels", "FILE", &input_.label_file,
                     "A file that holds the stated solutions, in the order of the puzzles"});
  options.push_back({"--layout", "NAME", &input_.layout,
                     "How the input is laid out: " + LayoutNames() + "; default: detected"});
  DeclareSize(options, input_.size);
}

void OutputFlags::Declare(Options& options) {
  DeclarePath(options);
  DeclareFormat(options);
  DeclareBlank(options);
}

void OutputFlags::DeclarePath(Options& options) {
  options.push_back({"-o,--output", "FILE", &path_,
                     "Write to FILE, whole or not at all; the endings .csv, .jsonl and .npy choose "
                     "the format, and .gz, .zst, .xz and .bz2 compress"});
}

void OutputFlags::DeclareFormat(Options& options) {
  options.push_back(
      {"--format",
       "F",
       &format_,
       "The output format; by default, the ending of -o chooses it, or else it is line",
       {kFormatNames.begin(), kFormatNames.end() - (prints_ == kGrids ? 0 : 1)}});
}

void OutputFlags::DeclareBlank(Options& options) {
  std::vector<std::string> blanks;
  for (const char blank : kBlanks) blanks.emplace_back(1, blank);
  options.push_back({"--blank", "C", &blank_,
                     "How a blank is printed; default: '.', or the input's own in a rewritten row",
                     blanks});
}

Output OutputFlags::Resolve(const std::string& path) const {
  std::optional<Format> format;
  if (!format_.empty()) {
    format = static_cast<Format>(std::ranges::find(kFormatNames, format_) - kFormatNames.begin());
  } else if (prints_ == kText && FormatOfName(path) == Format::kNpy) {
    format = Format::kLine;  // so the name is refused
  }
  Output output = Output::Named(path, format);
  if (!blank_.empty()) output.style.blank = blank_[0];
  return output;
}

}  // namespace ninefold

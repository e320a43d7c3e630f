// A report as titled sections of notes, plots and a table, and the three ways to write one. Every
// string in it is plain text; the writers escape it.
#ifndef NINEFOLD_BENCH_DOCUMENT_H_
#define NINEFOLD_BENCH_DOCUMENT_H_

#include <string>
#include <vector>

#include "bench/plot.h"

namespace ninefold::bench {

struct Table {
  std::vector<std::string> header;
  std::size_t text_columns = 0;  // these come first; the others hold figures and align right
  std::vector<std::vector<std::string>> rows = {};
};

struct Section {
  std::string title;
  std::vector<std::string> notes = {};
  Table table = {};
  std::vector<Plot> plots = {};  // only HTML shows these
};

using Document = std::vector<Section>;

std::string ToText(const Document& document);
std::string ToMarkdown(const Document& document);

// One page that needs no other file and runs no script.
std::string ToHtml(const Document& document);

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_DOCUMENT_H_

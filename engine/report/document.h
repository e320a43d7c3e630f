// A report as titled sections, and the ways to write one. Every string in it is plain text; the
// writers escape it.
#ifndef NINEFOLD_ENGINE_REPORT_DOCUMENT_H_
#define NINEFOLD_ENGINE_REPORT_DOCUMENT_H_

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "engine/report/figure.h"

namespace ninefold::report {

struct Column {
  enum class Kind {
    kNumber,  // aligned right
    kName,
    kProse,  // a page may wrap it
    kGrid,   // a puzzle's cells
  };

  std::string head;
  Kind kind = Kind::kNumber;
};

inline Column Name(const std::string& head) { return {head, Column::Kind::kName}; }

using Row = std::vector<std::string>;

struct Table {
  std::vector<Column> columns;
  std::vector<Row> rows = {};

  // Only a page shows these two.
  std::vector<double> bars = {};     // makes it a histogram: from 0 to 1, for each row
  std::set<std::size_t> faint = {};  // the rows that matter little
};

// Its parts are written in this order.
struct Section {
  enum class Tone { kNeutral, kGood, kBad };

  std::string title;
  std::vector<std::string> answers = {};  // sentences that stand out
  std::vector<Figure> figures = {};       // only a page shows these
  Table table = {};
  std::vector<std::string> notes = {};
  std::string listing = {};  // another program's output, whose lines are kept

  Tone tone = Tone::kNeutral;  // of the answers
  bool folded = false;         // a page shows only its title, until that is clicked
};

struct Document {
  std::string title;  // of the page
  std::vector<Section> sections = {};
};

std::string ToText(const Document& document);
std::string ToMarkdown(const Document& document);
std::string ToCsv(const Table& table);

// One page that needs no other file and runs no script.
std::string ToHtml(const Document& document);

// Each line of `text`, made printable, after four spaces.
std::string Indented(const std::string& text);

}  // namespace ninefold::report

#endif  // NINEFOLD_ENGINE_REPORT_DOCUMENT_H_

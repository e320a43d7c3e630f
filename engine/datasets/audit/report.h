// The forms of an audit's report. Each is written piece by piece, as the findings come.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_REPORT_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_REPORT_H_

#include <memory>
#include <string>

#include "absl/types/span.h"
#include "engine/datasets/audit/audit.h"

namespace ninefold {

class AuditReport {
 public:
  virtual ~AuditReport() = default;

  // Each returns the text that comes next. Add is called any number of times, then End once.
  virtual std::string Add(absl::Span<const AuditFinding> findings) = 0;
  virtual std::string End(const AuditSummary& summary) = 0;
};

// A line for each finding, then the counts and histograms.
std::unique_ptr<AuditReport> MakeTextReport();

// One document with every finding. It carries a version, and fields are only ever added.
std::unique_ptr<AuditReport> MakeJsonReport();

// One page that loads nothing, with the first findings of each kind.
std::unique_ptr<AuditReport> MakeHtmlReport();

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_REPORT_H_

// The spread of clues and difficulty, as each form of an audit's report shows it.
#ifndef NINEFOLD_ENGINE_DATASETS_AUDIT_HISTOGRAM_H_
#define NINEFOLD_ENGINE_DATASETS_AUDIT_HISTOGRAM_H_

#include <vector>

#include "engine/datasets/audit/audit.h"
#include "engine/report/document.h"

namespace ninefold {

// Clues, tiers and scores, leaving out any that has nothing to count. Each row of a table has a
// label, a count and a share.
std::vector<report::Section> HistogramsOf(const AuditSummary& summary);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_AUDIT_HISTOGRAM_H_

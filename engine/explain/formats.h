// Steps as lines of text, and as JSON.
#ifndef NINEFOLD_ENGINE_EXPLAIN_FORMATS_H_
#define NINEFOLD_ENGINE_EXPLAIN_FORMATS_H_

#include <string>
#include <vector>

#include "engine/explain/sentence.h"
#include "engine/explain/step.h"

namespace ninefold {

// A numbered line for each step, with its technique. A chain is indented under its contradiction.
void AppendStepLines(const std::vector<Step>& steps, std::string& out);

// A list on one line, which docs/solving.md describes.
void AppendStepsJson(const std::vector<Step>& steps, Wording wording, std::string& out);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_FORMATS_H_

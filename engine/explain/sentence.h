// A step in words. The text is ASCII, with nothing that JSON would have to escape.
#ifndef NINEFOLD_ENGINE_EXPLAIN_SENTENCE_H_
#define NINEFOLD_ENGINE_EXPLAIN_SENTENCE_H_

#include "engine/explain/step.h"
#include "engine/explain/string_appender.h"

namespace ninefold {

enum class Wording {
  kShort,  // "r2c3", "box 1"
  kWords,  // "row 2 column 3", "the top-left box"
};

// The reason and the result. A contradiction's sums up its chain, whose steps have their own.
void WriteSentence(const Step& step, Wording wording, StringAppender& appender);

void WriteUnit(int unit, Wording wording, StringAppender& appender);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_SENTENCE_H_

// The XML that CI servers read test results from.
#ifndef NINEFOLD_ENGINE_VERIFY_JUNIT_H_
#define NINEFOLD_ENGINE_VERIFY_JUNIT_H_

#include <string>
#include <vector>

namespace ninefold::verify {

// `element` is "failure", "skipped" or, for a pass, "system-out".
struct JunitCase {
  std::string name, element, message, body;
};

std::string JunitDocument(const std::vector<JunitCase>& cases);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_JUNIT_H_

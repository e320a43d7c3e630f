// Looks at the files that a command was given, before it runs, for an output that would destroy an
// input or another output. It goes by the option tables, so a new command is guarded as well.
#ifndef NINEFOLD_TOOLS_CLI_FILE_GUARD_H_
#define NINEFOLD_TOOLS_CLI_FILE_GUARD_H_

#include <string>

#include "absl/status/status.h"
#include "tools/cli/command.h"

namespace ninefold {

// `options` have been parsed.
absl::Status CheckFiles(const std::string& command, const Options& options);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_CLI_FILE_GUARD_H_

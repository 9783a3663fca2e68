#pragma once

#include <optional>
#include <string>

#include "core/judge/case_reader.h"

namespace gamedp {

/// A text of the form's box, read as a judge's file.
struct JudgesFile {
  Int cases = 0;
  Problem first;
  /// All that the reader passed over or doubted.
  std::vector<Message> notices;
};

/// The text's cases, if it is likelier to be a whole file of this judge than one game as the box
/// takes it. Nothing is solved.
std::optional<JudgesFile> asJudgesFile(const Judge& judge, const std::string& bytes);

}  // namespace gamedp

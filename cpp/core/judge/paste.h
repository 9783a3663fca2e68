#pragma once

#include <string_view>
#include <vector>

#include "core/text/letters.h"

namespace gamedp {

/// Text copied from a page that titles its inputs, as views into it. What is in none of these is a
/// title, or the output or the explanation of an example.
struct Paste {
  /// The lines above the first input.
  std::vector<std::string_view> headings;
  /// The lines of values under each title, up to the next title or the next line of prose.
  std::vector<std::string_view> inputs;
  /// The passages between and below the inputs.
  std::vector<std::string_view> asides;
};

/// All is empty unless an input has a title near the start of the text.
Paste splitPaste(std::string_view text, const Letters& letters = {});

}  // namespace gamedp

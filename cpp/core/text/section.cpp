#include "core/text/section.h"

#include <algorithm>
#include <string>

#include "core/text/number.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

struct TitleWord {
  std::string_view text;
  /// Empty for a word that only qualifies another.
  std::optional<Section> section;
};

constexpr TitleWord kTitleWords[] = {
    {"input", Section::input},
    {"输入", Section::input},
    {"output", Section::output},
    {"expected", Section::output},
    {"stdout", Section::output},
    {"输出", Section::output},
    {"预期结果", Section::output},
    {"explanation", Section::explanation},
    {"解释", Section::explanation},
    {"examples", Section::example},
    {"example", Section::example},
    {"sample", Section::example},
    {"示例", Section::example},
    {"样例", Section::example},
    {"constraints", Section::other},
    {"note", Section::other},
    {"hint", Section::other},
    {"follow up", Section::other},
    {"提示", Section::other},
    {"说明", Section::other},
    {"for"},
    {"the"},
    {"your"},
    {"last executed"},
    {"copy"},
    {"最后执行的"},
    {"标准"},
    {"复制"},
};

const TitleWord* titleWordAt(std::string_view lower) {
  for (const TitleWord& word : kTitleWords) {
    if (lower.starts_with(word.text)) return &word;
  }
  return nullptr;
}

}  // namespace

std::optional<SectionTitle> sectionTitleOf(std::string_view line) {
  constexpr std::size_t kLongestTitle = 60;
  constexpr std::u32string_view kMarks = U" \r#*>【】";
  const std::string lower = lowerCase(line.substr(0, kLongestTitle));
  std::optional<Section> section;
  bool isQualified = false;
  bool isNumbered = false;
  bool hasColon = false;
  std::size_t end = 0;
  while (end < lower.size() && !hasColon) {
    const auto [code, size] = characterAt(lower, end);
    if (const TitleWord* const word = titleWordAt(std::string_view(lower).substr(end))) {
      // "Sample Input" is an input, and "Output for Sample Input" an output.
      if (word->section && section.value_or(Section::example) == Section::example) {
        section = word->section;
      }
      isQualified = isQualified || word->section == Section::example;
      end += word->text.size();
    } else if (isDigit(lower[end]) && section && !isNumbered) {
      isNumbered = true;
      end = std::min(lower.size(), lower.find_first_not_of("0123456789", end));
    } else if (plain(code) == ':' || kMarks.find(plain(code)) != std::u32string_view::npos) {
      hasColon = plain(code) == ':';
      isQualified = isQualified || code == '#';
      end += size;
    } else {
      return std::nullopt;
    }
  }
  // The 4 of "Input 4" is a value, unlike that of "Sample Input 4" or "Input #4".
  const bool endsWithLine = end == line.size() && (isQualified || !isNumbered);
  if (!section || !(hasColon || endsWithLine)) return std::nullopt;
  return SectionTitle{*section, std::min(line.size(), line.find_first_not_of("*\r", end))};
}

bool isOutputTitle(std::string_view line) {
  const std::optional<SectionTitle> title = sectionTitleOf(line);
  return title && title->section == Section::output && trim(line.substr(title->size)).empty();
}

}  // namespace gamedp
